const ASCII = /^[ -~]*$/;
const ARABIC_MARKS = /[\u0610-\u061a\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06ed\u0640]/g;
const INVISIBLE = /[\u061c\u200c-\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Letters that writers use for one another, each with the one that stands for them all. */
const STAND_INS: Readonly<Record<string, string>> = {
  ß: "ss",
  œ: "oe",
  æ: "ae",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ٱ: "ا",
  "\u0901": "\u0902",
};
const HAS_STAND_IN = new RegExp(Object.keys(STAND_INS).join("|"), "g");

/** Accents, the hamza and madda on a letter, and the nukta, once taken apart from their letters. */
const OPTIONAL_SIGNS = /[\u0300-\u036f\u0653-\u0655\u093c]/g;

/** Hindi writes a nasal before a consonant either as a half letter or as a dot. */
const HALF_NASAL = /[ङञणन]्(?=[क-घच-झट-ढत-धशसह])|म्(?=[प-भ])/g;

/** A spelling without what never tells two words apart in a dictionary: vowel marks, stretching, direction marks. */
export function plainSpelling(spelling: string): string {
  if (ASCII.test(spelling)) return spelling;
  return spelling.normalize("NFKC").replace(ARABIC_MARKS, "").replace(INVISIBLE, "");
}

/** The form that all the everyday spellings of a word share. Words are looked up by it. */
export function looseSpelling(spelling: string): string {
  if (ASCII.test(spelling)) return spelling;
  return plainSpelling(spelling)
    .normalize("NFD")
    .replace(OPTIONAL_SIGNS, "")
    .replace(HAS_STAND_IN, (letter) => STAND_INS[letter])
    .replace(HALF_NASAL, "\u0902")
    .normalize("NFC");
}

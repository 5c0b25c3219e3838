/** How the scanner treats a UTF-16 code unit. */
export enum Kind {
  /** Not looked at yet: see `kindOf`. */
  Unseen,
  /** A letter, digit or combining sign. */
  Letter,
  /** Part of a word where a letter follows: apostrophes, hyphens and invisible joiners. */
  Joiner,
  Space,
  LineBreak,
  Other,
}

/** Filled as characters are met, since classifying all of them would slow every start. */
export const KINDS = new Uint8Array(0x10000);

export function kindOf(code: number): Kind {
  return KINDS[code] || (KINDS[code] = classify(String.fromCharCode(code)));
}

function classify(character: string): Kind {
  if (/[a-zA-Z0-9]/.test(character)) return Kind.Letter;
  if (/[\n\u2028\u2029]/.test(character)) return Kind.LineBreak;
  if (/[\s\u200b]/.test(character)) return Kind.Space;
  if (/['’‘ʼ´`‐‑\u00ad\u200c-\u200f\u2060-]/.test(character)) return Kind.Joiner;
  // Variation selectors and the keycap are combining signs, but belong to emoji.
  if (character < "\u00aa" || /[\ufe00-\ufe0f\u20e3]/.test(character)) return Kind.Other;
  return /[\p{L}\p{M}\p{Nd}]/u.test(character) ? Kind.Letter : Kind.Other;
}

export function isHyphen(code: number): boolean {
  return code === 0x2d || code === 0x2010 || code === 0x2011;
}

export function isApostrophe(code: number): boolean {
  return code === 0x27 || code === 0x2019;
}

/** The spelling by which the lexicon and the grammar know a word. */
export function spellingOf(written: string): string {
  const lower = written.toLowerCase();
  if (/^[ -_a-~]*$/.test(lower)) return lower;
  return lower
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[‐‑]/g, "-")
    .replace(/[\u00ad\u200c-\u200f\u2060]/g, "")
    .normalize("NFKC");
}

import { type Language, LANGUAGES } from "../../languages/registry";
import type { Lexicon } from "../../lexicon/lexicon";
import { hasOnlyAsciiLetters, normalSpelling } from "../../lexicon/spelling";
import { Frequencies, greatest, LEAST_LISTED } from "./frequencies";
import { askLibrary } from "./library";
import { languageInOtherScript, UNDETERMINED } from "./other-scripts";
import { LATIN, type LatinWord, NO_LANGUAGE, Sampler } from "./sample";

export interface Detection {
  readonly language: Language;
  /** It would be the same in any surroundings. */
  readonly isSure: boolean;
}

/** What a language must make up against the prior, and more if we lack it. They are logarithms of odds, to base 10. */
const NOT_PRIOR = 2.8;
const LACKED = 1;
/** English is the prior also where nothing is known, so its start is smaller. */
export const NOT_ENGLISH = 1.3;
export const SURE_LEAD = 4;
/** A word with a capital inside a sentence may be a name, which is at home in any language. */
const NAME_WEIGHT = 0.6;
/** How much a word that no language lists, and one in another script, counts toward a closer look. */
const STRANGE = 2;
const OTHER_SCRIPT = 8;
/** Each word is set against its own best rival, which no one language can be for all, so English words count double. */
export const AT_HOME = 2;
/** The library is asked when the likeliest language lacks this share of the words, and this many. */
const STRANGE_SHARE = 0.45;
const LEAST_STRANGE = 3;
/** Frequencies from here up belong to the words that hold a sentence together. */
const FUNCTION_WORD = 6.3;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Tells languages apart by how often each uses a text's words. */
export class Detector {
  private readonly frequencies: Frequencies;
  private readonly sampler: Sampler;
  /** For each of the counted languages, whether we can read it. */
  private readonly isRead: readonly boolean[];
  /** Their scores before any word is read. */
  private readonly handicaps: readonly number[];

  constructor(private readonly lexicon: Lexicon) {
    this.frequencies = new Frequencies(lexicon);
    this.sampler = new Sampler(this.frequencies);
    this.isRead = this.frequencies.languages.map((language) => lexicon.languages.includes(language));
    this.handicaps = this.isRead.map((isRead) => (isRead ? 0 : -LACKED));
  }

  /** How far a spelling leans away from English. A text whose words come to no more than `NOT_ENGLISH` needs no closer look. */
  readonly foreignnessOf = (spelling: string): number => {
    if (/[^a-z'-]/.test(spelling)) {
      // "Gr8" and "mp3" are never sampled.
      if (hasOnlyAsciiLetters(spelling)) return 0;
      if (!LATIN.test(spelling)) return /\p{L}/u.test(spelling) ? OTHER_SCRIPT : 0;
    }
    if (NO_LANGUAGE.test(spelling)) return 0;
    const zipfs = this.frequencies.of(spelling);
    const best = greatest(zipfs, 1);
    if (Math.max(zipfs[0], best) < LEAST_LISTED) return STRANGE;
    return (best - zipfs[0]) * (best < zipfs[0] ? AT_HOME : 1);
  };

  /** `prior` is the language of the text's surroundings. */
  detect(text: string, prior: Language = "en"): Detection {
    const { latin, others } = this.sampler.sample(text);
    if (others.length > 0 && this.outweighs(others, latin))
      return { language: languageInOtherScript(others.map(normalSpelling), this.lexicon), isSure: true };
    return latin.length > 0 ? this.inLatinScript(latin, prior) : { language: prior, isSure: false };
  }

  /** Other scripts borrow names and nouns in Latin letters, but seldom the words that hold a sentence together. */
  private outweighs(others: readonly string[], latin: readonly LatinWord[]): boolean {
    const count = others.reduce((sum, word) => sum + (UNSPACED.test(word) ? word.length / 2 : 1), 0);
    const binding = latin.filter(({ zipfs }) => greatest(zipfs) >= FUNCTION_WORD);
    return count > binding.length + latin.length / 3;
  }

  private inLatinScript(words: readonly LatinWord[], prior: Language): Detection {
    const { languages } = this.frequencies;
    const isShouted = words.length > 1 && words.every(({ isInCapitals }) => isInCapitals);
    const scores = this.handicaps.slice();
    const plain: LatinWord[] = [];
    for (let place = 0; place < words.length; place++) {
      // Text that is all in capitals has no names.
      const weight = !isShouted && mayBeName(words, place) ? NAME_WEIGHT : 1;
      if (weight === 1) plain.push(words[place]);
      const { zipfs } = words[place];
      for (let number = 0; number < scores.length; number++) scores[number] += weight * zipfs[number];
    }

    const start = prior === "en" ? NOT_ENGLISH : NOT_PRIOR;
    const home = Math.max(0, languages.indexOf(prior));
    const likeliest = scores.indexOf(greatest(scores));
    const best = scores[likeliest] - scores[home] > start && !this.isTooSlight(words, home) ? likeliest : home;

    const strange = countStrange(plain, best);
    if (strange >= Math.max(LEAST_STRANGE, STRANGE_SHARE * plain.length)) {
      const other = this.askAbout(words, languages[best], strange / plain.length);
      if (other) return { language: other, isSure: true };
    }
    // A prior that has no list of words keeps a text that no list has either.
    if (!languages.includes(prior) && strange > plain.length / 2) return { language: prior, isSure: false };
    let lead = Infinity;
    for (let number = 0; number < scores.length; number++)
      if (number !== best && this.isRival(number, best)) lead = Math.min(lead, scores[best] - scores[number]);
    return { language: languages[best], isSure: lead >= SURE_LEAD };
  }

  /** A language that we lack borrows freely from its kin, so it always runs close, and casts no doubt. */
  private isRival(number: number, best: number): boolean {
    return this.isRead[number] || !this.isRead[best];
  }

  /** One word that is short, or at home in its surroundings, is no sign of another language: "Die", "Con", "de". */
  private isTooSlight(words: readonly LatinWord[], home: number): boolean {
    return words.length === 1 && (words[0].written.length < 3 || words[0].zipfs[home] >= FUNCTION_WORD - 2);
  }

  /** For a text with many words that its likeliest language lacks: another language, if it is in one. */
  private askAbout(words: readonly LatinWord[], likeliest: Language, strangeShare: number): Language | undefined {
    const { language, isReliable } = askLibrary(words.map(({ written }) => written));
    if (language === likeliest || (likeliest !== "en" && !this.lexicon.languages.includes(likeliest))) return undefined;
    // Between languages whose words we have counted, the counts know better, unless they point to none.
    const isNews = language !== undefined && (likeliest === "en" || !this.frequencies.languages.includes(language));
    if (isNews && isReliable) return language;
    const isLost = strangeShare > 0.7 && words.length > LEAST_STRANGE + 2;
    return isLost && !LANGUAGES.includes(language ?? "") ? UNDETERMINED : undefined;
  }
}

/** The first word counts as a name only if the second does too. */
function mayBeName(words: readonly LatinWord[], place: number): boolean {
  return words[place].hasCapital && (place > 0 || (words.length > 1 && words[1].hasCapital));
}

/** How many different words a language lacks, short ones aside. */
function countStrange(words: readonly LatinWord[], language: number): number {
  const strange: string[] = [];
  for (const { written, zipfs } of words)
    if (written.length > 3 && zipfs[language] < LEAST_LISTED && !strange.includes(written)) strange.push(written);
  return strange.length;
}

import { type Language, LANGUAGES } from "../../languages/registry";
import type { Lexicon } from "../../lexicon/lexicon";
import { normalSpelling } from "../../lexicon/spelling";
import { Frequencies, LEAST_LISTED } from "./frequencies";
import { askLibrary } from "./library";
import { languageInOtherScript, UNDETERMINED } from "./other-scripts";

export interface Detection {
  readonly language: Language;
  /** It would be the same in any surroundings. */
  readonly isSure: boolean;
}

const SAMPLE_LENGTH = 300;
const REMEMBERED_SPELLINGS = 20_000;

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
const AT_HOME = 2;
/** The library is asked when the likeliest language lacks this share of the words, and this many. */
const STRANGE_SHARE = 0.45;
const LEAST_STRANGE = 3;
/** Frequencies from here up belong to the words that hold a sentence together. */
const FUNCTION_WORD = 6.3;

const NOT_PROSE = /[\d_@\\=<>{}[\]]|\w[./:]+\w|[a-z][A-Z]|^-/;
const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;
const LATIN = /^[\p{sc=Latin}\p{M}'’ -]+$/u;
/** A lone letter of another script is a symbol, or part of a face. In Chinese and Korean it may be a word. */
const WORD_OF_OTHER_SCRIPT = /..|[\p{sc=Han}\p{sc=Hangul}]/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
/** The noises that people type, and the furniture of posts, which belong to no language. */
const NO_LANGUAGE = /(.)\1\1|(..)\2\2|^(?:rt|cc|via|https?|www|amp|lol|xd+|ok|okay)$/;

/** Tells languages apart by how often each uses a text's words. */
export class Detector {
  private readonly frequencies: Frequencies;
  private readonly known = new Map<string, number[]>();
  /** For each of the counted languages, whether we can read it. */
  private readonly isRead: readonly boolean[];

  constructor(private readonly lexicon: Lexicon) {
    this.frequencies = new Frequencies(lexicon);
    this.isRead = this.frequencies.languages.map((language) => lexicon.languages.includes(language));
  }

  /** How far a spelling leans away from English. A text whose words come to no more than `NOT_ENGLISH` needs no closer look. */
  readonly foreignnessOf = (spelling: string): number => {
    if (/[^a-z'-]/.test(spelling) && !LATIN.test(spelling)) return /\p{L}/u.test(spelling) ? OTHER_SCRIPT : 0;
    if (NO_LANGUAGE.test(spelling)) return 0;
    const zipfs = this.frequencies.of(spelling);
    let best = 0;
    for (let other = 1; other < zipfs.length; other++) best = Math.max(best, zipfs[other]);
    if (Math.max(zipfs[0], best) < LEAST_LISTED) return STRANGE;
    return (best - zipfs[0]) * (best < zipfs[0] ? AT_HOME : 1);
  };

  /** `prior` is the language of the text's surroundings. */
  detect(text: string, prior: Language = "en"): Detection {
    const chunks = text.trimStart().slice(0, SAMPLE_LENGTH).split(/\s+/);
    // Scripts without spaces run their words into numbers and signs.
    const prose = chunks.filter((chunk) => !NOT_PROSE.test(chunk) || /[^\0-\u024f\u2000-\u206f]/.test(chunk));
    const written = (prose.join(" ").match(WORD) ?? []).filter(
      (word) => !NO_LANGUAGE.test(word.toLowerCase()) || !LATIN.test(word),
    );
    const latin = written.filter((word) => LATIN.test(word));
    const others = written.filter((word) => !LATIN.test(word) && WORD_OF_OTHER_SCRIPT.test(word));
    if (others.length > 0 && this.outweighs(others, latin))
      return { language: languageInOtherScript(others.map(normalSpelling), this.lexicon), isSure: true };
    return latin.length > 0 ? this.inLatinScript(latin, prior) : { language: prior, isSure: false };
  }

  /** Other scripts borrow names and nouns in Latin letters, but seldom the words that hold a sentence together. */
  private outweighs(others: readonly string[], latin: readonly string[]): boolean {
    const count = others.reduce((sum, word) => sum + (UNSPACED.test(word) ? word.length / 2 : 1), 0);
    const binding = latin.filter((word) => Math.max(...this.zipfsOf(word)) >= FUNCTION_WORD);
    return count > binding.length + latin.length / 3;
  }

  private inLatinScript(words: readonly string[], prior: Language): Detection {
    const { languages } = this.frequencies;
    const weights = weightsOf(words);
    const scores = this.isRead.map((isRead): number => (isRead ? 0 : -LACKED));
    const zipfs = words.map((word) => this.zipfsOf(word));
    for (let i = 0; i < words.length; i++)
      for (let number = 0; number < scores.length; number++) scores[number] += weights[i] * zipfs[i][number];

    const start = prior === "en" ? NOT_ENGLISH : NOT_PRIOR;
    const home = Math.max(0, languages.indexOf(prior));
    const likeliest = scores.indexOf(Math.max(...scores));
    const best = scores[likeliest] - scores[home] > start && !this.isTooSlight(words, home) ? likeliest : home;

    const plain = words.filter((_, i) => weights[i] === 1);
    const strange = new Set(
      words.filter((word, i) => weights[i] === 1 && word.length > 3 && zipfs[i][best] < LEAST_LISTED),
    );
    if (strange.size >= Math.max(LEAST_STRANGE, STRANGE_SHARE * plain.length)) {
      const other = this.askAbout(words, languages[best], strange.size / plain.length);
      if (other) return { language: other, isSure: true };
    }
    // A prior that has no list of words keeps a text that no list has either.
    if (!languages.includes(prior) && strange.size > plain.length / 2) return { language: prior, isSure: false };
    const lead =
      scores[best] - Math.max(...scores.filter((_, number) => number !== best && this.isRival(number, best)));
    return { language: languages[best], isSure: lead >= SURE_LEAD };
  }

  /** A language that we lack borrows freely from its kin, so it always runs close, and casts no doubt. */
  private isRival(number: number, best: number): boolean {
    return this.isRead[number] || !this.isRead[best];
  }

  /** One word that is short, or at home in its surroundings, is no sign of another language: "Die", "Con", "de". */
  private isTooSlight(words: readonly string[], home: number): boolean {
    return words.length === 1 && (words[0].length < 3 || this.zipfsOf(words[0])[home] >= FUNCTION_WORD - 2);
  }

  /** For a text with many words that its likeliest language lacks: another language, if it is in one. */
  private askAbout(words: readonly string[], likeliest: Language, strangeShare: number): Language | undefined {
    const { language, isReliable } = askLibrary(words);
    if (language === likeliest || (likeliest !== "en" && !this.lexicon.languages.includes(likeliest))) return undefined;
    // Between languages whose words we have counted, the counts know better, unless they point to none.
    const isNews = language !== undefined && (likeliest === "en" || !this.frequencies.languages.includes(language));
    if (isNews && isReliable) return language;
    const isLost = strangeShare > 0.7 && words.length > LEAST_STRANGE + 2;
    return isLost && !LANGUAGES.includes(language ?? "") ? UNDETERMINED : undefined;
  }

  private zipfsOf(written: string): number[] {
    // Starting afresh when full is several times quicker than keeping track of what was used last.
    if (this.known.size > REMEMBERED_SPELLINGS) this.known.clear();
    let zipfs = this.known.get(written);
    if (!zipfs) this.known.set(written, (zipfs = this.frequencies.of(normalSpelling(written))));
    return zipfs;
  }
}

/** The first word counts as a name only if the second does too. Text that is all in capitals has no names. */
function weightsOf(words: readonly string[]): number[] {
  if (words.length > 1 && words.every((word) => word === word.toUpperCase())) return words.map(() => 1);
  const isCapital = (word = "") => /^\p{Lu}/u.test(word);
  return words.map((word, i) => (isCapital(word) && (i > 0 || isCapital(words[1])) ? NAME_WEIGHT : 1));
}

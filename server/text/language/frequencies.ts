import { LISTED_LACKED } from "../../languages/lacked";
import { type Language, LANGUAGES } from "../../languages/registry";
import type { Lexicon } from "../../lexicon/lexicon";
import { type StringArrays, stringArraysOf, StringTable } from "../../lexicon/model/string-table";

export const FREQUENCIES_FILE = "frequencies.bin";

/** The strings are the common words of the languages that are written in Latin letters. */
export interface FrequencySections extends StringArrays {
  /** The entries of word `i` are `firstEntry[i]` up to `firstEntry[i + 1]`. */
  readonly firstEntry: Uint32Array;
  /** A language's number in the high byte, and ten times the word's Zipf frequency there in the low. */
  readonly entries: Uint16Array;
  /** The languages' codes, with spaces between. English is first. */
  readonly codes: Uint8Array;
}

/*
 * Frequencies are on the Zipf scale, the logarithm of a word's count in a billion words. So they add up over a text, and
 * a lead of 1 makes a language ten times as likely.
 */

/** That of a word which a language's list lacks. */
export const UNLISTED = 1.2;
/** That of the rarest words in the lists, and of those which only the English graph has: 3 is once in a million words. */
export const LEAST_LISTED = 2.8;
const IN_USERS_LIST = 5.5;
/** By Zipf's law, a word's frequency is this less the logarithm of its rank. */
const FIRST_RANK = 7.5;
/** How much rarer a word is where it is borrowed: from English, into English, and from a language's close kin. */
const FROM_ENGLISH = 2;
const INTO_ENGLISH = 3.6;
const FROM_KIN = 0.5;

/** French and Italian lists hold "l'" and "eau", and the English one "don" and "'t". */
const ELIDED = /^(.+?)'(.+)$/;

/** What a word that no list has may be told by: its ending, and its letters with accents. The table has these too. */
export function looksOf(word: string): string[] {
  if (/[^ -~]/.test(word)) return Array.from(word.matchAll(/[^ -~]/g), ([letter]) => `-${letter}-`);
  return word.length > 5 ? [`-${word.slice(-4)}`] : [];
}

/** The greatest of some numbers, from a place on. */
export function greatest(numbers: readonly number[], from = 0): number {
  let most = -Infinity;
  for (let i = from; i < numbers.length; i++) if (numbers[i] > most) most = numbers[i];
  return most;
}

/** How often each language uses a spelling. */
export class Frequencies {
  /** Those whose words are counted or listed. English is first. */
  readonly languages: readonly Language[];
  private readonly unlisted: readonly number[];
  private readonly words: StringTable;
  private readonly firstEntry: Uint32Array;
  private readonly entries: Uint16Array;
  /** Numbers of languages: those that the user added, and those that borrow from their kin. */
  private readonly added: readonly number[];
  private readonly kinships: readonly { readonly borrower: number; readonly lender: number }[];

  constructor(private readonly lexicon: Lexicon) {
    const file = lexicon.model.file<FrequencySections>(FREQUENCIES_FILE);
    this.words = new StringTable(stringArraysOf(file));
    this.firstEntry = file.get("firstEntry");
    this.entries = file.get("entries");
    const added = lexicon.languages.filter((language) => !LANGUAGES.includes(language));
    this.languages = [...new Set([...String.fromCharCode(...file.get("codes")).split(" "), ...added])];
    this.unlisted = Array.from(this.languages, () => UNLISTED);
    const numberOf = (language: Language) => this.languages.indexOf(language);
    this.added = added.map(numberOf);
    this.kinships = Object.entries(LISTED_LACKED).flatMap(([language, { kin = [] }]) =>
      kin.map((lender) => ({ borrower: numberOf(language), lender: numberOf(lender) })),
    );
  }

  /** One for each of `languages`. */
  of(spelling: string): number[] {
    const zipfs = this.ownOf(spelling);
    for (const { borrower, lender } of this.kinships)
      zipfs[borrower] = Math.max(zipfs[borrower], zipfs[lender] - FROM_KIN);
    const english = zipfs[0];
    zipfs[0] = Math.max(english, greatest(zipfs, 1) - INTO_ENGLISH);
    for (let other = 1; other < zipfs.length; other++)
      if (zipfs[other] < english - FROM_ENGLISH) zipfs[other] = english - FROM_ENGLISH;
    return zipfs;
  }

  private ownOf(spelling: string): number[] {
    const { lexicon, languages } = this;
    const zipfs = this.listed(spelling);
    // Subtitles lack many words of the office and the news.
    zipfs[0] = Math.max(zipfs[0], FIRST_RANK - Math.log10(lexicon.rankOf(spelling)));
    if (zipfs[0] < LEAST_LISTED && lexicon.readings(spelling, "en").length > 0) zipfs[0] = LEAST_LISTED;
    for (const number of this.added) {
      const isListed = lexicon.readings(spelling, languages[number])[0]?.language === languages[number];
      if (isListed) zipfs[number] = Math.max(zipfs[number], IN_USERS_LIST);
    }
    if (greatest(zipfs) >= LEAST_LISTED) return zipfs;
    const looks = looksOf(spelling);
    return looks.length > 0 ? this.rarestOf(looks) : zipfs;
  }

  private listed(spelling: string): number[] {
    const zipfs = this.entriesOf(spelling);
    const elision = spelling.includes("'") && ELIDED.exec(spelling);
    if (!elision) return zipfs;
    const [, head, tail] = elision;
    const [elided, clitic] = [this.rarestOf([`${head}'`, tail]), this.rarestOf([head, `'${tail}`])];
    for (let i = 0; i < zipfs.length; i++) zipfs[i] = Math.max(zipfs[i], elided[i], clitic[i]);
    return zipfs;
  }

  /** In each language, the frequency of the rarest of some parts. */
  private rarestOf(parts: readonly string[]): number[] {
    const zipfs = this.entriesOf(parts[0]);
    for (let part = 1; part < parts.length; part++)
      this.entriesOf(parts[part]).forEach((zipf, i) => (zipfs[i] = Math.min(zipfs[i], zipf)));
    return zipfs;
  }

  private entriesOf(word: string): number[] {
    const zipfs = this.unlisted.slice();
    const index = this.words.indexOf(word);
    if (index < 0) return zipfs;
    for (let i = this.firstEntry[index]; i < this.firstEntry[index + 1]; i++)
      zipfs[this.entries[i] >> 8] = (this.entries[i] & 255) / 10;
    return zipfs;
  }
}

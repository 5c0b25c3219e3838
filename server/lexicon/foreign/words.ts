import type { PartOfSpeech } from "../forms";
import { PARTS_OF_SPEECH } from "../model/english";
import { firstWhere } from "../../common/first-where";
import { packStrings, packTexts, StringTable } from "../model/string-table";
import type { WordArrays } from "./model";
import { looseSpelling } from "../../languages/spelling";

export interface ForeignWord {
  readonly lemma: string;
  readonly pos: PartOfSpeech | null;
  /** How common it is, against the other words that a spelling might be. At least 1. */
  readonly weight: number;
}

/** The words must be in the order of their loose spellings. */
export function packWords(words: readonly ForeignWord[]): WordArrays {
  const keys = words.map(({ lemma }) => looseSpelling(lemma));
  const firstWords = keys.flatMap((key, word) => (key === keys[word - 1] ? [] : [word]));
  const lemmas = packTexts(words.map(({ lemma }, word) => (lemma === keys[word] ? "" : lemma)));
  return {
    ...packStrings(firstWords.map((word) => keys[word])),
    firstWord: Uint32Array.from([...firstWords, words.length]),
    lemmaText: lemmas.text,
    lemmaStarts: lemmas.starts,
    partsOfSpeech: Uint8Array.from(words, ({ pos }) => PARTS_OF_SPEECH.indexOf(pos)),
    commonness: Uint8Array.from(words, ({ weight }) => Math.round(10 * Math.log(weight))),
  };
}

/** One language's words, numbered from 0: those that ship, and then those that the user adds. */
export class Words {
  private readonly shippedCount: number;
  private readonly keys: StringTable;
  private readonly lemmas: StringTable;
  private readonly added: ForeignWord[] = [];
  private readonly addedByKey = new Map<string, number[]>();
  private readonly addedPhrases = new Map<string, string[]>();

  constructor(private readonly arrays: WordArrays) {
    this.shippedCount = arrays.partsOfSpeech.length;
    this.keys = new StringTable(arrays);
    this.lemmas = new StringTable({ text: arrays.lemmaText, starts: arrays.lemmaStarts, slots: new Uint32Array(1) });
  }

  get count(): number {
    return this.shippedCount + this.added.length;
  }

  add(word: ForeignWord): number {
    const key = looseSpelling(word.lemma);
    const [head] = key.split(" ");
    if (head !== key && !this.addedByKey.has(key)) {
      this.addedPhrases.set(head, [...(this.addedPhrases.get(head) ?? []), key]);
    }
    this.addedByKey.set(key, [...(this.addedByKey.get(key) ?? []), this.count]);
    return this.shippedCount + this.added.push(word) - 1;
  }

  /** The words that have this loose spelling. */
  find(key: string): number[] {
    const { firstWord } = this.arrays;
    const words = this.added.length > 0 ? [...(this.addedByKey.get(key) ?? [])] : [];
    const index = this.keys.indexOf(key);
    if (index < 0) return words;
    for (let word = firstWord[index]; word < firstWord[index + 1]; word++) words.push(word);
    return words;
  }

  /** The words that have exactly this lemma. */
  spelt(lemma: string): number[] {
    return this.find(looseSpelling(lemma)).filter((word) => this.at(word).lemma === lemma);
  }

  at(word: number): ForeignWord {
    if (word >= this.shippedCount) return this.added[word - this.shippedCount];
    const { firstWord, partsOfSpeech, commonness } = this.arrays;
    return {
      lemma: this.lemmas.at(word) || this.keys.at(firstWhere(this.keys.size, (index) => firstWord[index + 1] > word)),
      pos: PARTS_OF_SPEECH[partsOfSpeech[word]],
      weight: Math.exp(commonness[word] / 10),
    };
  }

  /** The loose spellings of the shipped words that start so. */
  startingWith(start: string): string[] {
    const { keys } = this;
    const found: string[] = [];
    for (let i = firstWhere(keys.size, (index) => keys.at(index) >= start); i < keys.size; i++) {
      if (!keys.at(i).startsWith(start)) break;
      found.push(keys.at(i));
    }
    return found;
  }

  /** The loose spellings of the phrases whose first word has this one. */
  phrasesFrom(key: string): string[] {
    return [...this.startingWith(`${key} `), ...(this.addedPhrases.get(key) ?? [])];
  }
}

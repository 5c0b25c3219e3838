import { detached } from "../../common/detached";
import { hasOnlyAsciiLetters, normalSpelling } from "../../lexicon/spelling";
import type { Frequencies } from "./frequencies";

const SAMPLE_LENGTH = 300;
const REMEMBERED_CHUNKS = 30_000;

const NOT_PROSE = /[\d_@\\=<>{}[\]]|\w[./:]+\w|[a-z][A-Z]|^-/;
const ASCII_WORD = /[a-zA-Z]+(?:['’][a-zA-Z]+)*/g;
const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;
export const LATIN = /^[\p{sc=Latin}\p{M}'’ -]+$/u;
/** A lone letter of another script is a symbol, or part of a face. In Chinese and Korean it may be a word. */
const WORD_OF_OTHER_SCRIPT = /..|[\p{sc=Han}\p{sc=Hangul}]/u;
/** The noises that people type, and the furniture of posts, which belong to no language. */
export const NO_LANGUAGE = /(.)\1\1|(..)\2\2|^(?:rt|cc|via|https?|www|amp|lol|xd+|ok|okay)$/;

export interface LatinWord {
  readonly written: string;
  readonly zipfs: readonly number[];
  readonly hasCapital: boolean;
  readonly isInCapitals: boolean;
}

/** The words that may show a text's language: those in Latin letters, and the others. */
export interface TextSample {
  readonly latin: LatinWord[];
  readonly others: string[];
}

/** As much of a text as is looked at for its language. */
export function startOf(text: string): string {
  return text.trimStart().slice(0, SAMPLE_LENGTH);
}

/** Takes samples from the starts of texts. It remembers the words of each chunk between spaces. */
export class Sampler {
  private readonly known = new Map<string, readonly (LatinWord | string)[]>();

  constructor(private readonly frequencies: Frequencies) {}

  sample(text: string): TextSample {
    // Starting afresh when full is several times quicker than keeping track of what was used last.
    if (this.known.size > REMEMBERED_CHUNKS) this.known.clear();
    const latin: LatinWord[] = [];
    const others: string[] = [];
    for (const chunk of startOf(text).split(/\s+/)) {
      for (const word of this.known.get(chunk) ?? this.learn(detached(chunk))) {
        if (typeof word === "string") others.push(word);
        else latin.push(word);
      }
    }
    return { latin, others };
  }

  private learn(chunk: string): readonly (LatinWord | string)[] {
    // An array that was pushed to has room for 16 more, and its copy has none.
    const words = this.wordsIn(chunk).slice();
    this.known.set(chunk, words);
    return words;
  }

  private wordsIn(chunk: string): (LatinWord | string)[] {
    const words: (LatinWord | string)[] = [];
    // Scripts without spaces run their words into numbers and signs.
    if (NOT_PROSE.test(chunk) && !/[^\0-\u024f\u2000-\u206f]/.test(chunk)) return words;
    const isAscii = hasOnlyAsciiLetters(chunk);
    for (const written of chunk.match(isAscii ? ASCII_WORD : WORD) ?? []) {
      if (isAscii || LATIN.test(written)) {
        if (NO_LANGUAGE.test(written.toLowerCase())) continue;
        const zipfs = this.frequencies.of(normalSpelling(written));
        const hasCapital = (isAscii ? /^[A-Z]/ : /^\p{Lu}/u).test(written);
        words.push({ written, zipfs, hasCapital, isInCapitals: written === written.toUpperCase() });
      } else if (WORD_OF_OTHER_SCRIPT.test(written)) words.push(written);
    }
    return words;
  }
}

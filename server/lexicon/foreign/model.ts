import type { HittingTimes } from "../../walk/graph";
import { type Language, LANGUAGES } from "../../languages/registry";
import type { SectionFile } from "../model/sections";
import { type StringArrays, stringArraysOf } from "../model/string-table";
import type { WordModel } from "../model/word-model";

/** A language's words. The strings are their loose spellings, sorted, and the words are numbered in that order. */
export interface WordArrays extends StringArrays {
  /** The words with spelling `i` are `firstWord[i]` up to `firstWord[i + 1]`. */
  readonly firstWord: Uint32Array;
  /** Each word's lemma, or nothing where that is its loose spelling. */
  readonly lemmaText: Uint8Array;
  readonly lemmaStarts: Uint32Array;
  readonly partsOfSpeech: Uint8Array;
  /** Ten times the logarithm of how common each word is. */
  readonly commonness: Uint8Array;
}

export interface ForeignSections extends WordArrays {
  /** How many edges each word has. They follow one another in `neighbours` and `weights`. */
  readonly degrees: Uint8Array;
  /** Twice a node's number, plus one for a negative edge. This language's words come after the English model's. */
  readonly neighbours: Uint32Array;
  readonly weights: Uint8Array;
  /** Built-in seeds, in hundredths, laid out as `Seeds` are. */
  readonly strengths: Uint8Array;
  /** Solved for the built-in seeds and the default number of steps. */
  readonly times: HittingTimes;
}

export function isShipped(language: Language): boolean {
  return LANGUAGES.includes(language);
}

/** A shipped language's model file. */
export function foreignModel(model: WordModel, language: Language): SectionFile<ForeignSections> {
  return model.file(`${language}.bin`);
}

export function wordArraysOf(model: SectionFile<ForeignSections>): WordArrays {
  return {
    ...stringArraysOf(model),
    firstWord: model.get("firstWord"),
    lemmaText: model.get("lemmaText"),
    lemmaStarts: model.get("lemmaStarts"),
    partsOfSpeech: model.get("partsOfSpeech"),
    commonness: model.get("commonness"),
  };
}

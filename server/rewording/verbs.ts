import type { Lexicon } from "../lexicon/lexicon";
import { patternOf } from "./english/patterns";

const AUXILIARY = patternOf(String.raw`{aux}|please|cannot|\w+'(?:t|s|re|ve|ll|d|m)`);

/** Where none is left, the words that went were the point, as in "Fools, the whole crew". */
export function hasVerb(text: string, lexicon: Lexicon): boolean {
  const isVerb = (word: string) => lexicon.readings(word, "en").some(({ pos, share }) => pos === "v" && share > 0.1);
  return AUXILIARY.test(text) || text.toLowerCase().split(/\W+/).some(isVerb);
}

export function isImperative(clause: string, lexicon: Lexicon): boolean {
  return lexicon
    .readings(clause.split(/\s/)[0].toLowerCase(), "en")
    .some(({ pos, inflection, share }) => pos === "v" && inflection === "base" && share > 0.3);
}

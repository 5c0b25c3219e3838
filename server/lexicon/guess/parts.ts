import { DEFAULT_GAMMA, type Label, labelOf, ratioOf } from "../../walk/verdict";
import type { PartOfSpeech } from "../forms";
import type { Reading } from "../lexicon";

/** The listed word from which a longer one takes its tone. */
export interface GuessSource {
  readonly reading: Reading;
  /** "none" where the longer word is known to lose it: "non-fatal". */
  readonly relation: "same" | "opposite" | "none";
  readonly pos: PartOfSpeech | null;
}

export interface ListedWords {
  listed(spelling: string): readonly Reading[];
  rankOf(spelling: string): number;
}

/** A reading with a smaller share is too rare a sense for anyone to build on. */
const MIN_SHARE = 0.15;

export const leaningOf = (reading: Reading): Label => labelOf(reading, DEFAULT_GAMMA);

export const isAdjective = ({ pos }: Reading) => pos === "a" || pos === "r";
export const isParticiple = ({ inflection }: Reading) => inflection === "past" || inflection === "participle";
export const isNoun = ({ pos }: Reading) => pos === "n";

/** The commonest reading of a spelling that passes the first of these tests that any does. */
export function readingAs(
  words: ListedWords,
  spelling: string,
  ...tests: ((reading: Reading) => boolean)[]
): Reading | undefined {
  const readings = words.listed(spelling);
  for (const test of tests)
    for (const reading of readings) if (reading.share >= MIN_SHARE && test(reading)) return reading;
  return undefined;
}

export function surestOf(readings: readonly (Reading | undefined)[]): Reading | undefined {
  const polar = readings.filter((reading) => reading && leaningOf(reading) !== "neutral") as Reading[];
  return polar.sort((a, b) => ratioOf(a) - ratioOf(b))[0];
}

import type { Label } from "../../walk/verdict";
import { type Answer, TONES } from "../answer";
import { hashOf, mix, termIdOf, type Terms } from "../terms";

/** A value for each of `TONES`. */
export type Triple = [number, number, number];

/** Terms are hashed into this many slots. */
export const SLOTS = 2 ** 18;
/** The rest of a very long answer adds nothing that its tallies do not say. */
const MOST_MENTIONS = 150;

/** What the learner sees of an answer that has a tone. */
export interface Features {
  readonly answer: Answer;
  /** The walk's label, as a place in `TONES`. */
  readonly tone: number;
  readonly question: number;
  /** Its terms, and its pairs of successive words. */
  readonly slots: readonly number[];
}

export function featuresOf(answer: Answer, question: number, { all, hashes }: Terms): Features {
  const slots: number[] = [];
  let previous = -1;
  for (let at = 0; at < Math.min(answer.mentions.length, MOST_MENTIONS); at++) {
    const id = termIdOf(answer.mentions[at]);
    slots.push(hashes[id] % SLOTS);
    if (all[id].kind !== "word") continue;
    if (previous >= 0) slots.push(mix(previous, hashes[id]) % SLOTS);
    previous = hashes[id];
  }
  return { answer, tone: TONES.indexOf(answer.label as Label), question, slots };
}

export function foldOf(text: string, folds: number): number {
  return hashOf(text) % folds;
}

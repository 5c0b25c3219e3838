import { blend } from "../../lexicon/blend";
import type { PartOfSpeech } from "../../lexicon/forms";
import type { Reading } from "../../lexicon/lexicon";
import { labelOf, ratioOf, type Label, type Times } from "../../walk/verdict";

/** A spelling's readings under one part of speech. */
export interface Sense {
  readonly pos: PartOfSpeech | null;
  /** The way it leans, however slightly: 1, -1, or 0 for a tie. */
  readonly sign: number;
  readonly ratio: number;
  /** A word file names it. */
  readonly isUsers: boolean;
  readonly share: number;
  readonly times: Times;
  /** Absent for an idiom. */
  readonly reading: Reading | undefined;
}

const SIGNS = { positive: 1, negative: -1, neutral: 0 };

function senseOf(times: Times, reading: Reading | undefined, share: number): Sense {
  const isUsers = reading?.userLabel !== undefined;
  const sign = SIGNS[labelOf(times, 1)];
  return { pos: reading?.pos ?? null, sign, ratio: ratioOf(times), isUsers, share, times, reading };
}

export function sensesOf(readings: readonly Reading[]): Sense[] {
  const senses: Sense[] = [];
  for (const reading of readings) {
    const alike: Reading[] = [];
    let share = 0;
    for (const other of readings) {
      if (other.pos !== reading.pos) continue;
      alike.push(other);
      share += other.share;
    }
    if (alike[0] === reading) senses.push(senseOf(blend(alike), reading, share));
  }
  // An array that was pushed to has room for 16 more, and its copy has none.
  return senses.slice();
}

/** An idiom is no node of the graph. It is given the times of a fairly strong seed. */
export const IDIOM_SENSES: Record<Label, Sense> = {
  positive: senseOf({ toPositive: 3, toNegative: 12 }, undefined, 1),
  negative: senseOf({ toPositive: 12, toNegative: 3 }, undefined, 1),
  neutral: senseOf({ toPositive: 12, toNegative: 12 }, undefined, 1),
};

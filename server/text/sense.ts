import { blend } from "../lexicon/blend";
import type { PartOfSpeech, Reading } from "../lexicon/lexicon";
import { labelOf, ratioOf, type Label, type Times } from "../walk/verdict";

/** Parts of speech as numbers, to index tables by. */
export enum Part {
  Noun,
  Verb,
  Adjective,
  Adverb,
  Unspecified,
}

/** A spelling's readings under one part of speech. */
export interface Sense {
  readonly part: Part;
  /** The way it leans, however slightly: 1, -1, or 0 for a tie. */
  readonly sign: number;
  readonly ratio: number;
  readonly share: number;
  /** A word file names it. */
  readonly isUsers: boolean;
  readonly times: Times;
  /** Absent for an idiom. */
  readonly reading: Reading | undefined;
}

const SIGNS = { positive: 1, negative: -1, neutral: 0 };

export function partOf(pos: PartOfSpeech | null | undefined): Part {
  return pos ? "nvar".indexOf(pos) : Part.Unspecified;
}

function senseOf(times: Times, reading: Reading | undefined, share: number): Sense {
  const isUsers = reading?.userLabel !== undefined;
  return {
    part: partOf(reading?.pos),
    sign: SIGNS[labelOf(times, 1)],
    ratio: ratioOf(times),
    share,
    isUsers,
    times,
    reading,
  };
}

export function sensesOf(readings: readonly Reading[]): Sense[] {
  const senses: Sense[] = [];
  for (const reading of readings) {
    if (senses.some(({ part }) => part === partOf(reading.pos))) continue;
    const alike = readings.filter((other) => other.pos === reading.pos);
    const share = alike.reduce((sum, other) => sum + other.share, 0);
    senses.push(senseOf(alike.length > 1 ? blend(alike) : reading, reading, share));
  }
  return senses;
}

/** An idiom is no node of the graph. It is given the times of a fairly strong seed. */
const IDIOM_TIMES: Record<Label, Times> = {
  positive: { toPositive: 3, toNegative: 12 },
  negative: { toPositive: 12, toNegative: 3 },
  neutral: { toPositive: 12, toNegative: 12 },
};

export function senseOfIdiom(label: Label): Sense {
  return senseOf(IDIOM_TIMES[label], undefined, 1);
}

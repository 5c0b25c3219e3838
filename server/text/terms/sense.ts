import { blend } from "../../lexicon/blend";
import type { PartOfSpeech, Reading } from "../../lexicon/lexicon";
import { labelOf, ratioOf, type Label, type Times } from "../../walk/verdict";

/** Parts of speech as numbers, to index tables by. */
export enum Part {
  Noun,
  Verb,
  Adjective,
  Adverb,
  Unspecified,
}

/** What the rules of context ask of a sense. */
export class Leaning {
  part = Part.Unspecified;
  /** The way it leans, however slightly: 1, -1, or 0 for a tie. */
  sign = 0;
  ratio = 0.5;
  /** A word file names it. */
  isUsers = false;
  isIdiom = false;
}

/** A spelling's readings under one part of speech. */
export interface Sense extends Readonly<Leaning> {
  readonly share: number;
  readonly times: Times;
  /** Absent for an idiom. */
  readonly reading: Reading | undefined;
}

const SIGNS = { positive: 1, negative: -1, neutral: 0 };

export function partOf(pos: PartOfSpeech | null | undefined): Part {
  return pos ? "nvar".indexOf(pos) : Part.Unspecified;
}

function senseOf(times: Times, reading: Reading | undefined, share: number): Sense {
  const [part, sign, ratio] = [partOf(reading?.pos), SIGNS[labelOf(times, 1)], ratioOf(times)];
  return { part, sign, ratio, isUsers: reading?.userLabel !== undefined, isIdiom: !reading, share, times, reading };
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

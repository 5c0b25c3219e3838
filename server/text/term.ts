import { blend } from "../lexicon/blend";
import type { PartOfSpeech, Reading } from "../lexicon/lexicon";
import { labelOf, ratioOf, type Label, type Times } from "../walk/verdict";
import type { Word } from "./passage";
import type { Phrase } from "./phrases";
import { Cue, Role, WordClass } from "./roles";

/** A spelling's readings under one part of speech. */
export interface Sense extends Times {
  readonly reading: Reading | undefined;
  readonly pos: PartOfSpeech | null;
  readonly share: number;
  readonly ratio: number;
  /** The way it leans, however slightly: 1, -1, or 0 for a tie. */
  readonly sign: number;
}

const SIGNS = { positive: 1, negative: -1, neutral: 0 };

function senseOf(times: Times, reading: Reading | undefined, share: number): Sense {
  const sign = reading?.userLabel === "neutral" ? 0 : SIGNS[labelOf(times, 1)];
  const { toPositive, toNegative } = times;
  return { toPositive, toNegative, reading, pos: reading?.pos ?? null, share, ratio: ratioOf(times), sign };
}

/** An idiom is no node of the graph. It is given the times of a fairly strong seed. */
const IDIOM_TIMES: Record<Label, Times> = {
  positive: { toPositive: 3, toNegative: 12 },
  negative: { toPositive: 12, toNegative: 3 },
  neutral: { toPositive: 12, toNegative: 12 },
};

export function sensesOfIdiom(label: Label): Sense[] {
  return [senseOf(IDIOM_TIMES[label], undefined, 1)];
}

export function sensesOf(readings: readonly Reading[]): Sense[] {
  const senses: Sense[] = [];
  for (const reading of readings) {
    if (senses.some((sense) => sense.pos === reading.pos)) continue;
    const alike = readings.filter((other) => other.pos === reading.pos);
    const share = alike.reduce((sum, other) => sum + other.share, 0);
    senses.push(senseOf(alike.length > 1 ? blend(alike) : reading, reading, share));
  }
  return senses;
}

const NONE: readonly never[] = [];

/** Everything about a word, phrase or sign that does not depend on its sentence. */
export class Term implements Word {
  roles = 0;
  cue = Cue.None;
  traits = 0;
  wordClass = WordClass.Other;
  readings: readonly Reading[] = NONE;
  senses: readonly Sense[] = NONE;
  /** The lowest ratio among the senses that lean either way, so that most words can be passed over at once. */
  surest = 2;
  /** What it answers to in a phrase: its spelling, its lemmas and the sets that hold it. */
  keys: readonly string[] = NONE;
  /** One bit for each key, to rule out most phrases without comparing strings. */
  keyBits = 0;
  /** The phrases anchored here, longest first, with the bits of the keys that they need after and before it. */
  phrases: readonly Phrase[] = NONE;
  nextBits = 0;
  previousBits = 0;

  constructor(
    readonly spelling: string,
    public kind: Word["kind"],
  ) {}

  setSenses(senses: readonly Sense[]): void {
    this.senses = senses;
    this.roles |= Role.Content;
    for (const { sign, ratio } of senses) if (sign !== 0 && ratio < this.surest) this.surest = ratio;
  }

  setCue(cue: Cue): void {
    this.cue = cue;
    if (cue !== Cue.None) this.roles |= Role.Cue;
  }
}

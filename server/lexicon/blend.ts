import type { Times } from "../walk/verdict";
import type { Reading } from "./lexicon";

/** The same reading with all its fields, in one order. Code that meets only one shape of object is much quicker. */
export function inOneShape(reading: Reading): Reading {
  const { language, node, lemma, pos, inflection, share, toPositive, toNegative } = reading;
  const { userLabel, isLearned, builtOn } = reading;
  return { language, node, lemma, pos, inflection, share, toPositive, toNegative, userLabel, isLearned, builtOn };
}

/** The hitting times of a walk that starts at one of these readings, chosen by share. There must be at least one. */
export function blend(readings: readonly Reading[]): Times {
  if (readings.length === 1) return { toPositive: readings[0].toPositive, toNegative: readings[0].toNegative };
  let toPositive = 0;
  let toNegative = 0;
  let total = 0;
  for (const reading of readings) {
    toPositive += reading.share * reading.toPositive;
    toNegative += reading.share * reading.toNegative;
    total += reading.share;
  }
  return { toPositive: toPositive / total, toNegative: toNegative / total };
}

/** Makes the shares of some readings sum to 1 again. */
export function reshare<Shared extends { readonly share: number }>(readings: readonly Shared[]): Shared[] {
  const total = readings.reduce((sum, reading) => sum + reading.share, 0);
  return readings.map((reading) => ({ ...reading, share: reading.share / total }));
}

/**
 * The times of a word whose only edge leads to a word with these times. Its walks have one step more than `steps`, so
 * the times are scaled back to that range, which leaves their ratio as it is.
 */
export function oneStepFrom(times: Times, opposite: boolean, steps: number): Times {
  const toPositive = ((times.toPositive + 1) * steps) / (steps + 1);
  const toNegative = ((times.toNegative + 1) * steps) / (steps + 1);
  return opposite ? { toPositive: toNegative, toNegative: toPositive } : { toPositive, toNegative };
}

/** The times of a word that the user called neutral. A tie is neutral at any gamma. */
export function tied({ toPositive, toNegative }: Times): Times {
  const longer = Math.max(toPositive, toNegative);
  return { toPositive: longer, toNegative: longer };
}

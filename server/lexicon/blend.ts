import type { Times } from "../walk/verdict";
import type { Reading } from "./lexicon";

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
export function reshare(readings: readonly Reading[]): Reading[] {
  const total = readings.reduce((sum, reading) => sum + reading.share, 0);
  return readings.map((reading) => ({ ...reading, share: reading.share / total }));
}

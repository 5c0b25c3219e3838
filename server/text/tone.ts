import type { Tally, Tone } from "./passage";

export const WEIGHTS = {
  /** The score is (positive − negative) / (positive + negative + doubt + dilution × words). */
  doubt: 1,
  dilution: 0.015,
  neutralBand: 0.08,
  /** A passage is mixed when its weaker side has this much evidence, and this share of the stronger side's less 1. */
  mixedEvidence: 0.2,
  mixedShare: 0.4,
};

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  const sum = { positive: 0, negative: 0, words: 0 };
  for (const { positive, negative, words } of tallies) {
    sum.positive += positive;
    sum.negative += negative;
    sum.words += words;
  }
  return sum;
}

/** `shift` is the part of the tally that a survey question gave, which cannot make a passage mixed. */
export function toneOf({ positive, negative, words }: Tally, shift = 0): Tone {
  const { doubt, dilution, neutralBand, mixedEvidence, mixedShare } = WEIGHTS;
  const score = (positive - negative) / (positive + negative + doubt + dilution * words);
  const label = score > neutralBand ? "positive" : score < -neutralBand ? "negative" : "neutral";
  const praise = positive - Math.max(0, shift);
  const blame = negative + Math.min(0, shift);
  const mixed =
    Math.min(praise, blame) >= Math.max(mixedEvidence, dilution * words, mixedShare * Math.max(praise, blame) - 1);
  return { label, score, mixed };
}

import type { Tally, Tone } from "./passage";

export const NO_EVIDENCE: Tally = { positive: 0, negative: 0, words: 0 };

export function addTallies(a: Tally, b: Tally): Tally {
  return { positive: a.positive + b.positive, negative: a.negative + b.negative, words: a.words + b.words };
}

export function toneOf({ positive, negative }: Tally): Tone {
  const score = (positive - negative) / (positive + negative + 1);
  const label = score > 0.05 ? "positive" : score < -0.05 ? "negative" : "neutral";
  return { label, score, mixed: Math.min(positive, negative) > 0.3 * Math.max(positive, negative) };
}

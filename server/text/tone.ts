import type { Tally, Tone } from "./passage";
import { WEIGHTS } from "./context/weights";

export const NO_EVIDENCE: Tally = { positive: 0, negative: 0, words: 0 };

export function addTallies(a: Tally, b: Tally): Tally {
  return { positive: a.positive + b.positive, negative: a.negative + b.negative, words: a.words + b.words };
}

/** `prior` is the part of the tally that a survey question gave, which cannot make a passage mixed. */
export function toneOf({ positive, negative, words }: Tally, prior = 0): Tone {
  const { doubt, dilution, neutralBand, mixedEvidence, mixedShare } = WEIGHTS;
  const score = (positive - negative) / (positive + negative + doubt + dilution * words);
  const label = score > neutralBand ? "positive" : score < -neutralBand ? "negative" : "neutral";
  const praise = positive - Math.max(0, prior);
  const blame = negative + Math.min(0, prior);
  const mixed =
    Math.min(praise, blame) >= Math.max(mixedEvidence, dilution * words, mixedShare * Math.max(praise, blame) - 1);
  return { label, score, mixed };
}

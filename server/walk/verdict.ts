export type Polarity = "positive" | "negative";
export type Label = Polarity | "neutral";

export const DEFAULT_GAMMA = 0.8;
export const DEFAULT_STEPS = 15;

/** One word's mean steps to each seed set. */
export interface Times {
  readonly toPositive: number;
  readonly toNegative: number;
}

export function isGamma(value: unknown): value is number {
  return typeof value === "number" && value > 0 && value <= 1;
}

/** The smaller hitting time over the larger: near 0 is sure, 1 is a tie. */
export function ratioOf({ toPositive, toNegative }: Times): number {
  return toPositive === toNegative ? 1 : Math.min(toPositive, toNegative) / Math.max(toPositive, toNegative);
}

/** Lines 7 to 13 of the paper's Algorithm 1, except that a tie is neutral. */
export function labelOf(times: Times, gamma: number): Label {
  if (times.toPositive === times.toNegative || ratioOf(times) > gamma) return "neutral";
  return times.toPositive < times.toNegative ? "positive" : "negative";
}

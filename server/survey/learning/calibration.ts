import type { AnswerReading } from "../answers/reading";
import { addTo, dot } from "../answers/vectors";
import { errorsOf } from "./chances";

const TONES = 3;
/** How far each measure is expected to matter, since every weight has the same prior. */
const SCALES = { bias: 1, lean: 0.15, neutrality: 0.2, mixed: 0.7, length: 0.3, vector: 1.2 };
/** The numbers of confirmed labels from which it has a say, and its full say. */
const CONFIRMED = { least: 8, enough: 38 };
const MOST_STEPS = 30_000;

export interface Measured {
  readonly logits: readonly number[];
  readonly measures: Float32Array;
}

export function measuresOf(
  { clauses, mixed }: AnswerReading,
  logits: readonly number[],
  vector: Float32Array | undefined,
): Float32Array {
  const [negative, neutral, positive] = logits;
  const leans = clauses.map(({ tone }) => Number(tone === "positive") - Number(tone === "negative"));
  const words = clauses.reduce((sum, { terms }) => sum + terms.length, 0);
  const few = [
    SCALES.bias,
    SCALES.lean * (positive - negative),
    SCALES.neutrality * (neutral - Math.max(positive, negative) + 2),
    SCALES.mixed * Number(mixed || (leans.includes(1) && leans.includes(-1))),
    SCALES.length * (Math.log1p(words) - 2),
  ];
  const measures = new Float32Array(few.length + (vector?.length ?? 0));
  if (vector) addTo(measures, vector, SCALES.vector).copyWithin(few.length, 0);
  measures.set(few);
  return measures;
}

/**
 * Where this analyst draws the lines between the tones, which holds for the whole survey. Only a fair sample shows
 * that. So it needs a good many labels, and corrections count only as far as confirmed labels match them in number.
 */
export class Calibration {
  private readonly weights: Float32Array[];
  private readonly trust: number;

  constructor(all: readonly (Measured & { readonly truth: number; readonly wasRight: boolean })[]) {
    const examples = all.filter(({ truth }) => truth < TONES);
    const right = examples.filter(({ wasRight }) => wasRight).length;
    const weightOfWrong = Math.min(1, right / Math.max(1, examples.length - right)) ** 2;
    this.trust = Math.min(1, Math.max(0, (right - CONFIRMED.least) / (CONFIRMED.enough - CONFIRMED.least)));
    const size = examples.reduce((most, { measures }) => Math.max(most, measures.length), 0);
    this.weights = Array.from({ length: TONES }, () => new Float32Array(size));
    // Dual coordinate ascent: each example holds a share of the weights, which is moved until it balances its error.
    const shares = examples.map(() => [0, 0, 0]);
    const passes = this.trust === 0 ? 0 : Math.min(30, Math.ceil(MOST_STEPS / examples.length));
    for (let pass = 0; pass < passes; pass++) {
      for (const [place, example] of examples.entries()) {
        const errors = errorsOf(this.apply(example, 1), example.truth);
        const rate = 1 / (1 + dot(example.measures, example.measures) / 2);
        this.weights.forEach((weights, tone) => {
          const step = rate * (errors[tone] * (example.wasRight ? 1 : weightOfWrong) - shares[place][tone]);
          shares[place][tone] += step;
          addTo(weights, example.measures, step);
        });
      }
    }
  }

  apply({ logits, measures }: Measured, trust = this.trust): number[] {
    const shared = measures.subarray(0, this.weights[0].length);
    return logits.map((logit, tone) =>
      tone < TONES && trust > 0 ? logit + trust * dot(shared, this.weights[tone]) : logit,
    );
  }
}

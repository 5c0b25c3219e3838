import { SLOTS, type Triple } from "./features";

const ROUNDS = 60;
const STEP = 0.3;

export interface Input {
  /** The logits before anything is learned. */
  readonly offset: Triple;
  /** Measures that every answer has. They are weighed once for the whole survey, and again for each question. */
  readonly measures: readonly number[];
  readonly questionMeasures: readonly number[];
  readonly question: number;
  /** The slots that are present, each with the same value. */
  readonly slots: readonly number[];
  readonly slotValue: number;
}

/** Logistic regression over three labels, with a unit Gaussian prior on each weight, fitted by AdaGrad. */
export class Regression {
  /** Where each slot that the examples have keeps its weights, or 0. */
  private readonly places = new Int32Array(SLOTS);
  private readonly weights: Float64Array;

  constructor(examples: readonly { readonly input: Input; readonly tone: number }[], questions: number) {
    const [{ input: first }] = examples;
    let size = 3 * (first.measures.length + questions * first.questionMeasures.length);
    for (const { input } of examples) for (const slot of input.slots) this.places[slot] ||= (size += 3) - 3;
    const weights = (this.weights = new Float64Array(size));
    const gradient = new Float64Array(size);
    const squares = new Float64Array(size).fill(1e-8);
    for (let round = 0; round < ROUNDS; round++) {
      gradient.set(weights);
      for (const { input, tone } of examples) {
        const errors = this.predict(input);
        errors[tone] -= 1;
        this.forEachFeature(input, (place, value) => {
          for (let label = 0; label < 3; label++) gradient[place + label] += errors[label] * value;
        });
      }
      for (let place = 0; place < size; place++) {
        squares[place] += gradient[place] ** 2;
        weights[place] -= (STEP * gradient[place]) / Math.sqrt(squares[place]);
      }
    }
  }

  /** The probability of each label. */
  predict(input: Input): Triple {
    const logits: Triple = [...input.offset];
    this.forEachFeature(input, (place, value) => {
      for (let label = 0; label < 3; label++) logits[label] += this.weights[place + label] * value;
    });
    const most = Math.max(logits[0], logits[1], logits[2]);
    const [a, b, c] = [Math.exp(logits[0] - most), Math.exp(logits[1] - most), Math.exp(logits[2] - most)];
    return [a / (a + b + c), b / (a + b + c), c / (a + b + c)];
  }

  private forEachFeature(input: Input, visit: (place: number, value: number) => void): void {
    const { measures, questionMeasures, question, slots, slotValue } = input;
    for (let at = 0; at < measures.length; at++) visit(3 * at, measures[at]);
    const base = measures.length + question * questionMeasures.length;
    for (let at = 0; at < questionMeasures.length; at++) visit(3 * (base + at), questionMeasures[at]);
    for (const slot of slots) if (this.places[slot] > 0) visit(this.places[slot], slotValue);
  }
}

import { type Features, SLOTS, type Triple } from "./features";

/** A term is taken to have been seen this many times already, in the survey's usual mix of labels. */
const SMOOTHING = 4;
const MOST_LEANING = 1.5;
const NOTHING: Triple = [0, 0, 0];

/**
 * Which terms go with which label across a whole survey: naive Bayes on labels that are mostly guesses. It finds
 * that "parking" signals a complaint here, though no word list says so and nobody has labelled an answer with it.
 */
export class Associations {
  private readonly counts = new Float32Array(3 * SLOTS);
  private readonly prior: Triple;

  constructor(
    answers: readonly Features[],
    private readonly beliefs: readonly Triple[],
  ) {
    const totals: Triple = [1, 1, 1];
    answers.forEach(({ slots }, index) => {
      for (let tone = 0; tone < 3; tone++) {
        const belief = beliefs[index][tone];
        if (belief > 0) for (const slot of slots) this.counts[3 * slot + tone] += belief;
        totals[tone] += belief * slots.length;
      }
    });
    const total = totals[0] + totals[1] + totals[2];
    this.prior = totals.map((count) => (SMOOTHING * count) / total) as Triple;
  }

  /** Centred log odds. An answer that was counted gives its `index`, so that it does not vouch for itself. */
  leaningOf({ slots }: Features, index?: number): Triple {
    const { counts, prior } = this;
    const own = index === undefined ? NOTHING : this.beliefs[index];
    const logs: Triple = [0, 0, 0];
    for (let tone = 0; tone < 3; tone++) {
      let product = 1;
      for (const slot of slots) {
        product *= 1 + Math.max(0, counts[3 * slot + tone] - own[tone]) / prior[tone];
        if (product > 1e200) [logs[tone], product] = [logs[tone] + Math.log(product), 1];
      }
      logs[tone] += Math.log(product);
    }
    const mean = (logs[0] + logs[1] + logs[2]) / 3;
    // The terms of one answer are far from independent, so their evidence is damped and then capped.
    const scale = MOST_LEANING * Math.sqrt(slots.length + 1);
    const leaning = (tone: number) => MOST_LEANING * Math.tanh((logs[tone] - mean) / scale);
    return [leaning(0), leaning(1), leaning(2)];
  }
}

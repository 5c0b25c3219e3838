import { type Feature, JUST_BEFORE, PLACES } from "./company";

/** A known word serves as an example if it leans this much, and counts in full from the second on. */
export const LEAST_LEANING = 0.1;
const FULL_LEANING = 0.3;
/** An example counts in full from this many uses on. */
const FULL_USES = 30;
/** With fewer examples of either polarity, the weights would fit chance. */
const LEAST_EXAMPLES = 100;
/** How much the words right before and after count, beside all that are near. */
const ADJACENT = 0.6;
const RIDGE = 2;
const ROUNDS = 20;

interface Profile {
  readonly features: Int32Array;
  readonly values: Float32Array;
}

interface KnownUse extends Profile {
  readonly target: number;
  readonly weight: number;
}

/** The square root of each feature's share of its kind, so that no common word drowns the rest. */
function profileOf(around: readonly Feature[]): Profile {
  const kindOf = (feature: number) => Math.max(JUST_BEFORE - 1, feature % PLACES);
  const totals = new Float64Array(PLACES);
  for (const { feature, count } of around) totals[kindOf(feature)] += count;
  const [features, values] = [new Int32Array(around.length), new Float32Array(around.length)];
  around.forEach(({ feature, count }, i) => {
    features[i] = feature;
    values[i] = Math.sqrt(count / totals[kindOf(feature)]) * (feature % PLACES >= JUST_BEFORE ? ADJACENT : 1);
  });
  return { features, values };
}

function dot({ features, values }: Profile, weights: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < features.length; i++) sum += values[i] * weights[features[i]];
  return sum;
}

function addTo(weights: Float64Array, { features, values }: Profile, factor: number): void {
  for (let i = 0; i < features.length; i++) weights[features[i]] += factor * values[i];
}

/** Learns from the known words which company goes with praise and which with blame, by ridge regression. */
export class CompanyRegression {
  private readonly examples: KnownUse[] = [];
  private readonly weights: Float64Array;

  constructor(termCount: number) {
    this.weights = new Float64Array(PLACES * termCount);
  }

  add(around: readonly Feature[], leaning: number, uses: number): void {
    const target = Math.max(-1, Math.min(1, leaning / FULL_LEANING));
    this.examples.push({ ...profileOf(around), target, weight: Math.min(1, uses / FULL_USES) });
  }

  /** By conjugate gradients, with praise and blame weighing the same. `pause` is called after each round. */
  async fit(pause: () => Promise<void>): Promise<void> {
    const sides = [1, -1].map((sign) => this.examples.filter(({ target }) => target * sign > 0));
    if (sides.some((side) => side.length < LEAST_EXAMPLES)) return;
    const [praise, blame] = sides.map((side) => side.reduce((sum, { weight }) => sum + weight, 0));
    const weightOf = ({ target, weight }: KnownUse) => (weight * (praise + blame)) / 2 / (target > 0 ? praise : blame);

    const residual = new Float64Array(this.weights.length);
    for (const example of this.examples) addTo(residual, example, weightOf(example) * example.target);
    const direction = residual.slice();
    let error = residual.reduce((sum, value) => sum + value * value, 0);
    for (let round = 0; round < ROUNDS && error > 0; round++) {
      const product = direction.map((value) => RIDGE * value);
      for (const example of this.examples) addTo(product, example, weightOf(example) * dot(example, direction));
      const step = error / product.reduce((sum, value, i) => sum + value * direction[i], 0);
      let newError = 0;
      for (let i = 0; i < residual.length; i++) {
        this.weights[i] += step * direction[i];
        newError += (residual[i] -= step * product[i]) ** 2;
      }
      for (let i = 0; i < residual.length; i++) direction[i] = residual[i] + (newError / error) * direction[i];
      error = newError;
      await pause();
    }
  }

  /** About 1 for the company of praise and -1 for that of blame. It is 0 where the texts were too few to learn from. */
  leaningOf(around: readonly Feature[]): number {
    return dot(profileOf(around), this.weights);
  }
}

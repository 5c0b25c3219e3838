import { type Company, type Feature, POLAR, surprise } from "./company";

/** With fewer polar words of either polarity, the nearest are near by chance. */
const MIN_MODELS = 100;
/** These keep a feature of few models from seeming sure, and one that parts nothing from counting for nothing. */
const LEAST_VARIANCE = 0.005;
const LEAST_STRESS = 0.3;

/**
 * Finds the polar words that keep the same company as an unknown one. This draws on every word around it, where
 * counting its polar neighbours draws on one word in ten.
 */
export class Likeness {
  private readonly models: number[] = [];
  /** For each feature, the models that have it, each followed by its weight there. */
  private readonly holders = new Map<number, number[]>();
  private usualLikeness?: Float64Array;
  private positiveModels = 0;
  /** The sum of the positive models' leanings, and that of the negative ones'. */
  private readonly strengths = [0, 0];

  constructor(private readonly company: Company) {}

  /** Takes a term to compare others with, if it is polar. */
  consider(term: number, around: readonly Feature[]): void {
    const leaning = this.company.leanings[term];
    if (Math.abs(leaning) <= POLAR) return;
    for (const [feature, weight] of profileOf(around)) {
      const holders = this.holders.get(feature);
      if (holders) holders.push(this.models.length, weight);
      else this.holders.set(feature, [this.models.length, weight]);
    }
    this.models.push(term);
    if (leaning > 0) this.positiveModels++;
    this.strengths[leaning > 0 ? 0 : 1] += Math.abs(leaning);
  }

  /**
   * About `most` terms with weights. Each polarity is drawn on by its share of the models and weighs the same, since
   * English has more words of complaint than of praise, and the graph is surer of the words of praise.
   */
  nearest(features: readonly Feature[], most: number): { term: number; weight: number }[] {
    const { models, company, positiveModels } = this;
    if (Math.min(positiveModels, models.length - positiveModels) < MIN_MODELS) return [];
    if (!this.usualLikeness) this.stressTellingFeatures();
    // Some words are a little like everything, which is taken off.
    const usual = (this.usualLikeness ??= this.findUsualLikeness());
    const cosines = new Float64Array(models.length);
    for (const [feature, weight] of profileOf(features)) {
      const holders = this.holders.get(feature) ?? [];
      for (let i = 0; i < holders.length; i += 2) cosines[holders[i]] += weight * holders[i + 1];
    }
    const total = cosines.reduce((sum, cosine) => sum + cosine, 0);
    const positives = Math.round((most * positiveModels) / models.length);
    return [positives, most - positives].flatMap((count, side) => {
      const sign = side === 0 ? 1 : -1;
      const scores = cosines.map((cosine, model) => {
        const strength = sign * company.leanings[models[model]];
        return strength > 0 ? (cosine - total * usual[model]) * strength : 0;
      });
      const least = Math.max(0, scores.toSorted().at(-count - 1) ?? 0);
      const meanStrength = this.strengths[side] / (side === 0 ? positiveModels : models.length - positiveModels);
      const chosen: { term: number; weight: number }[] = [];
      scores.forEach((score, model) => {
        if (score > least)
          chosen.push({
            term: models[model],
            weight: (cosines[model] - total * usual[model]) / (count * meanStrength),
          });
      });
      return chosen;
    });
  }

  /** Weighs each feature by how surely it parts the positive models from the negative, since most only show a topic. */
  private stressTellingFeatures(): void {
    const { models, company } = this;
    const positiveShare = this.positiveModels / models.length;
    const sides = models.map((term) => Number(company.leanings[term] > 0) - positiveShare);
    const squaredLengths = new Float64Array(models.length);
    for (const holders of this.holders.values()) {
      let [difference, variance] = [0, LEAST_VARIANCE];
      for (let i = 0; i < holders.length; i += 2) {
        difference += sides[holders[i]] * holders[i + 1];
        variance += (sides[holders[i]] * holders[i + 1]) ** 2;
      }
      const stress = LEAST_STRESS + Math.abs(difference) / Math.sqrt(variance);
      for (let i = 0; i < holders.length; i += 2) squaredLengths[holders[i]] += (holders[i + 1] *= stress) ** 2;
    }
    for (const holders of this.holders.values()) {
      for (let i = 0; i < holders.length; i += 2) holders[i + 1] /= Math.sqrt(squaredLengths[holders[i]]);
    }
  }

  /** Each model's share of the likeness that all of them have to one another. */
  private findUsualLikeness(): Float64Array {
    const usual = new Float64Array(this.models.length);
    for (const holders of this.holders.values()) {
      let sum = 0;
      for (let i = 0; i < holders.length; i += 2) sum += holders[i + 1];
      for (let i = 0; i < holders.length; i += 2) usual[holders[i]] += holders[i + 1] * (sum - holders[i + 1]);
    }
    const total = usual.reduce((sum, likeness) => sum + likeness, 0);
    return usual.map((likeness) => likeness / total);
  }
}

/** The surprising features, as a vector of length 1. */
function profileOf(features: readonly Feature[]): [number, number][] {
  const surprising = features.filter(({ count, expected }) => count > expected);
  const length = Math.sqrt(surprising.reduce((sum, one) => sum + surprise(one) ** 2, 0));
  return surprising.map((one) => [one.feature, surprise(one) / length]);
}

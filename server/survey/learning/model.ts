import { Associations } from "./associations";
import type { Features, Triple } from "./features";
import { type Input, Regression } from "./regression";

/** For each answer of a sample that has been labelled, its place in the sample and its label's place in `TONES`. */
export type Labels = ReadonlyMap<number, number>;

const ANCHORS_PER_EXCESS_ERROR = 4;
const CERTAIN: readonly Triple[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** What a few labelled answers teach about a survey, on top of the walk's verdicts. */
export class Model {
  private associations: Associations;
  private regression: Regression;

  /** `labels` is not empty. `guessed` are the sample's associations under the walk's own labels. */
  constructor(
    private readonly sample: readonly Features[],
    private readonly labels: Labels,
    private readonly questions: number,
    guessed: Associations,
  ) {
    this.associations = guessed;
    this.regression = this.fit();
    // One round of self-training: the improved labels give better associations.
    const beliefs = sample.map((features, index) => CERTAIN[labels.get(index) ?? -1] ?? this.predict(features, index));
    this.associations = new Associations(sample, beliefs);
    this.regression = this.fit();
  }

  static guessedIn(sample: readonly Features[]): Associations {
    return new Associations(
      sample,
      sample.map(({ tone }) => CERTAIN[tone]),
    );
  }

  /** `index` is the answer's place in the sample, if it has one. */
  predict(features: Features, index?: number): Triple {
    return this.regression.predict(this.inputOf(features, index));
  }

  private fit(): Regression {
    const { sample, labels } = this;
    const examples = [...labels].map(([index, tone]) => ({ input: this.inputOf(sample[index], index), tone }));
    const anchors = this.anchors().map((index) => ({
      input: { ...this.inputOf(sample[index], index), slots: [] },
      tone: sample[index].tone,
    }));
    return new Regression([...examples, ...anchors], this.questions);
  }

  /**
   * An analyst who corrects only mistakes would teach that the walk is always wrong. Unlabelled answers, with the
   * walk's labels and without their words, then stand in for the many that were read and left alone.
   */
  private anchors(): number[] {
    const { sample, labels } = this;
    const errors = [...labels].filter(([index, tone]) => sample[index].tone !== tone).length;
    const wanted = Math.max(0, ANCHORS_PER_EXCESS_ERROR * (errors - (labels.size - errors) / 2));
    const others = [...sample.keys()].filter((index) => !labels.has(index));
    const stride = others.length / wanted;
    return Array.from({ length: others.length > 0 ? wanted : 0 }, (_, place) => others[Math.floor(place * stride)]);
  }

  /** A feature's scale is how far it is expected to matter, since all weights have the same prior. */
  private inputOf(features: Features, index: number | undefined): Input {
    const { answer, tone, question, slots } = features;
    const [towardPositive, towardNeutral, towardNegative] = this.associations.leaningOf(features, index);
    // A first correction should not move hundreds of answers, so the walk gives way by degrees.
    const trust = this.labels.size / (this.labels.size + 10);
    const offset: Triple = [
      1.5 * answer.score + 0.9 * trust * towardPositive,
      trust * (0.35 * towardNeutral - 0.5),
      -1.5 * answer.score + 0.9 * trust * towardNegative,
    ];
    offset[tone] += 0.05 + 1.4 * (1 - trust);
    const [positive, negative] = [Math.log1p(answer.positive), Math.log1p(answer.negative)];
    const length = Math.log1p(answer.words) - 2.3;
    const leaning = trust * (towardPositive - towardNegative);
    const [isPositive, isNeutral, isNegative] = CERTAIN[tone];
    return {
      offset,
      measures: [
        1,
        0.5 * isPositive,
        0.5 * isNeutral,
        0.5 * isNegative,
        answer.score,
        0.7 * (positive - 0.5),
        0.7 * (negative - 0.5),
        0.7 * Math.min(positive, negative),
        0.7 * Number(answer.mixed),
        0.4 * length,
        0.7 * leaning,
        0.7 * trust * towardNeutral,
      ],
      questionMeasures: [0.6, 0.5 * isPositive, 0.5 * isNeutral, 0.5 * isNegative, 0.2 * length, 0.4 * leaning],
      question,
      slots,
      slotValue: (1 + 1.8 * trust) / Math.sqrt(slots.length + 1),
    };
  }
}

import { type Answer, type GivenLabel, isTone, labelledAs, TONES, type Verdict } from "../answers/answer";
import { comparable } from "../store";
import type { Agreement } from "../findings/summary";
import type { Terms } from "../themes/terms";
import { type Features, featuresOf, foldOf, type Triple } from "./features";
import { Model } from "./model";

/** How many of a survey's first answers are studied, and how many labelled ones. */
const MOST_UNLABELLED = 10_000;
const MOST_LABELLED = 5_000;
const FOLDS = 5;
/** Longer answers are not repeated word for word by chance. */
const LONGEST_STOCK_ANSWER = 40;

export interface Learner {
  judge(text: string, answer: Answer): Verdict;
}

export interface Teaching {
  readonly learner?: Learner;
  readonly agreement?: Agreement;
}

interface Question {
  readonly number: number;
  /** Each text's place in the sample. */
  readonly places: Map<string, number>;
  /** The labels given to short answers, such as "Nothing" and "N/A", whatever their case and punctuation. */
  readonly stockLabels: Map<string, GivenLabel[]>;
}

/** Gathers a survey's labelled answers, with a sample of the others, and learns from them. */
export class Lesson {
  private readonly questions = new Map<string, Question>();
  private readonly sample: Features[] = [];
  /** One for each different labelled answer. */
  private readonly examples = new Map<string, { answer: Answer; label: GivenLabel; place: number | undefined }>();
  private unlabelled = 0;

  constructor(private readonly terms: Terms) {}

  /** Whether it is worth reading the next answer, which has this label. */
  wants(label: GivenLabel | undefined): boolean {
    return label ? this.examples.size < MOST_LABELLED : this.unlabelled < MOST_UNLABELLED;
  }

  add(text: string, answer: Answer, label: GivenLabel | undefined): void {
    const { number, places, stockLabels } = this.questionOf(answer);
    if (isTone(answer.label) && !places.has(text))
      places.set(text, this.sample.push(featuresOf(answer, number, this.terms)) - 1);
    if (!label && text !== "") this.unlabelled++;
    if (!label) return;
    const stock = stockOf(text);
    if (stock && !stockLabels.get(stock)?.push(label)) stockLabels.set(stock, [label]);
    this.examples.set(`${answer.question}\n${stock || comparable(text)}`, { answer, label, place: places.get(text) });
  }

  teach(): Teaching {
    if (this.examples.size === 0) return {};
    const { sample } = this;
    const guessed = Model.guessedIn(sample);
    // In order of their text, so that the order of the rows does not matter.
    const examples = [...this.examples]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, example]) => ({ ...example, fold: foldOf(key, FOLDS) }));
    const modelWithout = (heldOut?: number) => {
      const labels = new Map<number, number>();
      for (const { place, label, fold } of examples) {
        if (place !== undefined && label !== "none" && fold !== heldOut) labels.set(place, TONES.indexOf(label));
      }
      return labels.size > 0 ? new Model(sample, labels, this.questions.size, guessed) : undefined;
    };

    let afterLearning = 0;
    for (const fold of new Set(examples.map((example) => example.fold))) {
      const model = modelWithout(fold);
      for (const { answer, label, place } of examples.filter((example) => example.fold === fold)) {
        const verdict = model && place !== undefined ? verdictOf(answer, model.predict(sample[place], place)) : answer;
        if (verdict.label === label) afterLearning++;
      }
    }
    const beforeLearning = examples.filter(({ answer, label }) => answer.label === label).length;
    return {
      learner: this.learnerOf(modelWithout()),
      agreement: { labelled: examples.length, beforeLearning, afterLearning },
    };
  }

  private learnerOf(model: Model | undefined): Learner {
    for (const { stockLabels } of this.questions.values()) {
      for (const [stock, labels] of stockLabels) stockLabels.set(stock, majorityOf(labels));
    }
    return {
      judge: (text, answer) => {
        const question = this.questions.get(answer.question);
        if (!question) return answer;
        const [stockLabel] = question.stockLabels.get(stockOf(text)) ?? [];
        if (stockLabel)
          return { ...labelledAs(answer, stockLabel), by: stockLabel === answer.label ? "walk" : "learned" };
        if (!model || !isTone(answer.label)) return answer;
        const place = question.places.get(text);
        const features = place === undefined ? featuresOf(answer, question.number, this.terms) : this.sample[place];
        return verdictOf(answer, model.predict(features, place));
      },
    };
  }

  private questionOf({ question }: Answer): Question {
    let known = this.questions.get(question);
    if (!known)
      this.questions.set(
        question,
        (known = { number: this.questions.size, places: new Map(), stockLabels: new Map() }),
      );
    return known;
  }
}

/** Empty for a long answer, or for one that is only punctuation. */
function stockOf(text: string): string {
  return text.length > LONGEST_STOCK_ANSWER ? "" : comparable(text).replace(/[.,!/' ]/g, "");
}

/** The label that more than half of them are, if there is one. */
function majorityOf(labels: readonly GivenLabel[]): GivenLabel[] {
  return [...new Set(labels)].filter((label) => 2 * labels.filter((other) => other === label).length > labels.length);
}

function verdictOf(answer: Answer, chances: Triple): Verdict {
  const [positive, neutral, negative] = chances;
  const most = Math.max(positive, neutral, negative);
  const label = TONES[chances.indexOf(most)];
  const second = 1 - most - Math.min(positive, neutral, negative);
  const by = label === answer.label ? "walk" : "learned";
  return { label, score: positive - negative, mixed: answer.mixed, by, sureness: most - second };
}

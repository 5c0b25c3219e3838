import { softmax } from "../../sentence/head";
import type { AnswerReading } from "../answers/reading";
import { placeOfHighest } from "../answers/vectors";
import { type Agreement, type GivenLabel, isTone } from "../judged";
import { comparable } from "../store";
import { Calibration, type Measured, measuresOf } from "./calibration";
import { CLASSES, errorsOf, logitsOf, sumOf } from "./chances";
import { likenessOf, type AnswerOutline, outlineOf } from "./likeness";

const MOST_LABELLED = 5000;
const MOST_NEIGHBOURS = 20;
/** The most that one label can add to a logit, and how much of that reaches an answer to another question. */
const PULL = 8;
const ACROSS_QUESTIONS = 0.5;
const FOLDS = 5;
const PASSES = 10;

export interface LabelledAnswer {
  /** As `comparable` leaves it. */
  readonly question: string;
  readonly reading: AnswerReading;
  readonly label: GivenLabel;
}

interface Specimen extends Measured {
  readonly question: string;
  readonly reading: AnswerReading;
  readonly outline: AnswerOutline;
}

interface Example extends Specimen {
  readonly truth: number;
  readonly wasRight: boolean;
}

/** The places of the examples that are like an answer, and how like. */
type Neighbours = readonly (readonly [place: number, likeness: number])[];

interface Fit {
  readonly calibration: Calibration;
  /** For each example, what it adds to the logits of an answer that is just like it. */
  readonly pulls: readonly number[][];
}

function specimenOf(question: string, reading: AnswerReading): Specimen {
  const [outline, logits] = [outlineOf(reading), logitsOf(reading)];
  return { question, reading, outline, logits, measures: measuresOf(reading, logits, outline.vector) };
}

/**
 * What an analyst's labels teach. Each pulls on the answers that are like it, and on no others: a kernel logistic
 * regression. It is fitted to the labelled answers alone, so the other rows of a file have no say in any label.
 */
export class Learner {
  readonly agreement: Agreement;
  private readonly examples: readonly Example[];
  private readonly neighbours: readonly Neighbours[];
  private readonly fit: Fit;
  /** The labels given to the same words, whatever their case and punctuation. */
  private readonly verbatim = new Map<string, GivenLabel[]>();

  /** The order of `labelled` must owe nothing to the order of the rows. */
  constructor(labelled: readonly LabelledAnswer[]) {
    const different = labelled.filter(({ question, reading, label }) => {
      const key = `${reading.wordsHash} ${question}`;
      return this.verbatim.set(key, [...(this.verbatim.get(key) ?? []), label]).get(key)?.length === 1;
    });
    const [taught, rest] = [true, false].map((side) =>
      different.slice(0, MOST_LABELLED).filter(({ reading }) => isTone(reading.label) === side),
    );
    this.examples = taught.map(({ question, reading, label }) => ({
      ...specimenOf(question, reading),
      truth: CLASSES.indexOf(label),
      wasRight: label === reading.label,
    }));
    this.neighbours = this.examples.map((example) => this.neighboursOf(example));
    this.fit = this.fitted(() => true);

    const untouched = rest.filter(({ reading, label }) => reading.label === label).length;
    let afterLearning = untouched;
    for (let fold = 0; fold < Math.min(FOLDS, this.examples.length); fold++) {
      const fit = this.fitted((place) => place % FOLDS !== fold);
      for (const [place, example] of this.examples.entries())
        if (place % FOLDS === fold && placeOfHighest(predict(fit, example, this.neighbours[place])) === example.truth)
          afterLearning++;
    }
    const beforeLearning = untouched + this.examples.filter(({ wasRight }) => wasRight).length;
    this.agreement = { labelled: taught.length + rest.length, beforeLearning, afterLearning };
  }

  /** An answer that nothing bears on is returned as it is. */
  judge(asked: string, reading: AnswerReading): AnswerReading {
    const question = comparable(asked);
    const given = this.verbatim.get(`${reading.wordsHash} ${question}`) ?? [];
    const agreed = given.find((label) => 2 * given.filter((other) => other === label).length > given.length);
    if (agreed)
      return withChances(
        reading,
        CLASSES.map((label) => Number(label === agreed)),
      );
    if (!isTone(reading.label)) return reading;
    const specimen = specimenOf(question, reading);
    const logits = predict(this.fit, specimen, this.neighboursOf(specimen));
    return logits.every((logit, place) => logit === specimen.logits[place])
      ? reading
      : withChances(reading, softmax(logits));
  }

  /** Answers are alike when they say much the same, were judged much the same, and answer the same question. */
  private neighboursOf({ outline, question, logits }: Specimen): Neighbours {
    const found: [number, number][] = [];
    for (let place = 0; place < this.examples.length; place++) {
      const example = this.examples[place];
      const likeness = likenessOf(outline, example.outline);
      if (likeness === 0) continue;
      const accord = logits.reduce((sum, logit, tone) => sum + Math.exp((logit + example.logits[tone]) / 2), 0);
      found.push([place, likeness * Math.min(1, accord) ** 2 * (question === example.question ? 1 : ACROSS_QUESTIONS)]);
    }
    return found.sort((a, b) => b[1] - a[1]).slice(0, MOST_NEIGHBOURS);
  }

  private fitted(isShown: (place: number) => boolean): Fit {
    const calibration = new Calibration(this.examples.filter((_, place) => isShown(place)));
    const pulls = this.examples.map(() => CLASSES.map(() => 0));
    const calibrated = this.examples.map((example) => calibration.apply(example));
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [place, { truth }] of this.examples.entries()) {
        if (!isShown(place)) continue;
        const errors = errorsOf(pulled(calibrated[place], pulls, this.neighbours[place]), truth);
        pulls[place] = pulls[place].map((pull, tone) => pull + (PULL * errors[tone] - pull) / (1 + PULL / 2));
      }
    }
    return { calibration, pulls };
  }
}

function pulled(logits: number[], pulls: Fit["pulls"], neighbours: Neighbours): number[] {
  return neighbours.reduce((sum, [place, likeness]) => sumOf(sum, pulls[place], likeness), logits);
}

function predict({ calibration, pulls }: Fit, specimen: Specimen, neighbours: Neighbours): number[] {
  return pulled(calibration.apply(specimen), pulls, neighbours);
}

function withChances(reading: AnswerReading, chances: readonly number[]): AnswerReading {
  const best = placeOfHighest(chances);
  const label = CLASSES[best];
  const confidence = reading.confidence === undefined ? undefined : chances[best];
  return { ...reading, label, score: label === "none" ? 0 : chances[2] - chances[0], confidence };
}

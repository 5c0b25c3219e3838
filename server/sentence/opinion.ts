import type { Tally } from "../text/passage";
import { sumOfTallies } from "../text/tone";

/** What the two judges make of a stretch of text. Opinions add up, so a document's is the sum of its sentences'. */
export interface Opinion {
  /** The model's weight, and the sums of its logits and of its chance of a request, each sentence's times its weight. */
  readonly weight: number;
  readonly negative: number;
  readonly neutral: number;
  readonly positive: number;
  readonly request: number;
  /** The walk's evidence, less the marks that the model took away. */
  readonly walk: Tally;
  /** The part of that evidence which comes from a user's own words, and the words in languages that the model lacks. */
  readonly users: number;
  readonly unreadWords: number;
}

function opinionWith(walk: Tally, unreadWords = 0) {
  return { weight: 0, negative: 0, neutral: 0, positive: 0, request: 0, walk, users: 0, unreadWords };
}

/** It makes no object for each, since a long document's are added up after every edit. */
export function sumOfOpinions(opinions: readonly Opinion[]): Opinion {
  const sum = opinionWith(sumOfTallies(opinions.map(({ walk }) => walk)));
  for (const opinion of opinions) {
    sum.weight += opinion.weight;
    sum.negative += opinion.negative;
    sum.neutral += opinion.neutral;
    sum.positive += opinion.positive;
    sum.request += opinion.request;
    sum.users += opinion.users;
    sum.unreadWords += opinion.unreadWords;
  }
  return sum;
}

/** Of text that the model does not read. */
export function opinionOfWalk({ positive, negative, words }: Tally): Opinion {
  return opinionWith({ positive, negative, words }, words);
}

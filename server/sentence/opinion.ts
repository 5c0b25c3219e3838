import type { Tally } from "../text/passage";
import { addTallies, NO_EVIDENCE } from "../text/tone";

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

export const NO_OPINION: Opinion = {
  weight: 0,
  negative: 0,
  neutral: 0,
  positive: 0,
  request: 0,
  walk: NO_EVIDENCE,
  users: 0,
  unreadWords: 0,
};

export function addOpinions(a: Opinion, b: Opinion): Opinion {
  return {
    weight: a.weight + b.weight,
    negative: a.negative + b.negative,
    neutral: a.neutral + b.neutral,
    positive: a.positive + b.positive,
    request: a.request + b.request,
    walk: addTallies(a.walk, b.walk),
    users: a.users + b.users,
    unreadWords: a.unreadWords + b.unreadWords,
  };
}

/** Of text that the model does not read. */
export function opinionOfWalk({ positive, negative, words }: Tally): Opinion {
  return { ...NO_OPINION, walk: { positive, negative, words }, unreadWords: words };
}

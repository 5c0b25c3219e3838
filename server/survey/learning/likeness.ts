import type { AnswerReading } from "../answers/reading";
import { blend, dot } from "../answers/vectors";

/** The closeness below which two answers have nothing to do with each other. */
const UNRELATED = { withVectors: 0.5, byWords: 0.4 };
const WORDS_SHARE = 0.2;
/** Vectors that differ in more of their signs than this share are too far apart to be worth multiplying. */
const MOST_SIGNS_APART = 0.37;

/** What a whole answer is compared by. */
export interface AnswerOutline {
  readonly vector?: Float32Array;
  /** The sign of each of the vector's numbers, a bit each. */
  readonly signs: Int32Array;
  readonly terms: ReadonlySet<number>;
}

export function outlineOf({ clauses }: AnswerReading): AnswerOutline {
  const vector = blend(
    clauses.map((clause) => clause.vector),
    clauses.map(({ terms }) => Math.sqrt(1 + terms.length)),
  );
  const signs = new Int32Array(Math.ceil((vector?.length ?? 0) / 32));
  for (let at = 0; vector && at < vector.length; at++) if (vector[at] > 0) signs[at >> 5] |= 1 << (at & 31);
  return { vector, signs, terms: new Set(clauses.flatMap(({ terms }) => terms)) };
}

function signsApart(first: Int32Array, second: Int32Array): number {
  let count = 0;
  for (let at = 0; at < first.length; at++) {
    let bits = first[at] ^ second[at];
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

function sharedTerms(first: ReadonlySet<number>, second: ReadonlySet<number>): number {
  let shared = 0;
  for (const term of first) if (second.has(term)) shared++;
  return shared / (Math.sqrt(first.size * second.size) || 1);
}

/** From 0, for most pairs of answers, to 1 for two that say the same. */
export function likenessOf(first: AnswerOutline, second: AnswerOutline): number {
  if (!first.vector || !second.vector)
    return Math.max(0, (sharedTerms(first.terms, second.terms) - UNRELATED.byWords) / (1 - UNRELATED.byWords));
  if (signsApart(first.signs, second.signs) > MOST_SIGNS_APART * first.vector.length) return 0;
  const closeness =
    (1 - WORDS_SHARE) * dot(first.vector, second.vector) + WORDS_SHARE * sharedTerms(first.terms, second.terms);
  return Math.max(0, (closeness - UNRELATED.withVectors) / (1 - UNRELATED.withVectors));
}

import type { AnswerReading, Gist } from "../answers/reading";
import { addTo, blend, dot, without } from "../answers/vectors";
import { LIKELY_MATCH } from "./matcher";

const LOGITS_A_POINT = 8;
/** In logits. Coders leave out most themes that only just match, and one that is taken out must fall well short. */
const MARGIN = { in: 2.5, out: -2 };
/** How strongly the weights are held at 0. An answer that is coded by hand is a correction, and counts for more. */
const RESTRAINT = { fullyCoded: 0.2, byHand: 0.06 };
/** A bound on how fast an example's error changes with its own share. */
const CURVATURE = 0.4;
const TERM_VALUE = { besideVector: 0.7, alone: 1.3 };
/** So many logits are disregarded at first, and fewer as more answers are coded. */
const UNMOVED = 1.2;
const MOST_PASSES = 12;
/** With more coded answers than this, fewer passes are made over them. */
const MOST_STEPS = 12_000;

/** A coded answer. */
export interface CodedExample {
  readonly reading: AnswerReading;
  /** For each theme, the score of the answer's best clause before any learning. */
  readonly scores: Float64Array;
  /** For each theme, whether the answer is in it, where the analyst has said. */
  readonly isIn: readonly (boolean | undefined)[];
  readonly isFullyCoded: boolean;
}

interface ThemeWeights {
  bias: number;
  vector?: Float32Array;
  readonly terms: Map<number, number>;
  /** How many answers it was taught by. */
  taught: number;
}

interface Traits {
  readonly vector?: Float32Array;
  readonly terms: readonly number[];
  readonly termValue: number;
}

/** What coded answers teach: for each theme, a logistic regression on top of its score. */
export class Coder {
  private readonly weights: ThemeWeights[];

  constructor(
    themes: number,
    examples: readonly CodedExample[],
    private readonly background: Float32Array | undefined,
  ) {
    this.weights = Array.from({ length: themes }, (_, theme) => ({
      bias: 0,
      terms: new Map(),
      taught: examples.filter(({ isIn }) => isIn[theme] !== undefined).length,
    }));
    const traits = examples.map(({ reading: { clauses } }) =>
      this.traitsOf({
        vector: blend(clauses.map(({ vector }) => vector)),
        terms: [...new Set(clauses.flatMap(({ terms }) => terms))],
      }),
    );
    // Dual coordinate ascent: each example holds a share of the weights, which is moved until it balances its error.
    const shares = examples.map(() => new Float64Array(themes));
    const passes = Math.max(2, Math.min(MOST_PASSES, Math.floor(MOST_STEPS / examples.length)));
    for (let pass = 0; pass < passes; pass++) {
      for (const [place, { scores, isIn, isFullyCoded }] of examples.entries()) {
        for (const [theme, weights] of this.weights.entries()) {
          if (isIn[theme] === undefined) continue;
          const offset =
            LOGITS_A_POINT * (scores[theme] - LIKELY_MATCH) - (isFullyCoded || isIn[theme] ? MARGIN.in : MARGIN.out);
          const chance = 1 / (1 + Math.exp(-offset - logitOf(weights, traits[place])));
          const restraint = isFullyCoded ? RESTRAINT.fullyCoded : RESTRAINT.byHand;
          const step = (Number(isIn[theme]) - chance - restraint * shares[place][theme]) / (restraint + CURVATURE);
          shares[place][theme] += step;
          if (Math.abs(step) > 1e-4) move(weights, traits[place], step);
        }
      }
    }
  }

  /** Adds what was learned to a clause's scores. A few ruled move only the clauses that are much like them. */
  adjust(scores: Float64Array, clause: Gist): void {
    const traits = this.traitsOf(clause);
    for (const [theme, weights] of this.weights.entries()) {
      if (weights.taught === 0) continue;
      const logit = logitOf(weights, traits);
      scores[theme] +=
        (Math.sign(logit) * Math.max(0, Math.abs(logit) - UNMOVED / (1 + weights.taught / 10))) / LOGITS_A_POINT;
    }
  }

  private traitsOf({ vector, terms }: { vector?: Gist["vector"] | Float32Array; terms: readonly number[] }): Traits {
    const own = vector && without(vector, this.background);
    return {
      vector: own,
      terms,
      termValue: (own ? TERM_VALUE.besideVector : TERM_VALUE.alone) / Math.sqrt(terms.length || 1),
    };
  }
}

function logitOf({ bias, vector, terms }: ThemeWeights, traits: Traits): number {
  const ofTerms = traits.terms.reduce((sum, term) => sum + (terms.get(term) ?? 0), 0);
  return bias + ofTerms * traits.termValue + (vector && traits.vector ? dot(vector, traits.vector) : 0);
}

function move(weights: ThemeWeights, { vector, terms, termValue }: Traits, step: number): void {
  weights.bias += (step * weights.taught) / (2 * weights.taught + 200);
  if (vector) addTo((weights.vector ??= new Float32Array(vector.length)), vector, step);
  for (const term of terms) weights.terms.set(term, (weights.terms.get(term) ?? 0) + step * termValue);
}

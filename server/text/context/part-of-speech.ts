import type { WordClass } from "../../languages/grammar";
import type { Token } from "../scan/token";
import type { Sense } from "../terms/sense";
import { COMMA } from "../terms/signs";

/** How much likelier a noun, a verb, an adjective and an adverb become beside a word of each class. */
type Odds = Record<WordClass, readonly [n: number, v: number, a: number, r: number]>;

const AFTER: Odds = {
  Other: [1, 1, 1, 1],
  Edge: [1, 0.6, 1.5, 1],
  Determiner: [3, 0.02, 2, 0.1],
  Subject: [0.05, 8, 0.1, 1],
  Object: [0.3, 1, 1, 3],
  Preposition: [3, 0.3, 1.5, 0.2],
  Infinitive: [0.5, 5, 0.3, 0.3],
  Auxiliary: [0.1, 8, 0.2, 1],
  Copula: [0.15, 0.4, 6, 1],
  Degree: [0.05, 0.2, 5, 3],
  Noun: [1, 2, 0.6, 1],
  Verb: [1, 0.3, 1, 2],
  Adjective: [4, 0.1, 0.8, 0.2],
  Adverb: [0.2, 2, 2, 1],
};

const BEFORE: Odds = {
  Other: [1, 1, 1, 1],
  Edge: [1.5, 0.6, 1, 1],
  Determiner: [0.3, 4, 0.3, 0.6],
  Subject: [1, 1, 1, 1],
  Object: [0.2, 6, 0.1, 0.3],
  Preposition: [1.5, 1, 0.7, 0.7],
  Infinitive: [1, 1.2, 1, 0.6],
  Auxiliary: [3, 0.3, 0.2, 0.5],
  Copula: [3, 0.2, 0.2, 0.3],
  Degree: [0.8, 2, 0.4, 0.6],
  Noun: [0.6, 1, 3, 0.3],
  Verb: [1.5, 0.5, 0.6, 2],
  Adjective: [0.4, 1, 1, 3],
  Adverb: [1, 2, 0.5, 1],
};

/** WordNet's counts are small, so a sense that it never saw still has a chance. */
const LEAST_SHARE = 0.02;

/** The likeliest sense of a content word, from how often it has each part of speech and from its neighbours. */
export function senseAt({ term, previous, next }: Token): Sense {
  const { senses } = term;
  if (senses.length === 1) return senses[0];
  const isAfterSubject = previous.wordClass === "Degree" && previous.previous.wordClass === "Subject";
  const after = AFTER[isAfterSubject ? "Subject" : previous.wordClass];
  const before = BEFORE[next.wordClass];
  // In "pay a fine." nothing is left for an adjective to describe.
  const endsNounPhrase =
    previous.traits.Indefinite &&
    (next.wordClass === "Preposition" || (next.wordClass === "Edge" && next.term !== COMMA));
  let best = senses[0];
  let bestOdds = 0;
  for (const sense of senses) {
    const { pos, share } = sense;
    const part = pos === "n" ? 0 : pos === "v" ? 1 : pos === "a" ? 2 : 3;
    const fit = pos === null ? 1 : after[part] * before[part];
    const odds = (share + LEAST_SHARE) * (endsNounPhrase && pos === "n" ? 30 * fit : fit);
    if (odds > bestOdds) {
      best = sense;
      bestOdds = odds;
    }
  }
  return best;
}

import type { PartOfSpeech } from "../lexicon/lexicon";
import { WordClass } from "./roles";
import type { Sense, Term } from "./term";

/** How much likelier a noun, a verb, an adjective and an adverb become beside a word of each class. */
type Odds = Record<WordClass, readonly [n: number, v: number, a: number, r: number]>;

const AFTER: Odds = {
  [WordClass.Other]: [1, 1, 1, 1],
  [WordClass.Edge]: [1, 0.6, 1.5, 1],
  [WordClass.Determiner]: [3, 0.02, 2, 0.1],
  [WordClass.Subject]: [0.05, 8, 0.1, 1],
  [WordClass.Object]: [0.3, 1, 1, 3],
  [WordClass.Preposition]: [3, 0.3, 1.5, 0.2],
  [WordClass.Infinitive]: [0.5, 5, 0.3, 0.3],
  [WordClass.Auxiliary]: [0.1, 8, 0.2, 1],
  [WordClass.Copula]: [0.3, 0.4, 5, 1],
  [WordClass.Degree]: [0.05, 0.2, 5, 3],
  [WordClass.Noun]: [1, 2, 0.6, 1],
  [WordClass.Verb]: [1, 0.3, 1, 2],
  [WordClass.Adjective]: [4, 0.1, 0.8, 0.2],
  [WordClass.Adverb]: [0.2, 2, 2, 1],
};

const BEFORE: Odds = {
  [WordClass.Other]: [1, 1, 1, 1],
  [WordClass.Edge]: [1.5, 0.6, 1, 1],
  [WordClass.Determiner]: [0.3, 4, 0.3, 0.6],
  [WordClass.Subject]: [1, 1, 1, 1],
  [WordClass.Object]: [0.2, 6, 0.1, 0.3],
  [WordClass.Preposition]: [1.5, 1, 0.7, 0.7],
  [WordClass.Infinitive]: [1, 1.2, 1, 0.6],
  [WordClass.Auxiliary]: [3, 0.3, 0.2, 0.5],
  [WordClass.Copula]: [3, 0.2, 0.2, 0.3],
  [WordClass.Degree]: [0.8, 2, 0.4, 0.6],
  [WordClass.Noun]: [0.6, 1, 3, 0.3],
  [WordClass.Verb]: [1.5, 0.5, 0.6, 2],
  [WordClass.Adjective]: [0.4, 1, 1, 3],
  [WordClass.Adverb]: [1, 2, 0.5, 1],
};

const COLUMNS: Record<PartOfSpeech, number> = { n: 0, v: 1, a: 2, r: 3 };

/** The likeliest sense of the word at `index`, from how often it has each part of speech and from its neighbours. */
export function senseAt(terms: readonly Term[], index: number): Sense {
  const { senses } = terms[index];
  if (senses.length === 1) return senses[0];
  let before = terms[index - 1].wordClass;
  const after = terms[index + 1].wordClass;
  // In "a fine." nothing is left for an adjective to describe.
  const endsNounPhrase =
    before === WordClass.Determiner && (after === WordClass.Edge || after === WordClass.Preposition);
  if (before === WordClass.Degree && index > 1 && terms[index - 2].wordClass === WordClass.Subject)
    before = WordClass.Subject;
  let best = senses[0];
  let bestOdds = 0;
  for (const sense of senses) {
    let odds = sense.share + 0.02;
    if (sense.pos) odds *= AFTER[before][COLUMNS[sense.pos]] * BEFORE[after][COLUMNS[sense.pos]];
    if (endsNounPhrase && sense.pos === "n" && isIndefinite(terms[index - 1])) odds *= 30;
    if (odds > bestOdds) {
      best = sense;
      bestOdds = odds;
    }
  }
  return best;
}

function isIndefinite({ keys }: Term): boolean {
  return keys.includes("@indefinite");
}

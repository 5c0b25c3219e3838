import { Trait, WordClass } from "../terms/roles";
import { Part, type Leaning } from "../terms/sense";
import { COMMA } from "../scan/signs";
import type { Tokens } from "../scan/tokens";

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
  [WordClass.Copula]: [0.15, 0.4, 6, 1],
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

/** WordNet's counts are small, so a sense that it never saw still has a chance. */
const LEAST_SHARE = 0.02;
const PARTS = Part.Unspecified + 1;

/** As one flat table, with even odds for a word of no known part of speech. */
function flatten(odds: Odds): Float32Array {
  return Float32Array.from(Object.values(odds).flatMap((row) => [...row, 1]));
}

const ODDS_AFTER = flatten(AFTER);
const ODDS_BEFORE = flatten(BEFORE);

/** The likeliest sense of the word at `index`, from how often it has each part of speech and from its neighbours. */
export function senseAt(tokens: Tokens, index: number, into: Leaning): Leaning {
  const { table } = tokens;
  const first = table.firstSenseOf(tokens.ids[index]);
  const end = first + table.senseCountOf(tokens.ids[index]);
  if (end === first + 1) return table.copySense(first, into);
  let before = tokens.wordClass(index - 1);
  const after = tokens.wordClass(index + 1);
  if (before === WordClass.Degree && tokens.wordClass(index - 2) === WordClass.Subject) before = WordClass.Subject;
  // In "pay a fine." nothing is left for an adjective to describe.
  const endsNounPhrase =
    tokens.has(index - 1, Trait.Indefinite) &&
    (after === WordClass.Preposition || (after === WordClass.Edge && tokens.ids[index + 1] !== COMMA.id));
  let best = first;
  let bestOdds = 0;
  for (let sense = first; sense < end; sense++) {
    const part = table.partOf(sense);
    const fit = ODDS_AFTER[PARTS * before + part] * ODDS_BEFORE[PARTS * after + part];
    const odds = (table.shareOf(sense) + LEAST_SHARE) * (endsNounPhrase && part === Part.Noun ? 30 * fit : fit);
    if (odds > bestOdds) {
      best = sense;
      bestOdds = odds;
    }
  }
  return table.copySense(best, into);
}

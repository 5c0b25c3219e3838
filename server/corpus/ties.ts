import { type Company, NEAR_OPPOSED, PLACES, POLAR, surprise } from "./company";
import { type Conjunct, conjunctsAt } from "./conjunctions";
import type { Corpus } from "./corpus";
import type { KnownWords } from "./known-words";

/** One ground for a link from an unknown word to a term. A negative weight opposes the two. */
export interface Tie {
  readonly kind: "near" | "alike" | Conjunct["conjunction"];
  readonly term: number;
  readonly weight: number;
}

/** Which way a word leans, as 1, -1 or 0, and how sure that is, from 0 to 1. */
export interface WordLeaning {
  readonly sign: number;
  readonly sureness: number;
}

/** A word's ties, and what they say by themselves. */
export interface WordTies extends WordLeaning {
  readonly ties: readonly Tie[];
  /** How far they pull one way, from 0 to 1. */
  readonly agreement: number;
  /** Their pull once they are weighed, with what the rest of its company says: above 0 for praise. */
  readonly lean: number;
}

/** The neighbours weigh 1 in all, the words in like company this much, and each conjunct this much, up to 1 in all. */
const ALIKE_WEIGHT = 2;
const CONJUNCT_WEIGHT = 0.25;
/** The regression settles a word whose ties are in doubt, and seldom overrules them. */
const REGRESSION_WEIGHT = 0.06;
/** A neighbour that leans less than this counts for less. */
const CLEARLY_POLAR = 0.3;

/** We are sure of a word whose ties agree this well, and whose neighbours lean by this many standard deviations. */
const SURE_AGREEMENT = 0.2;
const SURE_DEVIATIONS = 2.8;
/** Chance alone often gives this many. */
const CHANCE_DEVIATIONS = 1.3;
/** The share of walks that follow a link where we are not sure at all: enough to lean, and too few for a mark. */
const LEAST_SHARE = 0.15;
/** The most that the losing side may pull, against the winning. */
const MOST_LOSING = 0.8;

interface Neighbour {
  readonly term: number;
  readonly count: number;
  readonly squares: number;
  /** Above 0 where it is found more often than by chance. */
  readonly surprise: number;
  readonly sign: 1 | -1;
}

export function heaviestFirst(a: { weight: number }, b: { weight: number }): number {
  return Math.abs(b.weight) - Math.abs(a.weight);
}

/** About `most` ties. */
export function tiesOf(
  unknown: number,
  corpus: Corpus,
  { company, likeness, regression }: KnownWords,
  most: number,
): WordTies {
  const { leanings } = company;
  const features = company.around(unknown);
  const neighbours = features.flatMap((one): Neighbour | [] => {
    const [term, place] = [Math.floor(one.feature / PLACES), one.feature % PLACES];
    if (place > NEAR_OPPOSED || !corpus.terms[term].reading) return [];
    return {
      term,
      count: one.count,
      squares: one.squares,
      surprise: surprise(one),
      sign: place === NEAR_OPPOSED ? -1 : 1,
    };
  });

  const alike = likeness.nearest(features, Math.floor(most / 2)).map((one): Tie => ({ kind: "alike", ...one }));
  const near = neighbours
    .filter((one) => one.surprise > 0)
    .map(({ term, sign, surprise }): Tie => ({
      kind: "near",
      term,
      weight: sign * surprise * Math.min(1, Math.abs(leanings[term]) / CLEARLY_POLAR),
    }))
    .sort(heaviestFirst)
    .slice(0, most - alike.length);
  const joined = Array.from(company.placesOf(unknown), (place) => conjunctsAt(corpus, place))
    .flat()
    .map(({ term, conjunction, opposite }): Tie => ({ kind: conjunction, term, weight: opposite ? -1 : 1 }));
  const ties = [
    ...scaled(near, 1),
    ...scaled(alike, ALIKE_WEIGHT),
    ...scaled(joined, Math.min(1, CONJUNCT_WEIGHT * joined.length)),
  ];

  const pull = ({ term, weight }: Tie) => weight * leanings[term];
  const net = sum(ties, pull);
  const agreement = net === 0 ? 0 : Math.abs(net) / sum(ties, (tie) => Math.abs(pull(tie)));
  const deviations = Math.max(0, Math.sign(net) * deviationsOf(neighbours, company) - CHANCE_DEVIATIONS);
  const sureness =
    Math.min(1, agreement / SURE_AGREEMENT) * Math.min(1, deviations / (SURE_DEVIATIONS - CHANCE_DEVIATIONS));
  const leaning = { sign: Math.sign(net), sureness };
  const lean = sum(weighed(ties, leaning, company), pull) + REGRESSION_WEIGHT * regression.leaningOf(features);
  return { ...leaning, ties, agreement, lean };
}

/**
 * The ties that make a word lean as it should, heaviest first. Their weights come to 1 where that is sure, and to less
 * where it is not. Any word has neighbours of both polarities: the surer we are, the more the losing side is noise.
 */
export function weighed(ties: readonly Tie[], { sign, sureness }: WordLeaning, { leanings }: Company): Tie[] {
  const pull = ({ term, weight }: Tie) => sign * weight * leanings[term];
  const [winning, losing] = [1, -1].map((side) => sum(ties, (tie) => Math.max(0, side * pull(tie))));
  const kept = Math.min(1 - sureness, losing === 0 ? 1 : (MOST_LOSING * winning) / losing);
  const sharpened = ties.map((tie) => (pull(tie) < 0 ? { ...tie, weight: tie.weight * kept } : tie));
  return scaled(sharpened, Math.max(LEAST_SHARE, sureness)).sort(heaviestFirst);
}

/** The rest of the corpus is taken to hold this many more polar words, evenly divided. */
const PRIOR_POLAR_WORDS = 100;

/** How far a word's polar neighbours lean beyond those of the rest of the corpus, in standard deviations. */
function deviationsOf(neighbours: readonly Neighbour[], { leanings, polarWords, totalLean }: Company): number {
  const polar = neighbours.filter(({ term }) => Math.abs(leanings[term]) > POLAR);
  const count = sum(polar, (one) => one.count);
  const lean = sum(polar, (one) => one.count * one.sign * leanings[one.term]);
  const usual = count >= polarWords ? 0 : (totalLean - lean) / (polarWords - count + PRIOR_POLAR_WORDS);
  return (lean - count * usual) / Math.sqrt(0.5 + sum(polar, (one) => one.squares * leanings[one.term] ** 2));
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

function scaled(ties: readonly Tie[], total: number): Tie[] {
  const present = sum(ties, ({ weight }) => Math.abs(weight));
  return ties.flatMap((tie) => (tie.weight === 0 ? [] : { ...tie, weight: (tie.weight * total) / present }));
}

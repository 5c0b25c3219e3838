import type { Link } from "../lexicon/link-file";
import { Company, type Feature, NEAR_OPPOSED, PLACES, POLAR, surprise } from "./company";
import { type Conjunct, conjunctsAt } from "./conjunctions";
import { type Corpus, STARTS_PASSAGE, type Term } from "./corpus";
import { Likeness } from "./likeness";
import { Pace } from "./pace";
import { MIN_PASSAGES, type Variant } from "./settings";

export interface MiningOptions {
  readonly variant: Variant;
  /** The paper's R. */
  readonly related: number;
  /** Mines only these words, though they be names. */
  readonly only?: ReadonlySet<string>;
}

/** One ground for a link. A negative weight opposes the two words. */
export interface Tie {
  readonly kind: "near" | "alike" | Conjunct["conjunction"];
  readonly term: Term;
  readonly weight: number;
}

export interface MinedWord {
  readonly word: string;
  readonly passages: number;
  readonly examples: readonly string[];
  /** Heaviest first. */
  readonly ties: readonly Tie[];
  readonly links: readonly Link[];
}

export interface Mined {
  /** Commonest first. */
  readonly words: readonly MinedWord[];
  /** The unknown words of which there is too little evidence, which stay unknown. */
  readonly rareWords: number;
}

/** A neighbour that leans less than this counts for less. */
const CLEARLY_POLAR = 0.3;
export const TUNE = { alike: 2, conj: 0.25, floor: 0.2, z: 4, part: 0.5 };

/** Links each unknown word of a corpus to the known words most related to it. */
export async function mine(corpus: Corpus, options: MiningOptions, pace = new Pace()): Promise<Mined> {
  const { terms, tokens } = corpus;
  const company = new Company(corpus, options.variant);
  const isWanted = (term: Term) => term.kind === "unknown" && (options.only?.has(term.spelling) ?? !isName(term));
  const unknown = terms.flatMap((term, number) =>
    isWanted(term) ? { number, passages: passagesAt(tokens, company.placesOf(number)) } : [],
  );
  const candidates = unknown.filter(({ passages }) => passages >= MIN_PASSAGES).sort((a, b) => b.passages - a.passages);

  const likeness = new Likeness(company);
  for (let term = 0; term < terms.length && candidates.length > 0; term++) {
    likeness.consider(term);
    if (pace.isDue) await pace.pause("Comparing words", (0.3 * term) / terms.length);
  }
  const words: MinedWord[] = [];
  for (const [index, { number, passages }] of candidates.entries()) {
    const { spelling: word, examples } = terms[number];
    const conjuncts = [...company.placesOf(number)].flatMap((place) => conjunctsAt(corpus, tokens, place));
    const ties = tiesOf(terms, company, likeness, company.around(number), conjuncts, options.related);
    const links = linksOf(word, ties, options.related);
    if (links.length > 0) words.push({ word, passages, examples, ties, links });
    if (pace.isDue)
      await pace.pause(`Linking word ${index + 1} of ${candidates.length}`, 0.3 + (0.7 * index) / candidates.length);
  }
  return { words, rareWords: unknown.length - words.length };
}

/** A name or an acronym is seldom in lower case, and a name often has a capital inside a sentence. */
function isName({ uses, lowerCase, capitalised }: Term): boolean {
  return 10 * lowerCase < uses || lowerCase < 2 * capitalised;
}

function passagesAt(tokens: Int32Array, places: Uint32Array): number {
  const startsAnother = (place: number, use: number) => {
    for (let at = place; use > 0 && at > places[use - 1]; at--) if (tokens[at] & STARTS_PASSAGE) return true;
    return use === 0;
  };
  return places.filter(startsAnother).length;
}

function tiesOf(
  terms: readonly Term[],
  company: Company,
  likeness: Likeness,
  features: readonly Feature[],
  conjuncts: readonly Conjunct[],
  most: number,
): Tie[] {
  const { leanings } = company;
  const neighbours = features.flatMap((one) => {
    const term = Math.floor(one.feature / PLACES);
    const place = one.feature % PLACES;
    return place <= NEAR_OPPOSED && terms[term].reading ? { ...one, term, sign: place === NEAR_OPPOSED ? -1 : 1 } : [];
  });
  const alike = likeness
    .nearest(features, Math.floor(most * TUNE.part))
    .map(({ term, weight }): Tie => ({ kind: "alike", term: terms[term], weight }));
  const near = neighbours
    .filter(({ count, expected }) => count > expected)
    .map((one): Tie => ({
      kind: "near",
      term: terms[one.term],
      weight: one.sign * surprise(one) * Math.min(1, Math.abs(leanings[one.term]) / CLEARLY_POLAR),
    }))
    .sort(heaviestFirst)
    .slice(0, most - alike.length);
  const joined = conjuncts.map(({ term, conjunction, opposite }): Tie => ({
    kind: conjunction,
    term: terms[term],
    weight: opposite ? -1 : 1,
  }));
  const ties = [
    ...scaled(near, 1),
    ...scaled(alike, TUNE.alike),
    ...scaled(joined, Math.min(1, TUNE.conj * joined.length)),
  ];

  // The lean of its polar neighbours, in standard deviations, says what share of walks should follow any link at all.
  let [lean, variance] = [0, 1];
  for (const { term, sign, count } of neighbours) {
    if (Math.abs(leanings[term]) <= POLAR) continue;
    lean += count * (sign * leanings[term] - company.usualLeaning);
    variance += count * leanings[term] ** 2;
  }
  const squaredDeviations = lean ** 2 / variance;
  return scaled(ties, Math.max(TUNE.floor, squaredDeviations / (squaredDeviations + TUNE.z))).sort(heaviestFirst);
}

function heaviestFirst(a: { weight: number }, b: { weight: number }): number {
  return Math.abs(b.weight) - Math.abs(a.weight);
}

function scaled(ties: readonly Tie[], total: number): Tie[] {
  const sum = ties.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
  return sum === 0 ? [] : ties.map((tie) => ({ ...tie, weight: (tie.weight * total) / sum }));
}

/** Lighter links change no verdict. */
const MIN_WEIGHT = 1e-4;

function linksOf(word: string, ties: readonly Tie[], most: number): Link[] {
  const weights = new Map<Term, number>();
  for (const { term, weight } of ties) weights.set(term, (weights.get(term) ?? 0) + weight);
  const from = { word };
  const links = [...weights].map(([{ spelling, reading }, weight]) => ({
    from,
    to: { word: spelling, pos: reading?.pos ?? undefined },
    weight: Number(weight.toPrecision(3)),
  }));
  return links
    .filter(({ weight }) => Math.abs(weight) >= MIN_WEIGHT)
    .sort(heaviestFirst)
    .slice(0, most);
}

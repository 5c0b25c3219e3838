import { firstWhere } from "../common/first-where";
import { DEFAULT_STEPS } from "../walk/verdict";
import { type Corpus, OPPOSITE, STARTS_PASSAGE, STARTS_SENTENCE, TERM_SHIFT } from "./corpus";
import type { Variant } from "./settings";

/** The paper's d: the words on each side that count, in the proximity variant. */
const WINDOW = 15;
/** A word this far off counts half as much as one right beside. */
const HALF_DISTANCE = 8;
/** The most words in a text of the social variant, which is about 280 characters. */
const SHORT_POST = 55;
/** More uses of a word than this add nothing but time, so they are sampled evenly. */
const MOST_USES = 1000;
/** What is expected of a small corpus leans on ordinary English, which counts as this many words. */
const PRIOR_WORDS = 10_000;
/** A word that leans more than this is polar. */
export const POLAR = 0.2;

/** A feature is a term's number times `PLACES`, plus where it stood. */
export const PLACES = 4;
export const [NEAR, NEAR_OPPOSED, JUST_BEFORE, JUST_AFTER] = [0, 1, 2, 3];

/** Something found around a word, with how often chance would put it there. */
export interface Feature {
  readonly feature: number;
  /** Each sighting has a weight: this is their sum, and `squares` the sum of their squares. */
  readonly count: number;
  readonly squares: number;
  readonly expected: number;
}

/** How much more often than by chance, as a logarithm that small counts keep near 0. */
export function surprise({ count, expected }: Feature): number {
  return Math.log((count + 1) / (expected + 1));
}

/** The company that each word of a corpus keeps (section 5.1 of the paper). */
export class Company {
  /** For each term, from 1 for a strong positive seed to -1. */
  readonly leanings: Float32Array;
  /** How many of the words are polar, and the sum of their leanings. */
  polarWords = 0;
  totalLean = 0;
  private readonly tokens: Int32Array;
  private readonly textStarts: readonly number[];
  /** The places of term `i` are `places[firstPlace[i]]` and on. */
  private readonly firstPlace: Uint32Array;
  private readonly places: Uint32Array;
  private readonly opposedCounts: Uint32Array;
  /** The share of ordinary English that each term makes up, by Zipf's law. */
  private readonly usual: Float32Array;
  private readonly counts: Float32Array;
  private readonly squares: Float32Array;
  private readonly but: number;

  constructor(
    corpus: Corpus,
    private readonly variant: Variant,
  ) {
    const { terms, lexicon } = corpus;
    const steps = lexicon.overlay.steps ?? DEFAULT_STEPS;
    this.tokens = corpus.tokens;
    this.textStarts = corpus.textStarts;
    this.leanings = Float32Array.from(terms, ({ reading }) =>
      reading ? (reading.toNegative - reading.toPositive) / steps : 0,
    );
    this.usual = Float32Array.from(terms, ({ name }) => 0.1 / lexicon.rankOf(name.word));
    this.counts = new Float32Array(PLACES * terms.length);
    this.squares = new Float32Array(PLACES * terms.length);
    this.but = terms.findIndex(({ name, kind }) => name.word === "but" && kind === "other");
    this.opposedCounts = new Uint32Array(terms.length);
    this.firstPlace = new Uint32Array(terms.length + 1);
    this.forEachToken((token) => {
      this.firstPlace[(token >> TERM_SHIFT) + 1]++;
      this.opposedCounts[token >> TERM_SHIFT] += token & OPPOSITE;
    });
    for (let term = 0; term < terms.length; term++) this.firstPlace[term + 1] += this.firstPlace[term];
    const next = this.firstPlace.slice();
    this.places = new Uint32Array(this.firstPlace[terms.length]);
    this.forEachToken((token, place) => (this.places[next[token >> TERM_SHIFT]++] = place));

    this.leanings.forEach((leaning, term) => {
      if (Math.abs(leaning) <= POLAR) return;
      this.totalLean += leaning * (this.countOf(PLACES * term + NEAR) - this.countOf(PLACES * term + NEAR_OPPOSED));
      this.polarWords += this.placesOf(term).length;
    });
  }

  /** Where a term is used, in the texts that the variant reads. */
  placesOf(term: number): Uint32Array {
    return this.places.subarray(this.firstPlace[term], this.firstPlace[term + 1]);
  }

  /** All that is found around a term. A polar word is opposed to it by a negation of either, or a "but" between. */
  around(term: number): Feature[] {
    const { tokens, counts, squares, leanings } = this;
    const found: number[] = [];
    const add = (feature: number, weight: number) => {
      if (counts[feature] === 0) found.push(feature);
      counts[feature] += weight;
      squares[feature] += weight * weight;
    };
    const places = this.placesOf(term);
    const stride = Math.ceil(places.length / MOST_USES);
    let [uses, total] = [0, 0];
    for (let use = 0; use < places.length; use += stride, uses++) {
      const place = places[use];
      const [start, end] = this.variant === "proximity" ? this.passageAt(place, WINDOW) : this.textAt(place);
      const [near, far] = this.variant === "document" ? this.passageAt(place, end - start) : [start, end];
      for (let step = -1; step <= 1; step += 2) {
        let contrasted = 0;
        for (let at = place + step; at >= start && at < end; at += step) {
          if (tokens[step > 0 ? at : at + 1] & STARTS_SENTENCE) contrasted = 0;
          const other = tokens[at] >> TERM_SHIFT;
          if (other === term) continue;
          if (other === this.but) contrasted ^= 1;
          if (at === place + step) add(PLACES * other + (step < 0 ? JUST_BEFORE : JUST_AFTER), 1);
          const opposed =
            Math.abs(leanings[other]) > POLAR ? ((tokens[at] ^ tokens[place]) & OPPOSITE) ^ contrasted : 0;
          // The word's own paragraph is normalised by its own length, or a long document would drown it.
          const length = at >= near && at < far ? far - near : end - start;
          const share = this.variant === "document" ? Math.min(2, WINDOW / length) : 1;
          const weight = (2 * share) / (1 + Math.abs(at - place) / HALF_DISTANCE);
          add(PLACES * other + (opposed ? NEAR_OPPOSED : NEAR), weight);
          total += weight;
        }
      }
    }

    const elsewhere = Math.max(0, this.places.length - total) + PRIOR_WORDS;
    return found.map((feature) => {
      const count = counts[feature];
      const prior = PRIOR_WORDS * this.usual[Math.floor(feature / PLACES)];
      const chance = (Math.max(0, this.countOf(feature) - count) + prior) / elsewhere;
      const expected = chance * (feature % PLACES >= JUST_BEFORE ? uses : total);
      const result = { feature, count, squares: squares[feature], expected };
      counts[feature] = squares[feature] = 0;
      return result;
    });
  }

  private countOf(feature: number): number {
    const term = Math.floor(feature / PLACES);
    const all = this.firstPlace[term + 1] - this.firstPlace[term];
    if (feature % PLACES >= JUST_BEFORE || Math.abs(this.leanings[term]) <= POLAR) return all;
    return feature % PLACES === NEAR_OPPOSED ? this.opposedCounts[term] : all - this.opposedCounts[term];
  }

  /** The passage that holds a place, as far as `reach` tokens each way. */
  private passageAt(place: number, reach: number): [number, number] {
    const { tokens } = this;
    let [start, end] = [place, place + 1];
    while (place - start < reach && !(tokens[start] & STARTS_PASSAGE)) start--;
    while (end - place <= reach && end < tokens.length && !(tokens[end] & STARTS_PASSAGE)) end++;
    return [start, end];
  }

  private textAt(place: number): [number, number] {
    const { textStarts } = this;
    const next = firstWhere(textStarts.length - 1, (text) => textStarts[text] > place);
    return [textStarts[next - 1], textStarts[next]];
  }

  private forEachToken(visit: (token: number, place: number) => unknown): void {
    const { tokens, textStarts } = this;
    for (let text = 0; text + 1 < textStarts.length; text++) {
      if (this.variant === "social" && textStarts[text + 1] - textStarts[text] > SHORT_POST) continue;
      for (let place = textStarts[text]; place < textStarts[text + 1]; place++) visit(tokens[place], place);
    }
  }
}

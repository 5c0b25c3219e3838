import type { Gist } from "../answers/reading";
import { dot, unit } from "../answers/vectors";
import type { ThemeProfile } from "./profiles";

/** The scores at which a clause is likely to be on a theme, and clearly on it. */
export const LIKELY_MATCH = 0.26;
export const CLEAR_MATCH = 0.43;
/** Without a vector the words count for more, so that the same thresholds serve. */
const WORDS_WEIGHT = { besideVector: 0.6, alone: 1.8 };

/** Scores a clause against each of some profiles, by its vector and by its words. */
export class Matcher {
  /** For each term, the profiles that have it and its weight in each. One that many share tells them apart less. */
  private readonly uses = new Map<number, [profile: number, weight: number][]>();
  private readonly overlaps = new Map<number, number>();

  constructor(private readonly profiles: readonly ThemeProfile[]) {
    for (const [place, { terms }] of profiles.entries())
      for (const [term, weight] of terms) this.uses.set(term, [...(this.uses.get(term) ?? []), [place, weight]]);
    for (const uses of this.uses.values()) {
      const total = uses.reduce((sum, [, weight]) => sum + weight, 0);
      for (const use of uses) use[1] *= Math.sqrt(use[1] / total);
    }
  }

  scoresOf({ vector, terms }: Gist): Float64Array {
    const scores = new Float64Array(this.profiles.length);
    const scale = (vector ? WORDS_WEIGHT.besideVector : WORDS_WEIGHT.alone) / Math.sqrt(terms.length + 1);
    for (const term of terms) for (const [place, weight] of this.uses.get(term) ?? []) scores[place] += scale * weight;
    if (!vector) return scores;
    const scaled = unit(vector);
    this.profiles.forEach(({ direction }, place) => (scores[place] += direction ? dot(scaled, direction) : 0));
    return scores;
  }

  /** How much of a match with one profile would come with any match with the other, from 0 to 1. */
  overlapOf(first: number, second: number): number {
    const key = first * this.profiles.length + second;
    let overlap = this.overlaps.get(key);
    if (overlap === undefined) {
      const [a, b] = [this.profiles[first], this.profiles[second]];
      const shared =
        [...a.terms.keys()].filter((term) => b.terms.has(term)).length / (Math.sqrt(a.terms.size * b.terms.size) || 1);
      this.overlaps.set(
        key,
        (overlap = Math.max(shared, a.direction && b.direction ? dot(a.direction, b.direction) : 0)),
      );
    }
    return overlap;
  }
}

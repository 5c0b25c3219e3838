import type { Label } from "../../walk/verdict";
import { isTone, type JudgedAnswer, type Theme } from "../judged";
import type { Slice } from "./figures";
import type { Fourfold } from "./significance";

/** Counts come in threes, one for each tone: first of the answers, and then of each theme's mentions. */
const [POSITIVE, NEUTRAL, NEGATIVE] = [0, 1, 2];
const offsetOf = (theme: number | undefined) => (theme === undefined ? 0 : 3 * (theme + 1));
const placeOf = (tone: Label) => (tone === "positive" ? POSITIVE : tone === "neutral" ? NEUTRAL : NEGATIVE);

/**
 * One question's answers, counted by the parts of a facet. They are also counted within strata, such as the question
 * that each row was asked, so that a difference can be tested like with like.
 */
export class CrossTable {
  private readonly strata = new Map<number, Map<number, Uint32Array>>();
  private readonly offsets: ReadonlyMap<string, number>;

  constructor(
    readonly names: readonly string[],
    private readonly themes: readonly Theme[],
  ) {
    this.offsets = new Map(themes.map(({ name }, place) => [name, offsetOf(place)]));
  }

  add({ label, themes }: JudgedAnswer, part: number, stratum: number): void {
    if (part < 0 || !isTone(label)) return;
    let parts = this.strata.get(stratum);
    if (!parts) this.strata.set(stratum, (parts = new Map<number, Uint32Array>()));
    let counts = parts.get(part);
    if (!counts) parts.set(part, (counts = new Uint32Array(offsetOf(this.themes.length))));
    counts[placeOf(label)]++;
    for (const { theme, tone } of themes) {
      const offset = this.offsets.get(theme);
      if (offset !== undefined) counts[offset + placeOf(tone)]++;
    }
  }

  /** One for each part, with the strata added up. */
  slices(): Slice[] {
    const totals = this.names.map(() => new Uint32Array(offsetOf(this.themes.length)));
    for (const parts of this.strata.values()) {
      for (const [part, counts] of parts) counts.forEach((count, at) => (totals[part][at] += count));
    }
    return totals.map((counts, part) => {
      const tonesAt = (at: number) => ({
        positive: counts[at + POSITIVE],
        neutral: counts[at + NEUTRAL],
        negative: counts[at + NEGATIVE],
      });
      return {
        name: this.names[part],
        counts: tonesAt(0),
        themes: this.themes.map((_, theme) => tonesAt(offsetOf(theme))),
      };
    });
  }

  /** For each stratum, the complaints in a run of parts and in the others: about one theme, or negative at all. */
  compare(from: number, to: number, theme: number | undefined): Fourfold[] {
    return [...this.strata.values()].map((parts) => {
      const [here, rest] = [0, 1].map(() => ({ count: 0, of: 0 }));
      for (const [part, counts] of parts) {
        const side = part >= from && part <= to ? here : rest;
        side.of += counts[POSITIVE] + counts[NEUTRAL] + counts[NEGATIVE];
        side.count += counts[offsetOf(theme) + NEGATIVE];
      }
      return { here, rest };
    });
  }
}

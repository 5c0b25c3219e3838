import { isTone, type JudgedAnswer, type Theme } from "../judged";
import { noTones, type Slice } from "./figures";
import type { Fourfold } from "./significance";

/** Where a stratum's counts for one part hold its answers, its negative ones, and each theme's complaints. */
const [ANSWERS, NEGATIVE, COMPLAINTS] = [0, 1, 2];

/**
 * One question's answers, counted by the parts of a facet. They are also counted within strata, such as the question
 * that each row was asked, so that a difference can be tested like with like.
 */
export class CrossTable {
  readonly slices: readonly Slice[];
  private readonly strata = new Map<string, Map<number, Uint32Array>>();
  private readonly places: ReadonlyMap<string, number>;

  constructor(names: readonly string[], themes: readonly Theme[]) {
    this.slices = names.map((name) => ({ name, counts: noTones(), themes: themes.map(noTones) }));
    this.places = new Map(themes.map(({ name }, place) => [name, place]));
  }

  add({ label, themes }: JudgedAnswer, part: number, stratum: string): void {
    if (part < 0 || !isTone(label)) return;
    let parts = this.strata.get(stratum);
    if (!parts) this.strata.set(stratum, (parts = new Map<number, Uint32Array>()));
    let counts = parts.get(part);
    if (!counts) parts.set(part, (counts = new Uint32Array(COMPLAINTS + this.places.size)));
    this.slices[part].counts[label]++;
    counts[ANSWERS]++;
    if (label === "negative") counts[NEGATIVE]++;
    for (const { theme, tone } of themes) {
      const place = this.places.get(theme);
      if (place === undefined) continue;
      this.slices[part].themes[place][tone]++;
      if (tone === "negative") counts[COMPLAINTS + place]++;
    }
  }

  /** For each stratum, the complaints in a run of parts and in the others: about one theme, or negative at all. */
  compare(from: number, to: number, theme: number | undefined): Fourfold[] {
    return [...this.strata.values()].map((parts) => {
      const [here, rest] = [0, 1].map(() => ({ count: 0, of: 0 }));
      for (const [part, counts] of parts) {
        const side = part >= from && part <= to ? here : rest;
        side.of += counts[ANSWERS];
        side.count += counts[theme === undefined ? NEGATIVE : COMPLAINTS + theme];
      }
      return { here, rest };
    });
  }
}

import { isLeftover } from "../facets/groups";
import { LOW } from "../facets/ratings";
import type { CrossTable } from "./cross-table";
import {
  type Difference,
  fractionOf,
  judgedIn,
  LEAST_GROUP,
  type PeriodSlice,
  pooled,
  shareIn,
  type Slice,
  type ThemeFigures,
} from "./figures";
import { fisherP, stratifiedP } from "./significance";

/** The chance that a survey with no real differences is said to have any. */
const FALSE_ALARMS = 0.05;

/** A difference that is yet to be believed. */
export interface Trial extends Difference {
  /** The test again within strata. It takes longer, so it is made only where the first has passed. */
  likeWithLikeP(): number;
}

/** Each group against all the others. Of two groups, that is one comparison. */
export function groupTrials(table: CrossTable, groups: readonly Slice[], themes: readonly ThemeFigures[]): Trial[] {
  const named = groups.filter(({ name }) => !isLeftover(name));
  return (groups.length === 2 ? named.slice(0, 1) : named).flatMap((group) => {
    const [place, part] = [groups.indexOf(group), table.names.indexOf(group.name)];
    return trialsOf("groups", groups, [place, place], themes, (theme) => table.compare(part, part, theme));
  });
}

/** The later half of the answers against the earlier, and the last period against all before it. */
export function periodTrials(
  table: CrossTable,
  periods: readonly PeriodSlice[],
  themes: readonly ThemeFigures[],
): Trial[] {
  const last = periods.length - 1;
  if (last < 1) return [];
  const sizes = periods.map(({ counts }) => judgedIn(counts));
  const imbalance = sizes.map((_, cut) =>
    Math.abs(sizes.reduce((sum, size, at) => sum + (at < cut ? size : -size), 0)),
  );
  const half = imbalance.indexOf(Math.min(...imbalance.slice(1)), 1);
  return [...new Set([half, last])].flatMap((from) =>
    trialsOf("periods", periods, [from, last], themes, (theme) => table.compare(periods[from].from, Infinity, theme)),
  );
}

/** That negative answers go with low ratings is no finding, so only themes are tried. */
export function ratingTrials(table: CrossTable, ratings: readonly Slice[], themes: readonly ThemeFigures[]): Trial[] {
  const trials = trialsOf("ratings", ratings, [LOW, LOW], themes, (theme) => table.compare(LOW, LOW, theme));
  return trials.filter(({ theme }) => theme !== undefined);
}

/** Those that pass both tests, with Bonferroni's correction for all `tests` of the survey. The surest come first. */
export function differencesAmong(trials: readonly Trial[], tests: number): Difference[] {
  const bar = FALSE_ALARMS / tests;
  return trials
    .filter((trial) => trial.p <= bar && trial.likeWithLikeP() <= bar)
    .map(({ facet, theme, from, to, here, rest, p }) => ({ facet, theme, from, to, here, rest, p }))
    .sort((a, b) => a.p - b.p);
}

function trialsOf(
  facet: Difference["facet"],
  slices: readonly Slice[],
  [from, to]: readonly [number, number],
  themes: readonly ThemeFigures[],
  strataOf: (theme: number | undefined) => ReturnType<CrossTable["compare"]>,
): Trial[] {
  if (slices.length < 2) return [];
  const inside = pooled("", slices.slice(from, to + 1));
  const outside = pooled("", slices.toSpliced(from, to + 1 - from));
  if (Math.min(judgedIn(inside.counts), judgedIn(outside.counts)) < LEAST_GROUP) return [];
  return [undefined, ...themes.keys()].flatMap((theme) => {
    const [here, rest] = [inside, outside].map((side) => shareIn(side, "negative", theme));
    if (here.count + rest.count < LEAST_GROUP) return [];
    const likeWithLikeP = () => stratifiedP(strataOf(theme), Math.sign(fractionOf(here) - fractionOf(rest)));
    const name = theme === undefined ? undefined : themes[theme].name;
    return { facet, theme: name, from, to, here, rest, p: fisherP({ here, rest }), likeWithLikeP };
  });
}

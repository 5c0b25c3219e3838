import { formatShare } from "../../common/wording";
import type { Label } from "../../walk/verdict";
import type { ActionFlag, AnswerLabel, JudgedSurvey, QuestionReading, Theme } from "../judged";

export const TONES = ["positive", "neutral", "negative"] as const satisfies readonly Label[];

/** The fewest answers that make a group: no smaller one is tested, or shown in a report. */
export const LEAST_GROUP = 5;
const Z_95 = 1.959964;

export interface Share {
  readonly count: number;
  readonly of: number;
}

export type ToneCounts = Record<Label, number>;

/** Mixed answers also count under their label. */
export type LabelCounts = Record<AnswerLabel | "mixed", number>;

/** The answers with a tone that one group, period or kind of rating gave to a question. */
export interface Slice {
  readonly name: string;
  readonly counts: ToneCounts;
  /** For each of the question's themes, the answers that speak of it in each tone. */
  readonly themes: readonly ToneCounts[];
}

export interface PeriodSlice extends Slice {
  /** The first and last of the study's periods that it covers. One with too few answers joins its neighbour. */
  readonly from: number;
  readonly to: number;
  readonly isEarlierExport?: boolean;
}

export interface ThemeFigures extends Theme, ToneCounts {}

/** A difference in complaints that passed its test. */
export interface Difference {
  readonly facet: "groups" | "periods" | "ratings";
  /** Without one, it is in negative answers of any theme. */
  readonly theme?: string;
  /** The first and last slice that are set against the others: one group, the later periods, or the low ratings. */
  readonly from: number;
  readonly to: number;
  readonly here: Share;
  readonly rest: Share;
  /** Before correction. */
  readonly p: number;
}

export interface QuestionFindings {
  /** The column's name, and its question. */
  readonly name: string;
  readonly title: string;
  readonly readings: readonly QuestionReading[];
  readonly counts: LabelCounts;
  /** Most complaints first. */
  readonly themes: readonly ThemeFigures[];
  /** The negative answers that have no theme. */
  readonly unthemed: number;
  /** The answers with a tone in a language that the sentence model does not read. */
  readonly foreign: number;
  readonly groups: readonly Slice[];
  readonly periods: readonly PeriodSlice[];
  /** The low ratings and the rest, or neither. */
  readonly ratings: readonly Slice[];
  /** The surest first. */
  readonly differences: readonly Difference[];
  /** The answers that may need action today. Responses are counted from 1. */
  readonly urgent: readonly { readonly response: number; readonly kinds: readonly ActionFlag["kind"][] }[];
}

/** All that is said of a survey in figures. It is plain data, and holds no answer's text. */
export interface Findings extends Pick<
  JudgedSurvey,
  "stage" | "gamma" | "hasCodebook" | "responses" | "agreement" | "lostRulings"
> {
  readonly file: string;
  readonly sheet?: string;
  /** The questions of the columns that give groups, periods and ratings. */
  readonly by?: string;
  readonly date?: string;
  readonly rating?: string;
  /** The export that it is compared with. */
  readonly earlierFile?: string;
  readonly questions: readonly QuestionFindings[];
  /** How many differences were tested for, over all the questions. */
  readonly tests: number;
  readonly remarks: readonly string[];
}

/** The denominator of every share: the answers that were given a tone. */
export function judgedIn({ positive, neutral, negative }: ToneCounts): number {
  return positive + neutral + negative;
}

export function noTones(): ToneCounts {
  return { positive: 0, neutral: 0, negative: 0 };
}

/** The counts of several slices together. */
export function pooled(name: string, slices: readonly Slice[]): Slice {
  const sum = (parts: readonly ToneCounts[]) => {
    const total = noTones();
    for (const part of parts) for (const tone of TONES) total[tone] += part[tone];
    return total;
  };
  const themes = slices[0].themes.map((_, theme) => sum(slices.map((slice) => slice.themes[theme])));
  return { name, counts: sum(slices.map(({ counts }) => counts)), themes };
}

/** The share of a slice's answers that have a tone, or that speak of the theme at that place in that tone. */
export function shareIn({ counts, themes }: Slice, tone: Label | undefined, theme?: number): Share {
  const tones = theme === undefined ? counts : themes[theme];
  return { count: tone ? tones[tone] : judgedIn(tones), of: judgedIn(counts) };
}

export function fractionOf({ count, of }: Share): number {
  return of === 0 ? 0 : count / of;
}

/** Wilson's 95% score interval, which holds for small counts and for shares near 0 or 1. */
export function intervalOf({ count, of }: Share): readonly [number, number] {
  if (of === 0) return [0, 1];
  const middle = (count + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4)) / (of + Z_95 ** 2);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

/** Such as "31%" or, for a small share of many answers, "2.4%". */
export function percentOf(share: Share): string {
  const percent = 100 * fractionOf(share);
  return isFine(share) && percent >= 0.05 ? `${percent.toFixed(1)}%` : formatShare(share.count, share.of);
}

/** Such as "27–35%". */
export function rangeOf(share: Share): string {
  const [low, high] = intervalOf(share).map((end) => (100 * end).toFixed(isFine(share) || share.of >= 5000 ? 1 : 0));
  return `${low}–${high}%`;
}

/** Whole numbers would hide real differences. */
function isFine(share: Share): boolean {
  return share.of >= 200 && fractionOf(share) < 0.0995;
}

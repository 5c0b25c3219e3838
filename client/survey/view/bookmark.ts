import type {
  AnswerFilter,
  AnswerOrder,
  AnswerQuery,
  Overview,
  QuestionFindings,
  ReviewChoices,
} from "../../../server/protocol/survey";
import { periodFilter } from "../../../server/protocol/survey-page";

export type Tab = "findings" | "themes" | "groups" | "time" | "ratings" | "reading" | "answers";

/** Where the analyst is. The editor keeps it, so that a window that is opened again goes on from there. */
export interface Bookmark {
  readonly choices: ReviewChoices;
  readonly tab: Exclude<Tab, "answers">;
  /** In a narrow view, the answers cover the tab. */
  readonly showsAnswers: boolean;
  /** The column's name, which stays the same when columns are moved. */
  readonly question?: string;
  readonly filter: AnswerFilter;
  readonly search: string;
  /** By default the least sure come first or, in a theme, the most typical. */
  readonly order?: AnswerOrder;
  readonly index: number;
}

export const START: Bookmark = { choices: {}, tab: "findings", showsAnswers: false, filter: {}, search: "", index: 0 };

export function questionAt({ question }: Bookmark, overview: Overview | undefined): QuestionFindings | undefined {
  const questions = overview?.findings.questions;
  return questions?.find(({ name }) => name === question) ?? questions?.[0];
}

export function queryAt({ filter, search, order }: Bookmark, { name }: QuestionFindings): AnswerQuery {
  return { ...filter, question: name, search, order: order ?? (filter.theme ? "typical" : "unsure") };
}

/** The filter, less any theme, group, period or rating that the question does not have. */
export function livingFilter(
  filter: AnswerFilter,
  { themes, groups, periods, ratings }: QuestionFindings,
): AnswerFilter {
  const { theme, group, period, isEarlierExport, isLowRated } = filter;
  const run = periods.filter(({ from, to }) => period && from >= period.from && to <= period.to);
  const hasPeriod = run.length > 0 && periodFilter(run).period.name === period?.name;
  return {
    ...filter,
    theme: theme === null || themes.some(({ name }) => name === theme) ? theme : undefined,
    group: groups.some(({ name }) => name === group) ? group : undefined,
    period: hasPeriod ? period : undefined,
    isEarlierExport: hasPeriod ? isEarlierExport : undefined,
    isLowRated: ratings.length > 0 ? isLowRated : undefined,
  };
}

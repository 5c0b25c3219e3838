import { LOW } from "../facets/ratings";
import { type AnswerLabel, isTone, type JudgedAnswer } from "../judged";
import { earlierAnswers } from "./findings";
import type { Study } from "./study";

/** The answers that a figure counts. Blanks and non-answers are among them only when they are asked for. */
export interface AnswerFilter {
  /** With a theme, a tone is that of the clause about the theme. */
  readonly label?: AnswerLabel | "mixed";
  /** With `null`, the answers that have none. */
  readonly theme?: string | null;
  readonly group?: string;
  /** A run of the study's periods. */
  readonly period?: { readonly name: string; readonly from: number; readonly to: number };
  readonly isEarlierExport?: boolean;
  readonly isLowRated?: boolean;
  readonly isUrgent?: boolean;
  readonly isCorrected?: boolean;
}

export type AnswerOrder = "unsure" | "typical" | "negative" | "positive" | "file";

export interface AnswerQuery extends AnswerFilter {
  /** The name of the column. */
  readonly question: string;
  /** Words that must all occur. */
  readonly search?: string;
  readonly order: AnswerOrder;
}

const LABEL_RANKS = { negative: -4, neutral: 0, positive: 4 };
const LAST = 10;

/** Lower comes first. */
const RANKS: Record<Exclude<AnswerOrder, "file">, (answer: JudgedAnswer, theme: AnswerFilter["theme"]) => number> = {
  unsure: ({ label, by, confidence, score }) =>
    isTone(label) && by !== "analyst" ? (confidence ?? Math.abs(score)) : LAST,
  typical: ({ themes }, wanted) => -(themes.find(({ theme }) => !wanted || theme === wanted)?.typicality ?? -LAST),
  negative: ({ label, score }) => (isTone(label) ? LABEL_RANKS[label] + score : LAST),
  positive: ({ label, score }) => (isTone(label) ? -LABEL_RANKS[label] - score : LAST),
};

/** All the answers that a query chooses among, one for each response. */
export function answersAsked({ survey }: Study, { question, isEarlierExport }: AnswerQuery): readonly JudgedAnswer[] {
  const judged = survey.columns.find(({ column }) => survey.table.header.headings[column].name === question);
  return !judged ? [] : isEarlierExport ? earlierAnswers(survey, judged) : judged.answers;
}

/** The responses that match, counted from 0, in the order asked for. */
export function rowsMatching(study: Study, query: AnswerQuery): number[] {
  const answers = answersAsked(study, query);
  const [isWanted, isInPart] = [answerTest(query), responseTest(study, query)];
  const rows = [...answers.keys()].filter((row) => isInPart(row) && isWanted(answers[row]));
  if (query.order === "file") return rows;
  const [rankOf, ranks] = [RANKS[query.order], new Float64Array(answers.length)];
  for (const row of rows) ranks[row] = rankOf(answers[row], query.theme);
  return rows.sort((a, b) => ranks[a] - ranks[b]);
}

/** The label by which a filter with this theme knows an answer. */
export function labelUnder({ label, themes }: JudgedAnswer, wanted: AnswerFilter["theme"]): AnswerLabel {
  return themes.find(({ theme }) => theme === wanted)?.tone ?? label;
}

function answerTest({ label, theme, isUrgent, isCorrected, search = "" }: AnswerQuery) {
  const patterns = (search.normalize().match(/\S+/g) ?? []).map(
    (word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]"), "i"),
  );
  const wantsAll = label === "none" || label === "unsupported" || isUrgent || isCorrected || patterns.length > 0;
  return (answer: JudgedAnswer) =>
    (wantsAll || isTone(answer.label)) &&
    (!label || (label === "mixed" ? answer.mixed : labelUnder(answer, theme) === label)) &&
    (theme === undefined ||
      (theme === null ? answer.themes.length === 0 : answer.themes.some((one) => one.theme === theme))) &&
    (!isUrgent || answer.flags.length > 0) &&
    (!isCorrected || answer.by === "analyst") &&
    patterns.every((pattern) => pattern.test(answer.text.normalize()));
}

function responseTest({ groups, periods, ratings }: Study, { group, period, isLowRated }: AnswerFilter) {
  const part = group === undefined ? undefined : groups?.names.indexOf(group);
  return (row: number) =>
    (part === undefined || groups?.partOf(row) === part) &&
    (!period || !periods || (periods.partOf(row) >= period.from && periods.partOf(row) <= period.to)) &&
    (!isLowRated || ratings?.partOf(row) === LOW);
}

import { countOf } from "../../common/wording";
import type { Facet } from "../facets/facet";
import { isTone, type JudgedAnswer, type JudgedColumn, type JudgedSurvey, type JudgedTable } from "../judged";
import { CrossTable } from "./cross-table";
import { differencesAmong, groupTrials, periodTrials, ratingTrials, type Trial } from "./differences";
import {
  type Findings,
  judgedIn,
  type LabelCounts,
  LEAST_GROUP,
  type PeriodSlice,
  pooled,
  type QuestionFindings,
  type Slice,
  type ThemeFigures,
} from "./figures";
import type { Study } from "./study";

/** Among far larger periods, the share in one of fewer answers than this would swing the chart by chance. */
const STEADY_PERIOD = 30;
const EXPORTS = ["The earlier export", "This export"];

export function findingsOf(study: Study): Findings {
  const { survey, groups, periods, ratings } = study;
  const { table, stage, gamma, hasCodebook, responses, agreement, lostRulings, earlier } = survey;
  const counted = survey.columns.map((column) => countQuestion(study, column));
  const tests = counted.reduce((sum, { trials }) => sum + trials.length, 0);
  const questions = counted.map(({ figures, trials }) => ({
    ...figures,
    differences: differencesAmong(trials, tests),
  }));
  const unmatched = questions.filter((question) => earlier && question.periods.length === 0);
  return {
    ...{ file: baseName(table.file), sheet: table.sheet, responses, stage, gamma, hasCodebook, agreement, lostRulings },
    ...{ by: groups?.title, date: periods?.title, rating: ratings?.title },
    earlierFile: earlier && baseName(earlier.table.file),
    questions,
    tests,
    remarks: [
      ...study.remarks,
      ...unmatched.map(({ title }) => `The two exports do not both have answers to “${title}”.`),
    ],
  };
}

/** The earlier export's answers to the same question, wherever its column now stands. */
export function earlierAnswers(survey: JudgedSurvey, judged: JudgedColumn): readonly JudgedAnswer[] {
  const { earlier } = survey;
  if (!earlier) return [];
  const keyOf = ({ table }: JudgedTable, { column }: JudgedColumn) => {
    const { question, name } = table.header.headings[column];
    return (question || name).toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  };
  const same = earlier.columns.find((one) => keyOf(earlier, one) === keyOf(survey, judged));
  const isOnlyOne = earlier.columns.length === 1 && survey.columns.length === 1;
  return (same ?? (isOnlyOne ? earlier.columns[0] : undefined))?.answers ?? [];
}

function countQuestion(
  study: Study,
  judged: JudgedColumn,
): { figures: Omit<QuestionFindings, "differences">; trials: Trial[] } {
  const { survey } = study;
  const { answers, column, questions: readings } = judged;
  const { name, question } = survey.table.header.headings[column];
  const themes = themesIn(answers, survey);
  const asked = questionPlaces(answers, judged);
  const tableOf = (facet: Facet | undefined, within?: Facet) => {
    const table = new CrossTable(facet?.names ?? [], themes);
    const stratumOf = (row: number) => asked[row] + (within ? readings.length * (1 + within.partOf(row)) : 0);
    if (facet) answers.forEach((answer, row) => table.add(answer, facet.partOf(row), stratumOf(row)));
    return table;
  };
  const [byGroup, byRating] = [study.groups, study.ratings].map((facet) => tableOf(facet));
  const within = study.groups?.column === study.periods?.column ? undefined : study.groups;
  const byPeriod = survey.earlier
    ? exportTable(earlierAnswers(survey, judged), judged, themes)
    : tableOf(study.periods, within);
  const groups = byGroup.slices().filter(({ counts }) => judgedIn(counts) > 0);
  const periods = joinedPeriods(byPeriod.slices()).map((one) =>
    survey.earlier && one.to === 0 ? { ...one, isEarlierExport: true } : one,
  );
  const rated = byRating.slices();
  const ratings = rated.every(({ counts }) => judgedIn(counts) >= LEAST_GROUP) ? rated : [];
  return {
    figures: {
      name,
      title: titleOf(readings) || question || name,
      readings,
      themes,
      groups,
      periods,
      ratings,
      ...totalsOf(answers, survey),
    },
    trials: [
      ...groupTrials(byGroup, groups, themes),
      ...periodTrials(byPeriod, periods, themes),
      ...ratingTrials(byRating, ratings, themes),
    ],
  };
}

function titleOf(readings: JudgedColumn["questions"]): string | undefined {
  return readings.length > 1 ? `Answers to ${countOf(readings.length, "question")}` : readings.at(0)?.question;
}

function themesIn(answers: readonly JudgedAnswer[], { themes }: JudgedSurvey): ThemeFigures[] {
  const table = new CrossTable([""], themes);
  for (const answer of answers) table.add(answer, 0, 0);
  const [all] = table.slices();
  return themes
    .map(({ name, description }, place) => ({ name, description, ...all.themes[place] }))
    .sort((a, b) => b.negative - a.negative || b.positive - a.positive);
}

function totalsOf(answers: readonly JudgedAnswer[], { stage, modelLanguages }: JudgedSurvey) {
  const counts: LabelCounts = { positive: 0, neutral: 0, negative: 0, none: 0, unsupported: 0, mixed: 0 };
  const urgent: QuestionFindings["urgent"][number][] = [];
  let [unthemed, foreign] = [0, 0];
  answers.forEach(({ label, mixed, themes, flags, language }, row) => {
    counts[label]++;
    if (mixed && isTone(label)) counts.mixed++;
    if (label === "negative" && themes.length === 0) unthemed++;
    if (stage === "final" && isTone(label) && !modelLanguages.includes(language)) foreign++;
    if (flags.length > 0) urgent.push({ response: row + 1, kinds: [...new Set(flags.map(({ kind }) => kind))] });
  });
  return { counts, urgent, unthemed, foreign };
}

/** For each answer, the place of its question among the column's. A lone question may have been reworded. */
function questionPlaces(answers: readonly JudgedAnswer[], { questions }: JudgedColumn): Int32Array {
  const places = new Map(questions.map(({ question }, place) => [question, place]));
  const asked = new Int32Array(answers.length);
  if (questions.length > 1) answers.forEach(({ question }, row) => (asked[row] = places.get(question) ?? -1));
  return asked;
}

function exportTable(earlier: readonly JudgedAnswer[], judged: JudgedColumn, themes: readonly ThemeFigures[]) {
  const table = new CrossTable(EXPORTS, themes);
  [earlier, judged.answers].forEach((answers, part) => {
    const asked = questionPlaces(answers, judged);
    answers.forEach((answer, row) => table.add(answer, part, asked[row]));
  });
  return table;
}

/** A period with too few answers joins the next or, at the end, the one before. One period alone is none. */
function joinedPeriods(slices: readonly Slice[]): PeriodSlice[] {
  const mean = slices.reduce((sum, { counts }) => sum + judgedIn(counts), 0) / slices.length;
  const least = slices.length > 2 ? Math.max(LEAST_GROUP, Math.min(STEADY_PERIOD, mean / 4)) : LEAST_GROUP;
  const runs: { from: number; to: number; size: number }[] = [];
  slices.forEach(({ counts }, place) => {
    const [last, size] = [runs.at(-1), judgedIn(counts)];
    if (last && size > 0 && last.size < least) Object.assign(last, { to: place, size: last.size + size });
    else if (size > 0) runs.push({ from: place, to: place, size });
  });
  const last = runs.at(-1);
  if (last && runs.length > 1 && last.size < least) runs.splice(-2, 2, { ...runs[runs.length - 2], to: last.to });
  if (runs.length < 2) return [];
  return runs.map(({ from, to }) => {
    const name = from === to ? slices[from].name : `${slices[from].name} – ${slices[to].name}`;
    return { ...pooled(name, slices.slice(from, to + 1)), from, to };
  });
}

/** The folders above a file are nobody else's business. */
function baseName(file: string): string {
  return file.replace(/^.*[\\/]/s, "");
}

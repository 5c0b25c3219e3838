import { describeReading } from "../../formats/table/describe";
import type { TableReading } from "../../formats/table/reading";
import type { ColumnOption, Overview } from "../../protocol/survey";
import { quoted, typicalExcerpts } from "../../survey/findings/excerpts";
import { findingsOf } from "../../survey/findings/findings";
import type { Study } from "../../survey/findings/study";

const MOST_EXAMPLES = 4;

/** The part of an overview that follows from the survey alone. */
export function overviewOf(study: Study, reading: TableReading): Omit<Overview, "canUndo" | "isSaved" | "encodings"> {
  const { survey, groups, periods, ratings } = study;
  const findings = findingsOf(study);
  const examples = findings.questions.map(({ themes }, place) =>
    themes.slice(0, MOST_EXAMPLES).flatMap(({ name }) => {
      const [excerpt] = typicalExcerpts(survey.columns[place].answers, "negative", name);
      return excerpt ? { theme: name, quote: quoted(excerpt) } : [];
    }),
  );
  const inUse = {
    by: groups?.column,
    date: periods?.column,
    rating: ratings?.column,
    questionColumn: reading.questionColumn?.name,
  };
  const readingNotes = describeReading(reading).map(({ text }) => text);
  return { findings, examples, columns: columnOptions(study), inUse, reading, readingNotes };
}

function columnOptions({ survey, dated, rated }: Study): ColumnOption[] {
  const holdings = new Map<number, ColumnOption["holds"]>([
    ...rated.map(({ column }) => [column, "ratings"] as const),
    ...dated.map(({ column }) => [column, "dates"] as const),
    ...survey.columns.map(({ column }) => [column, "answers"] as const),
  ]);
  const { headings } = survey.table.header;
  return headings.map(({ name, question }, column) => ({ name, title: question || name, holds: holdings.get(column) }));
}

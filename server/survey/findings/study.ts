import type { Facet, OnRemark } from "../facets/facet";
import { groupsOf, likeliestGrouping } from "../facets/groups";
import { datesIn, periodsOf, seemsToDateResponses } from "../facets/periods";
import { holdsRatings, ratingsOf, seemsToRate } from "../facets/ratings";
import { type ColumnValues, columnValuesOf } from "../facets/values";
import type { JudgedSurvey } from "../judged";

/** The columns to set the answers against, by number. One that is not given is found; with `null`, there is none. */
export interface StudyColumns {
  readonly by?: number | null;
  readonly date?: number | null;
  readonly rating?: number | null;
}

/** A judged survey, with its responses sorted by what its other columns say. */
export interface Study {
  readonly survey: JudgedSurvey;
  readonly others: readonly ColumnValues[];
  /** Those of the other columns that hold dates, and ratings. */
  readonly dated: readonly ColumnValues[];
  readonly rated: readonly ColumnValues[];
  readonly groups?: Facet;
  readonly periods?: Facet;
  readonly ratings?: Facet;
  /** On how those columns were read. */
  readonly remarks: readonly string[];
  /** The command line's options that would settle them. */
  readonly advice: readonly string[];
}

interface StudyOptions {
  /** If it is of the same table and columns, the table is not read again. */
  readonly previous?: Study;
  /** Awaited between batches of rows. */
  readonly pause?: () => void | Promise<void>;
}

export async function studyOf(
  survey: JudgedSurvey,
  { by, date, rating }: StudyColumns = {},
  { previous, pause }: StudyOptions = {},
): Promise<Study> {
  const { others, dated, rated } = isOfSameColumns(previous, survey) ? previous : await otherColumnsOf(survey, pause);
  const [remarks, advice]: string[][] = [[], []];
  const remark: OnRemark = (text, cure) => {
    remarks.push(text);
    if (cure && !advice.includes(cure)) advice.push(cure);
  };
  const chosen = (column: number | null | undefined, found: ColumnValues | undefined) => {
    if (column === undefined || column === null) return column === null ? undefined : found;
    const values = others.find((one) => one.column === column);
    if (!values)
      remark(`“${survey.table.header.headings[column].name}” holds answers, so they are not compared by it.`);
    return values;
  };
  // What our own export added, such as a score, is no rating or group unless the analyst says so.
  const isOwn = ({ column }: ColumnValues) =>
    survey.table.kinds[column] === "export" || column === survey.questionColumn;
  const dates = survey.earlier ? undefined : chosen(date, dated.find(seemsToDateResponses));
  const scores = chosen(
    rating,
    rated.find((one) => seemsToRate(one) && !isOwn(one)),
  );
  const spare = others.filter((one) => ![...dated, scores].includes(one) && !isOwn(one));
  const grouping = chosen(by, likeliestGrouping(spare));
  const groups = grouping && groupsOf(grouping, remark);
  const periods = dates && periodsOf(dates, dates === grouping ? () => undefined : remark);
  const ratings = scores && ratingsOf(scores, survey, remark);
  return { survey, others, dated, rated, groups, periods, ratings, remarks, advice };
}

async function otherColumnsOf(survey: JudgedSurvey, pause: StudyOptions["pause"]) {
  const others = await columnValuesOf(survey, pause);
  return { others, dated: others.filter(datesIn), rated: others.filter(holdsRatings) };
}

function isOfSameColumns(study: Study | undefined, survey: JudgedSurvey): study is Study {
  const columnsOf = ({ columns }: JudgedSurvey) => columns.map(({ column }) => column).join();
  return study?.survey.table === survey.table && columnsOf(study.survey) === columnsOf(survey);
}

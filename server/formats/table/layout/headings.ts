import { countFilled, KIND_OF_ANSWER } from "./wording";

export interface Heading {
  /** Unique in its table. */
  readonly name: string;
  /** The question as it was asked: the name, unless the export gives both. */
  readonly question: string;
  /** All that the header says of the column. */
  readonly notes: string;
}

/** Qualtrics's third row. */
export const IMPORT_ID = /^\{\s*["']ImportId["']/;
/** The one column of a list, which has no header. */
export const LIST_HEADING: Heading = { name: "Answer", question: "", notes: "" };
const ENDS_A_QUESTION = /[?:؟]$/;

/** What a header's rows of tidy cells call each column. Names may repeat. */
export function headingsOf(rows: readonly (readonly string[])[], width: number): Heading[] {
  const [top = [], written] = rows.filter(
    (row, at) => !row.some((cell) => IMPORT_ID.test(cell)) && !(at > 0 && isUnits(row)),
  );
  // A heading that is merged down over both rows says nothing in the second.
  const hasGaps = written && countFilled(top) < countFilled(written);
  const second = hasGaps ? written.map((cell, column) => (cell === top[column] ? "" : cell)) : written;
  const parts =
    second &&
    (countFilled(second) < countFilled(top) || second.some((cell) => KIND_OF_ANSWER.test(cell)) || !second[0]);
  const groups = hasGaps && !parts;
  let group = "";
  return Array.from({ length: width }, (_, column) => {
    const [upper, lower] = [top[column] ?? "", second?.[column] ?? ""];
    group = upper || group;
    let [name, question] = [upper, lower || upper];
    if (groups) name = question;
    else if (parts && rows.length < 3)
      name = question = lower && !KIND_OF_ANSWER.test(lower) ? partName(group, lower) : upper;
    return { name: name || `Column ${column + 1}`, question, notes: rows.map((row) => row[column] ?? "").join(" ") };
  });
}

/** Such as "%" and "(minutes)", under the names of columns of numbers. */
export function isUnits(row: readonly string[]): boolean {
  return row.every((cell) => /^(?:[-%£$€]?|\([^()]{1,12}\)|\[[^[\]]{1,12}\])$/.test(cell));
}

export function withUniqueNames(headings: readonly Heading[]): Heading[] {
  const taken = new Map<string, number>();
  return headings.map((heading) => {
    const times = (taken.get(heading.name) ?? 0) + 1;
    taken.set(heading.name, times);
    return times > 1 ? { ...heading, name: `${heading.name} (${times})` } : heading;
  });
}

function partName(question: string, part: string): string {
  return question ? `${question}${ENDS_A_QUESTION.test(question) ? "" : ":"} ${part}` : part;
}

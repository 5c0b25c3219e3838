import { commonest, MOST_TITLE_ROWS } from "./dialect";
import { isEmptyRow, type Row } from "./rows";

export interface Heading {
  /** Unique in its table. */
  readonly name: string;
  /** The question as it was asked: the name, unless the export gives both. */
  readonly question: string;
  /** All that the header says of the column. */
  readonly notes: string;
}

export interface Header {
  readonly headings: readonly Heading[];
  /** The header's own rows. Empty where the file has none. */
  readonly rows: readonly Row[];
  /** How many rows come before the first response: titles, empty rows and the header. */
  readonly length: number;
}

const ROWS_COMPARED = 200;
/** SurveyMonkey's second row, under a question that has one column. */
const KIND_OF_ANSWER = /^(?:open-ended response|response)$/i;
/** Qualtrics's third row. */
const IMPORT_ID = /^\{\s*["']ImportId["']/;
const QUESTION_CODE = /^(?:Q|QID|V)\d[\w.#]*$/i;
/** A number, date or time. */
const VALUE = /^[-+£$€]?\d[\d\s.,:/T%Z+-]*(?:[AP]M)?(?: (?:GMT|UTC|[A-Z]{3,4})[-+\d:]*)?$/;
/** What stands in for a value that was not given. */
const NO_VALUE = /^(?:n[/.]?a\.?|#n\/a|nan|null|none|unknown|not (?:applicable|sure)|don['’]t know|[-–—.?]+)$/i;
const YEAR = /^(?:19|20)\d\d$/;
const ENDS_A_QUESTION = /[?:؟]$/;

type Cells = readonly string[];

/** Finds the header in the first rows of a table. */
export function headerOf(sample: readonly Row[]): Header {
  const rows = sample.filter((row) => !isEmptyRow(row)).slice(0, ROWS_COMPARED);
  const cells = rows.map((row) => row.cells.map(tidy));
  const usualWidth = commonest(cells.map((row) => row.length)) ?? 0;
  const first = countTitles(rows, cells, sample);
  let end = first;
  if (first < cells.length && !isResponse(cells[first], cells.slice(first + 1))) {
    end++;
    while (end < Math.min(first + 3, cells.length) && continuesHeader(cells, end)) end++;
  }
  const width = Math.max(end > first ? 0 : usualWidth, ...cells.slice(first, end).map((row) => row.length));
  return {
    headings: headingsOf(cells.slice(first, end), width),
    rows: rows.slice(first, end),
    length: first < rows.length ? sample.indexOf(rows[Math.max(first, end - 1)]) + Number(end > first) : sample.length,
  };
}

export function tidy(cell: string): string {
  return cell.normalize().replace(/\s+/g, " ").trim();
}

function filled(row: Cells): number {
  return row.filter(Boolean).length;
}

/** A title, or a note such as "Exported on", fills less of its row than the header does. */
function countTitles(rows: readonly Row[], cells: readonly Cells[], sample: readonly Row[]): number {
  const top = cells.slice(0, MOST_TITLE_ROWS);
  const fullest = Math.max(0, ...top.map(filled));
  let count = 0;
  for (const [index, row] of top.slice(0, -1).entries()) {
    const next = rows[index + 1].cells;
    const headsParts = next.some((cell) => KIND_OF_ANSWER.test(cell));
    const standsAlone = filled(row) === 1 && fullest > 1 && (row[0] !== "" || fullest > 2);
    const isNote = filled(row) <= 2 && filled(row) < fullest;
    // A cell that starts with a space is more likely the rest of an answer, cut at its comma, than a name.
    const nextNames =
      filled(top[index + 1]) > filled(row) && !next.some((cell) => VALUE.test(cell) || /^ \S/.test(cell));
    const hasGapAfter = sample[sample.indexOf(rows[index]) + 1] !== rows[index + 1];
    if (/^sep=/i.test(row[0]) || (standsAlone && !headsParts)) count = index + 1;
    else if (!isNote || headsParts) break;
    else if (nextNames && (hasGapAfter || row.length < next.length || row[0].endsWith(":"))) count = index + 1;
  }
  return count;
}

/** Whether the first row is already data, the file having no header. */
function isResponse(row: Cells, below: readonly Cells[]): boolean {
  if (row.length === 1)
    return (
      row[0].includes(" ") &&
      /[.!]$/.test(row[0]) &&
      !/^(?:please|tell (?:us|me)|describe|explain|share|enter)\b|\?/i.test(row[0])
    );
  const others = below.filter((other) => other.some((cell, column) => cell !== row[column]));
  const values = columnsOfValues(others).filter((column) => row[column]);
  // A year over a column of scores is its name.
  const isName = (column: number) =>
    YEAR.test(row[column]) && !others.some((other) => /^\d{4}/.test(other[column] ?? ""));
  if (values.length > 0) return values.every((column) => VALUE.test(row[column]) && !isName(column));
  return row.some((cell, column) => {
    const answers = others.map((other) => other[column]).filter(Boolean);
    return answers.filter((answer) => answer === cell).length > 1 && new Set(answers).size > 1;
  });
}

function continuesHeader(rows: readonly Cells[], index: number): boolean {
  const [above, row, next = []] = rows.slice(index - 1, index + 2);
  if ([...row, ...next].some((cell) => IMPORT_ID.test(cell))) return true;
  if (row.some((cell, column) => KIND_OF_ANSWER.test(cell) && cell !== next[column])) return true;
  const values = columnsOfValues(rows.slice(index + 1));
  // Under a blank, "N/A" may name one of a question's choices.
  const isAnswered = (column: number) =>
    VALUE.test(row[column] ?? "") || (above[column] && NO_VALUE.test(row[column] ?? ""));
  if (row.length === 1 || values.some(isAnswered)) return false;

  const letters = (cell = "") => cell.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const repeatsName = row.some((cell, column) => letters(cell) && letters(cell) === letters(above[column]));
  const underCodes = row.filter((_, column) => QUESTION_CODE.test(above[column] ?? ""));
  const asks = underCodes.filter((cell) => /[?؟]/.test(cell)).length > underCodes.length / 2;
  const namesValues = values.length > 0 && values.every((column) => row[column]?.length > 3);
  const fillsGap = row.some((cell, column) => column > 0 && cell && above[column] === "");
  // A statement to be rated has a gap beside it, for the next one.
  const hasAnswer = row.some((cell, column) => above[column] && above[column + 1] !== "" && isResponse([cell], []));
  return (
    (repeatsName && values.length > 0) ||
    asks ||
    (namesValues && underCodes.length > 0) ||
    (fillsGap && !hasAnswer && values.length > 0)
  );
}

function columnsOfValues(rows: readonly Cells[]): number[] {
  return [...(rows.at(-1) ?? []).keys()].filter((column) => {
    const cells = rows.map((row) => row[column]).filter(Boolean);
    return cells.filter((cell) => VALUE.test(cell)).length > 0.6 * cells.length;
  });
}

function headingsOf(rows: readonly Cells[], width: number): Heading[] {
  const [top = [], second] = rows.filter((row) => !row.some((cell) => IMPORT_ID.test(cell)));
  const parts =
    second && (filled(second) < filled(top) || second.some((cell) => KIND_OF_ANSWER.test(cell)) || !second[0]);
  const groups = second && !parts && filled(top) < filled(second);
  const taken = new Map<string, number>();
  let group = "";
  return Array.from({ length: width }, (_, column) => {
    const [upper, lower] = [top[column] ?? "", second?.[column] ?? ""];
    group = upper || group;
    let [name, question] = [upper, lower || upper];
    if (groups) name = question;
    else if (parts && rows.length < 3)
      name = question = lower && !KIND_OF_ANSWER.test(lower) ? partName(group, lower) : upper;
    name ||= `Column ${column + 1}`;
    const times = (taken.get(name) ?? 0) + 1;
    taken.set(name, times);
    const notes = rows.map((row) => row[column] ?? "").join(" ");
    return { name: times > 1 ? `${name} (${times})` : name, question, notes };
  });
}

function partName(question: string, part: string): string {
  return question ? `${question}${ENDS_A_QUESTION.test(question) ? "" : ":"} ${part}` : part;
}

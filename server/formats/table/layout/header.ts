import { addedColumnsIn, unescaped } from "../exported";
import type { Doubt, TableChoices } from "../reading";
import { isEmptyRow, type Row } from "../rows";
import { commonest } from "./dialect";
import { type Heading, headingsOf, IMPORT_ID, isUnits, LIST_HEADING, withUniqueNames } from "./headings";
import { countTitles, MOST_TITLE_ROWS } from "./titles";
import {
  ASKS_FOR_PROSE,
  countWords,
  isColumnName,
  isQuestion,
  isStatement,
  KIND_OF_ANSWER,
  namesColumns,
  NO_VALUE,
  QUESTION_CODE,
  shareOf,
  STAMP,
  tidy,
  VALUE,
} from "./wording";

export interface Header {
  readonly headings: readonly Heading[];
  /** The rows above it, empty ones too. */
  readonly titles: readonly Row[];
  /** The header's own rows. Empty where the file has none. */
  readonly rows: readonly Row[];
  /** How many rows come before the first response: titles, empty rows and the header. */
  readonly length: number;
  /** In one of our own exports, the columns that it added, each with the name of the column that it judges. */
  readonly added: ReadonlyMap<number, string>;
  readonly doubt?: Doubt;
}

const MOST_HEADER_ROWS = 3;
const ROWS_COMPARED = 200;
const LONGEST_CELL_COMPARED = 2000;
const YEAR = /^(?:19|20)\d\d$/;

type Cells = readonly string[];

/** Finds the header in the first rows of a table. Our own export is read as the survey that it was made from. */
export function headerOf(sample: readonly Row[], { titleRows, headerRows }: TableChoices = {}): Header {
  const places = [...sample.keys()].filter((at) => !isEmptyRow(sample[at])).slice(0, (titleRows ?? 0) + ROWS_COMPARED);
  const rows = places.map((at) => sample[at]);
  const exportsHeader = rows.slice(0, 2 * MOST_TITLE_ROWS).findIndex(({ cells }) => addedColumnsIn(cells).size > 0);
  const added = addedColumnsIn(rows[exportsHeader]?.cells ?? []);
  const isExport = added.size > 0;
  const ownCells = ({ cells }: Row) => (isExport ? cells.filter((_, at) => !added.has(at)).map(unescaped) : cells);
  const cells = rows.map((row) => ownCells(row).map((cell) => tidy(cell.slice(0, LONGEST_CELL_COMPARED))));

  const top = rows.map((row, index) => ({
    cells: cells[index],
    isCut: row.cells.some((cell) => /^ \S/.test(cell)),
    isAfterGap: index > 0 && places[index] > places[index - 1] + 1,
  }));
  const first = Math.min(rows.length, titleRows ?? (isExport ? exportsHeader : countTitles(top)));
  const below = (index: number) => cells.slice(index + 1).filter(([cell]) => !STAMP.test(cell));
  const isJudged = (index: number) => [...added.keys()].some((column) => rows[index].cells[column]);
  let end = Math.min(rows.length, first + (headerRows ?? 0));
  if (headerRows === undefined && first < rows.length && (isExport || !isResponse(cells[first], below(first)))) {
    const limit = Math.min(first + MOST_HEADER_ROWS, rows.length);
    do end++;
    while (end < limit && !isJudged(end) && continuesHeader(cells[end - 1], cells[end], below(end)));
  }

  const lengths = cells.slice(first, end > first ? end : undefined).map((row) => row.length);
  const width = end > first ? Math.max(...lengths) : (commonest(lengths) ?? 0);
  const written = rows.slice(first, end).map((row) => ownCells(row).map(tidy));
  const headings = headingsOf(written, width);
  const start = places[first] ?? sample.length;
  const isUnsure = headerRows === undefined && !isExport && end > first && isUnsureHeader(cells[first], below(first));
  return {
    headings: withUniqueNames(isExport ? withAdded(headings, rows[exportsHeader].cells, added) : headings),
    titles: sample.slice(0, start),
    rows: rows.slice(first, end),
    length: end > first ? places[end - 1] + 1 : start,
    added,
    doubt: isUnsure ? unsureOf(cells[first]) : undefined,
  };
}

/** Our export makes up names for a file that had no header, and those ask nothing. */
function withAdded(own: readonly Heading[], names: Cells, added: Header["added"]): Heading[] {
  const isMadeUp = (name: string) => /^Column \d+$/.test(name) || (own.length === 1 && name === LIST_HEADING.name);
  const headings = own.map((heading) => (isMadeUp(heading.question) ? { ...heading, question: "" } : heading));
  for (const column of [...added.keys()].sort((a, b) => a - b)) {
    const name = tidy(unescaped(names[column]));
    headings.splice(column, 0, { name, question: name, notes: name });
  }
  return headings;
}

/** Whether the first row is already data, the file having no header. */
function isResponse(row: Cells, below: readonly Cells[]): boolean {
  if (row.length === 1) {
    const [cell] = row;
    if (isStatement(cell) || VALUE.test(cell) || NO_VALUE.test(cell)) return true;
    return countWords(cell) > 4 && !isQuestion(cell) && !ASKS_FOR_PROSE.test(cell) && !/:$|\byour?\b/i.test(cell);
  }
  const others = below.filter((other) => other.some((cell, column) => cell !== row[column]));
  const values = columnsOfValues(others).filter((column) => row[column] && !NO_VALUE.test(row[column]));
  // A year over a column of scores is its name.
  const isName = (column: number) =>
    YEAR.test(row[column]) && !others.some((other) => /^\d{4}/.test(other[column] ?? ""));
  if (values.length > 0) return values.every((column) => VALUE.test(row[column]) && !isName(column));
  const recurs = row.some((cell, column) => {
    const answers = others.map((other) => other[column]).filter(Boolean);
    return answers.filter((answer) => answer === cell).length > 1 && new Set(answers).size > 1;
  });
  const asks = row.some(
    (cell) =>
      isColumnName(cell) || (/\byour?\b/i.test(cell) && !isStatement(cell)) || (isQuestion(cell) && !isStatement(cell)),
  );
  return recurs || (!asks && row.some((cell) => isStatement(cell) || NO_VALUE.test(cell) || countWords(cell) > 4));
}

/** Nothing in it marks it as a header, nor as a response. */
function isUnsureHeader(row: Cells, below: readonly Cells[]): boolean {
  const asks = row.some((cell) => isQuestion(cell) || ASKS_FOR_PROSE.test(cell));
  return !asks && !namesColumns(row) && columnsOfValues(below).length === 0;
}

function unsureOf(row: Cells): Doubt {
  const message = `"${row.join(", ").slice(0, 60)}" was taken for a header, but may be the first response.`;
  return { message, choice: "headerRows" };
}

function continuesHeader(above: Cells, row: Cells, below: readonly Cells[]): boolean {
  const [next = []] = below;
  if ([...row, ...next].some((cell) => IMPORT_ID.test(cell))) return true;
  if (row.some((cell, column) => KIND_OF_ANSWER.test(cell) && cell !== next[column])) return true;
  const values = columnsOfValues(below);
  // A row of units leaves blank the number or date that every response has.
  if (isUnits(row) && values.some((column) => !row[column] && below.every((other) => other[column]))) return true;
  // Under a blank, "N/A" may name one of a question's choices.
  const isAnswered = (column: number) =>
    VALUE.test(row[column] ?? "") || (above[column] && NO_VALUE.test(row[column] ?? ""));
  if (row.length === 1 || values.some(isAnswered)) return false;

  const letters = (cell = "") => cell.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const repeatsName = row.some((cell, column) => letters(cell) && letters(cell) === letters(above[column]));
  const isCode = (column: number) => QUESTION_CODE.test(above[column] ?? "");
  const asks = (cell: string) => (isQuestion(cell) || isColumnName(cell)) && !isStatement(cell);
  const underCodes = row.filter((_, column) => isCode(column));
  // "North" under "Site" shows a response, even one that asks a question of its own.
  const underNames = row.filter((cell, column) => cell && above[column] && !isCode(column));
  const asksUnderCodes =
    shareOf(underCodes, asks) > 0.5 && (underNames.length === 0 || underNames.some(asks) || repeatsName);
  const named = values.filter((column) => /^\D{4}/.test(row[column] ?? "") && !/\d$/.test(row[column]));
  const namesValues = named.length === values.length && (named.length > 1 || named.some((at) => asks(row[at])));
  const fillsGap = row.some((cell, column) => column > 0 && cell && above[column] === "");
  // A statement to be rated has a gap beside it, for the next one.
  const hasAnswer = row.some((cell, column) => above[column] && above[column + 1] !== "" && isStatement(cell));
  return (
    (repeatsName && (values.length > 0 || row.every((cell) => !cell || asks(cell)))) ||
    asksUnderCodes ||
    (namesValues && underCodes.length > 0) ||
    (fillsGap && !hasAnswer && values.length > 0 && (values.every((at) => row[at]) || !row[0] || row.some(asks)))
  );
}

function columnsOfValues(rows: readonly Cells[]): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return [...Array(width).keys()].filter((column) => {
    const cells = rows.map((row) => row[column]).filter((cell) => cell && !NO_VALUE.test(cell));
    return shareOf(cells, (cell) => VALUE.test(cell)) > 0.6;
  });
}

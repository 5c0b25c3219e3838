import type { ColumnKind, DateOrder, Doubt, TableChoices } from "../reading";
import { type Dialect, isEmptyRow, parseRows, type Row } from "../rows";
import { dialectOf } from "./dialect";
import { countFooter, MOST_FOOTER_ROWS } from "./footer";
import { type Header, headerOf } from "./header";
import { LIST_HEADING } from "./headings";
import { kindOf, mayHoldAnswers } from "./kinds";
import { isBareName } from "./titles";
import { tidy } from "./wording";

/** How much of a file's start decides its dialect and header. */
export const HEAD_LENGTH = 2 ** 20;
/** The rows of a very wide table are so long that it takes more to hold its header. */
const LONGEST_HEAD = 16 * HEAD_LENGTH;
const LINES_IN_HEAD = 8;
/** How many of a column's cells decide its kind. */
export const CELLS_READ = 500;

export interface Layout {
  readonly dialect: Dialect;
  readonly header: Header;
  readonly kinds: readonly ColumnKind[];
  /** The columns that seem to hold free text: those of the kind `answers`. */
  readonly freeText: readonly number[];
  readonly choices: TableChoices;
  /** Which of day and month comes first in each column, where a workbook's formats say. */
  readonly dateOrders?: ReadonlyMap<number, DateOrder>;
  readonly doubts: readonly Doubt[];
}

/** Whether this much of a text's start is enough for `layoutOfText`. */
export function isHead(start: string): boolean {
  if (start.length < HEAD_LENGTH) return false;
  return start.length >= LONGEST_HEAD || start.split(/[\r\n]+/, LINES_IN_HEAD + 1).length > LINES_IN_HEAD;
}

/** The layout of a table, or of a list with one answer a line, from its head or more. */
export function layoutOfText(text: string, namedAsTable: boolean, choices: TableChoices = {}): Layout {
  const head = text.slice(
    0,
    [HEAD_LENGTH, 4 * HEAD_LENGTH].find((length) => isHead(text.slice(0, length))) ?? LONGEST_HEAD,
  );
  const dialect = dialectOf(head, namedAsTable, choices.delimiter);
  if (dialect.quoted || choices.headerRows) return layoutOfRows(parseRows(head, dialect), dialect, choices);
  const lines = parseRows(head, dialect);
  const titleRows = choices.titleRows ?? Number(lines.length > 1 && isBareName(lines[0].cells.map(tidy)));
  const header = headerOf(lines, { titleRows, headerRows: 0 });
  return {
    dialect,
    header: { ...header, headings: [LIST_HEADING] },
    kinds: ["answers"],
    freeText: [0],
    choices,
    doubts: [],
  };
}

export function layoutOfRows(sample: readonly Row[], dialect: Dialect, choices: TableChoices = {}): Layout {
  const header = headerOf(sample, choices);
  const body = sample
    .map((row, at) => ({ row, isAfterGap: at > 0 && isEmptyRow(sample[at - 1]) }))
    .slice(header.length)
    .filter(({ row }) => !isEmptyRow(row));
  const columnsAbove = (footer: number) => {
    const rows = body.slice(0, Math.max(0, body.length - footer)).map(({ row }) => row);
    return columnsOf(header, (column) => firstCells(rows, column));
  };
  // A footer is told by how it differs from the columns, and their kinds by the rows above it.
  const withFooter = columnsAbove(0);
  const upper = body.length > 2 * MOST_FOOTER_ROWS ? withFooter : columnsAbove(body.length - filledRun(body));
  const footer = choices.footerRows ?? countFooter(body, { header, kinds: upper.kinds });
  const columns = footer > 0 ? columnsAbove(footer) : withFooter;
  return { dialect, header, choices, ...columns };
}

/** The kind of each column, from its first cells that are not blank. */
export function columnsOf(
  header: Header,
  cellsOf: (column: number) => readonly string[],
): Pick<Layout, "kinds" | "freeText" | "doubts"> {
  const { headings, added } = header;
  const own = [...headings.keys()].filter((column) => !added.has(column));
  const kinds = headings.map((heading, column): ColumnKind => {
    if (added.has(column)) return "export";
    return own.length === 1 ? "answers" : kindOf(heading, cellsOf(column));
  });
  const doubts = header.doubt ? [header.doubt] : [];
  if (!kinds.includes("answers")) {
    for (const column of own.filter((one) => mayHoldAnswers(headings[one], kinds[one], cellsOf(one)))) {
      kinds[column] = "answers";
      const message = `"${headings[column].name}" was judged for want of plainer free text, but may hold choices or names.`;
      doubts.push({ message, choice: "columns" });
    }
  }
  return { kinds, freeText: own.filter((column) => kinds[column] === "answers"), doubts };
}

/** Adds to `found` a column's cells that are not blank, up to `CELLS_READ`. */
export function firstCells(rows: readonly Row[], column: number, found: string[] = []): string[] {
  for (const { cells } of rows) {
    if (found.length >= CELLS_READ) break;
    const cell = cells[column] && tidy(cells[column].slice(0, 300));
    if (cell) found.push(cell);
  }
  return found;
}

/** How many rows come before those at the end that have one cell filled, or two, where others have more. */
function filledRun(body: readonly { row: Row }[]): number {
  const counts = body.map(({ row }) => row.cells.filter((cell) => cell.trim()).length);
  return counts.findLastIndex((count) => count >= Math.min(3, counts[0])) + 1;
}

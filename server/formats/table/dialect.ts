import { type Dialect, isEmptyRow, occurrences, parseRows, type Row } from "./rows";

const DELIMITERS = ["\t", ";", ",", "|"];
const SNIFFED_LENGTH = 2 ** 16;
export const MOST_TITLE_ROWS = 20;
/** Excel reads such a first line as naming the delimiter. */
const DELIMITER_LINE = /^"?sep=([^"\w\r\n])"?[\r\n]/i;

/**
 * Finds how a file is written from its start. The parser's own guess is misled by titles, decimal commas and the
 * commas of prose.
 */
export function dialectOf(head: string, namedAsTable: boolean): Dialect {
  const text = head.slice(0, SNIFFED_LENGTH);
  const outsideQuotes = text.replace(/"[^"]*"/g, "");
  const newline = occurrences(outsideQuotes, "\r") > 2 * occurrences(outsideQuotes, "\n") ? "\r" : "\n";
  const declared = DELIMITER_LINE.exec(text)?.[1];
  if (declared) return { delimiter: declared, newline, quoted: true };

  let best: Dialect = { delimiter: undefined, newline, quoted: namedAsTable };
  let bestFit = 0;
  for (const delimiter of DELIMITERS.filter((candidate) => text.includes(candidate))) {
    const dialect: Dialect = { delimiter, newline, quoted: true };
    const rows = parseRows(text, dialect).filter((row) => !isEmptyRow(row));
    const fit = fitOf(rows, namedAsTable);
    if (fit > bestFit) [best, bestFit] = [dialect, fit];
  }
  return best;
}

/** How much like a table the rows are: 0 if not at all. */
function fitOf(rows: readonly Row[], namedAsTable: boolean): number {
  const width = commonest(rows.map((row) => row.cells.length).filter((length) => length > 1));
  const first = rows.findIndex((row) => row.cells.length > 1);
  if (width === undefined || first > MOST_TITLE_ROWS) return 0;
  const body = rows.slice(first);
  const share = (test: (row: Row) => boolean) => body.filter(test).length / body.length;
  // A comma in a sentence has a space after it.
  const readsAsProse = (row: Row) => row.cells.slice(1).every((cell) => /^\s|^$/.test(cell));
  const divided = namedAsTable && first === 0 ? 1 : share((row) => !readsAsProse(row));
  const regular = body.filter((row) => row.cells.length === width).length / rows.length;
  return divided > (namedAsTable ? 0.5 : 0.7) ? regular + Math.min(width, 50) / 1000 : 0;
}

/** The value that occurs most, and the larger of two that tie. */
export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]?.[0];
}

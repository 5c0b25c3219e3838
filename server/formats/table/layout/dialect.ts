import { type Dialect, isEmptyRow, occurrences, parseRows, type Row } from "../rows";
import { MOST_TITLE_ROWS } from "./titles";
import { DELIMITER_LINE, isColumnName, isStatement, namesColumns, shareOf, STAMP, tidy, VALUE } from "./wording";

const DELIMITERS = ["\t", ";", ",", "|"];
const SNIFFED_LENGTH = 2 ** 16;

/**
 * Finds how a file is written from its start. The parser's own guess is misled by titles, decimal commas and the
 * commas of prose.
 */
export function dialectOf(head: string, namedAsTable: boolean, chosen?: string): Dialect {
  const text = head.slice(0, SNIFFED_LENGTH);
  const outsideQuotes = text.replace(/"[^"]*"/g, "");
  const newline = occurrences(outsideQuotes, "\r") > 2 * occurrences(outsideQuotes, "\n") ? "\r" : "\n";
  const declared = chosen ?? DELIMITER_LINE.exec(text)?.[1];
  if (declared) return { delimiter: declared, newline, quoted: true };

  let best: Dialect = { delimiter: undefined, newline, quoted: namedAsTable };
  let bestFit = 0;
  for (const delimiter of DELIMITERS.filter((candidate) => chosen === undefined && text.includes(candidate))) {
    const dialect: Dialect = { delimiter, newline, quoted: true };
    const rows = parseRows(text, dialect).filter((row) => !isEmptyRow(row) && !STAMP.test(row.cells[0]));
    const fit = fitOf(rows, namedAsTable, delimiter !== "\t");
    if (fit > bestFit) [best, bestFit] = [dialect, fit];
  }
  return best;
}

/** How much like a table the rows are: 0 if not at all. */
function fitOf(rows: readonly Row[], namedAsTable: boolean, isInProse: boolean): number {
  const isDivided = ({ cells }: Row) => cells.length > 1;
  const width = commonest(rows.filter(isDivided).map(({ cells }) => cells.length));
  const first = rows.findIndex(isDivided);
  if (width === undefined || first > MOST_TITLE_ROWS) return 0;
  const regular = shareOf(rows, ({ cells }) => cells.length === width);
  const fit = regular + Math.min(width, 50) / 1000;
  const isHeader = (row: Row) =>
    isDivided(row) && namesColumns(row.cells.map(tidy)) && !isStatement(tidy(row.cells[0]));
  const header = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex(isHeader);
  if (header >= 0 && (!readsAsProse(rows[header]) || regular > 0.8)) {
    const below = rows.slice(header + 1);
    if (header === 0 ? namedAsTable || below.some(isDivided) : shareOf(below, isDivided) >= 0.3) return fit;
  }

  const body = rows.slice(first);
  if (first > 0 && isColumnName(tidy(rows[first - 1].cells[0])) && header < 0) return 0;
  const hasValues = Array.from({ length: width }).some(
    (_, column) => shareOf(body, ({ cells }) => cells.length > 1 && VALUE.test(cells[column]?.trim() ?? "")) >= 0.5,
  );
  const isQuoted = body.some((row) => isDivided(row) && !row.fault && /(?:^|,)"/.test(row.source));
  const opensWithAnswer = rows[first].cells.some((cell) => isStatement(tidy(cell)));
  // People also type "Slow,rude,dirty", so commas and the like do not alone make a table.
  if (isInProse && !hasValues && !isQuoted && opensWithAnswer && (!namedAsTable || regular < 0.9)) return 0;
  const isTrusted = namedAsTable && first === 0 && (hasValues || !opensWithAnswer);
  return isTrusted || shareOf(body, (row) => !readsAsProse(row)) > (namedAsTable ? 0.5 : 0.7) ? fit : 0;
}

/** A comma in a sentence has a space after it. */
function readsAsProse({ cells }: Row): boolean {
  return cells.slice(1).every((cell) => /^\s|^$/.test(cell));
}

/** The value that occurs most, and the larger of two that tie. */
export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]?.[0];
}

import Papa from "papaparse";
import type { Span } from "../../text/passage";

/** How a text divides into rows and cells. */
export interface Dialect {
  /** Undefined where each row is one cell. */
  readonly delimiter: string | undefined;
  /** "\n" serves for "\r\n" too, so that a file may mix them. */
  readonly newline: "\n" | "\r";
  /** False for plain lines, in which a quotation mark is only a character. */
  readonly quoted: boolean;
}

export interface Row {
  readonly cells: readonly string[];
  /** The row as it is written, with its line break. Empty for a row of a workbook. */
  readonly source: string;
  /** Where it starts, counting from 1. */
  readonly line: number;
  /** Set where its quotes make no sense. The row is then one line, cut at every delimiter. */
  readonly fault?: Fault;
}

export interface Fault {
  readonly kind: "unclosed quote" | "stray quote";
  /** How far from the start of the row it came to light. */
  readonly reach: number;
}

/** Stands in for the delimiter of a file with one column: ASCII's unit separator. */
const NO_DELIMITER = "\x1f";
const FIRST_WINDOW = 2 ** 14;

/**
 * The rows of `text`, whose sources join up to it. Unless it is `complete`, a last row that more text could continue
 * is left out.
 */
export function parseRows(text: string, dialect: Dialect, firstLine = 1, complete = true): Row[] {
  const { delimiter, newline } = dialect;
  const limit = complete ? text.length : text.lastIndexOf(newline) + 1;
  const lineEnd = (from: number) => Math.min(limit, text.indexOf(newline, from) + 1 || limit);
  const rows: Row[] = [];
  let start = 0;
  let line = firstLine;
  const add = (cells: string[], end: number, fault?: Fault) => {
    const source = text.slice(start, end);
    rows.push({ cells, source, line, fault });
    line += occurrences(source, newline);
    start = end;
  };
  const addLine = (fault?: Fault) => {
    const content = withoutLineBreak(text.slice(start, lineEnd(start)));
    add(delimiter === undefined ? [content] : content.split(delimiter), lineEnd(start), fault);
  };

  while (!dialect.quoted && start < limit) addLine();
  // After a bad quote the parser runs on to the end of its input, so it is given little at a time while they recur.
  for (let window = FIRST_WINDOW; start < limit;) {
    const base = start;
    const end = lineEnd(base + window);
    const isLast = complete && end === limit;
    const error = parseUntilError(text.slice(base, end), dialect, isLast, (cells, rowEnd) => add(cells, base + rowEnd));
    if (error) {
      const close = closingQuote(text, base + (error.index ?? 0));
      addLine({ kind: close < 0 ? "unclosed quote" : "stray quote", reach: (close < 0 ? text.length : close) - start });
    } else if (end === limit) break;
    window = error ? 0 : 2 * (end - base);
  }
  return rows;
}

function parseUntilError(
  text: string,
  { delimiter = NO_DELIMITER, newline }: Dialect,
  isLast: boolean,
  visit: (cells: string[], end: number) => void,
): Papa.ParseError | undefined {
  let error: Papa.ParseError | undefined;
  let start = 0;
  const parser = new Papa.Parser({
    delimiter,
    newline,
    fastMode: false,
    step({ data: [cells], errors, meta: { cursor } }: Papa.ParseStepResult<string[][]>) {
      [error] = errors;
      if (error || cursor === start) return parser.abort();
      const last = cells.length - 1;
      // Told that rows end in "\n", the parser leaves the "\r" of "\r\n" on a cell that has no quotes.
      const isLeft = cells[last].endsWith("\r") && text.endsWith("\r\n", cursor) && !text.endsWith('\r"\r\n', cursor);
      if (isLeft) cells[last] = cells[last].slice(0, -1);
      visit(cells, (start = cursor));
    },
  });
  const { errors } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
  return error ?? errors[0];
}

/** The first quote from `from` on that is not doubled, or -1. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function withoutLineBreak(line: string): string {
  return line.slice(0, line.length - (line.endsWith("\r\n") ? 2 : Number(/[\r\n]/.test(line.slice(-1)))));
}

/** Where a cell's text lies in its row's source, inside any quotes. The parser does not say. */
export function spanOfCell({ cells, source, fault }: Row, index: number, dialect: Dialect): Span {
  for (let at = 0, column = 0; column < cells.length; column++) {
    const quoted = dialect.quoted && !fault && source[at] === '"';
    const start = at + Number(quoted);
    const end = start + cells[column].length + (quoted ? occurrences(cells[column], '"') : 0);
    if (column === index) return { start, end };
    at = source.indexOf(dialect.delimiter ?? NO_DELIMITER, end) + 1;
  }
  const end = withoutLineBreak(source).length;
  return { start: end, end };
}

/**
 * A row with nothing in it is not a response, nor is the code fence of a pasted table. In a file of one column, `""`
 * stands for a blank answer.
 */
export function isEmptyRow({ cells, source }: Row): boolean {
  if (cells.length === 1) return /^\s*(?:```\w*\s*)?$/.test(cells[0]) && !source.startsWith('""');
  return cells.every((cell) => cell.trim() === "");
}

export function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

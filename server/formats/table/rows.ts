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
  readonly fault?: "unclosed quote" | "stray quote";
}

/** Stands in for the delimiter of a file with one column: ASCII's unit separator. */
const NO_DELIMITER = "\x1f";

/**
 * The rows of `text`, whose sources join up to it. Unless it is `complete`, a last row that more text could continue
 * is left out.
 */
export function parseRows(text: string, dialect: Dialect, firstLine = 1, complete = true): Row[] {
  const rows: Row[] = [];
  let start = 0;
  let line = firstLine;
  const add = (cells: string[], end: number, fault?: Row["fault"]) => {
    const source = text.slice(start, end);
    rows.push({ cells, source, line, fault });
    line += countOf(source, dialect.newline);
    start = end;
  };
  const addLine = (fault?: Row["fault"]): boolean => {
    const end = text.indexOf(dialect.newline, start) + 1 || (complete ? text.length : 0);
    if (end <= start) return false;
    const content = text.slice(start, end).replace(/\r?\n?$/, "");
    add(dialect.delimiter === undefined ? [content] : content.split(dialect.delimiter), end, fault);
    return true;
  };

  if (!dialect.quoted) {
    while (addLine());
    return rows;
  }
  for (let fault: Row["fault"]; ; fault = undefined) {
    const base = start;
    const parser = new Papa.Parser({
      delimiter: dialect.delimiter ?? NO_DELIMITER,
      newline: dialect.newline,
      fastMode: false,
      step: ({ data, errors, meta }: Papa.ParseStepResult<string[][]>) => {
        if (errors.length > 0) {
          fault = errors[0].code === "MissingQuotes" ? "unclosed quote" : "stray quote";
          parser.abort();
        } else if (base + meta.cursor > start) {
          const [cells] = data;
          const last = cells.length - 1;
          if (text[base + meta.cursor - 2] === "\r" && cells[last].endsWith("\r"))
            cells[last] = cells[last].slice(0, -1);
          add(cells, base + meta.cursor);
        }
      },
    });
    parser.parse(text.slice(base), 0, !complete);
    if (!fault || !addLine(fault)) return rows;
  }
}

/** Where a cell's text lies in its row's source, inside any quotes. The parser does not say. */
export function spanOfCell({ cells, source, fault }: Row, index: number, dialect: Dialect): Span {
  for (let at = 0, column = 0; column < cells.length; column++) {
    const quoted = dialect.quoted && !fault && source[at] === '"';
    const start = at + Number(quoted);
    const end = start + cells[column].length + (quoted ? countOf(cells[column], '"') : 0);
    if (column === index) return { start, end };
    at = source.indexOf(dialect.delimiter ?? NO_DELIMITER, end) + 1;
  }
  const end = source.replace(/\r?\n?$/, "").length;
  return { start: end, end };
}

/** A row with nothing in it is not a response, except the `""` that stands for a blank in a file of one column. */
export function isEmptyRow({ cells, source }: Row): boolean {
  return cells.every((cell) => cell.trim() === "") && !(cells.length === 1 && source.startsWith('""'));
}

export function countOf(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

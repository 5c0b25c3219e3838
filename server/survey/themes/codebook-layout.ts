import Papa from "papaparse";
import type { Theme } from "../judged";

const COMMENT = /^\s*(?:#|"#\s)/;
const NAME_HEADING = /^(?:theme|name|code|category|topic|label)s?(?: name| label)?$/i;
/** Beside another heading for the name, "code" too heads numbers or abbreviations. */
const NUMBER_HEADING = /^(?:(?:theme |code )?(?:id|no\.?|number)|code|value)$/i;
const DESCRIPTION_HEADING = /^(?:description|definition|examples?\b|keywords?$|notes?$)/i;

/** Names often have commas in them, so one parts the fields only as a spreadsheet writes it: with no space after. */
function delimiterOf(lines: readonly string[]): string {
  const named = /^sep=(.)$/.exec(lines[0] ?? "")?.[1];
  const unquoted = lines
    .filter((line) => /\S/.test(line) && !COMMENT.test(line))
    .map((line) => line.replace(/"[^"]*"/g, "q"));
  if (named || unquoted.some((line) => /\S\s*\t\s*\S/.test(line))) return named ?? "\t";
  const parts = (pattern: RegExp) => unquoted.filter((line) => pattern.test(line)).length > unquoted.length / 2;
  return parts(/^[^;]*;(?! )/)
    ? ";"
    : parts(/^[^,]*,(?![ \d])/)
      ? ","
      : parts(/^[^|]+\|[^|]*$/)
        ? "|"
        : parts(/^(?:(?! {2})[^;])+;[^;]*$/)
          ? ";"
          : "\t";
}

interface CodebookRow {
  readonly fields: readonly string[];
  readonly line: number;
}

/** A quote that is never closed is only a character. */
function rowsOf(lines: readonly string[], delimiter: string): CodebookRow[] {
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  let line = 1;
  return (errors.length > 0 ? lines.map((one) => one.split(delimiter)) : data).map((fields) => {
    const row = { fields, line };
    line += fields.join("").split("\n").length;
    return row;
  });
}

/** A lone first line, set apart from lines that have descriptions. */
function isTitle(lines: readonly string[], place: number): boolean {
  if (place > 0 || !/^[\s,;]*$/.test(lines[1] ?? "x")) return false;
  const [first, ...rest] = lines.filter((line) => /[^\s,;]/.test(line)).map((line) => /\S\s*\t\s*\S/.test(line));
  return !first && rest.length > 1 && rest.every((isDescribed) => isDescribed);
}

/** Those that are filled. Spaces may have been typed for the tab. */
function fieldsOf(cells: readonly string[]): string[] {
  const filled = cells.map((field) => field.trim()).filter((field) => /[^\s,;]/.test(field));
  return filled.length === 1 ? filled[0].split(/ {2,}(?=[\p{L}\p{N}"“])/u) : filled;
}

function bareName(field: string): string {
  return field
    .replace(/^[-*•]\s+/, "")
    .replace(/^["“]([^"“”]*)["”]$/, "$1")
    .replace(/\s+# .*$/, "");
}

/** The order in which to read the columns, the name's first, if this row is a header. A column of numbers is left out. */
function columnsUnder(cells: readonly string[]): number[] | undefined {
  const headings = cells.map((cell) => bareName(cell.trim()));
  const filled = [...headings.keys()].filter((column) => headings[column] !== "");
  const names = filled.filter((column) => NAME_HEADING.test(headings[column]));
  const name = names.find((column) => !NUMBER_HEADING.test(headings[column])) ?? names.at(0);
  const others = filled.filter((column) => column !== name);
  const isKnown = (column: number) => [DESCRIPTION_HEADING, NUMBER_HEADING].some((one) => one.test(headings[column]));
  if (name === undefined || (others.length > 0 && !others.some(isKnown))) return undefined;
  return [name, ...others.filter((column) => !NUMBER_HEADING.test(headings[column]))];
}

/** The rows that hold themes, each with its name first. */
function themeRows(rows: readonly CodebookRow[]): CodebookRow[] {
  const filled = rows.filter(({ fields }) => fieldsOf(fields).length > 0);
  const [first] = filled.map(({ fields }) => (fields.length > 1 ? fields : fieldsOf(fields)));
  const columns = first && columnsUnder(first);
  const inOrder = filled.slice(columns ? 1 : 0).map(({ fields, line }) => {
    const cells = fields.length > 1 ? fields : fieldsOf(fields);
    const isMoved = columns && columns[0] < cells.length && (columns[0] > 0 || columns.length < fieldsOf(first).length);
    return { fields: fieldsOf(isMoved ? columns.map((column) => cells[column] ?? "") : fields), line };
  });
  const isNumbered = inOrder.every(({ fields }) => fields.length > 1 && /^\d{1,3}(?:\.\d*)?$/.test(fields[0]));
  return isNumbered ? inOrder.map(({ fields, line }) => ({ fields: fields.slice(1), line })) : inOrder;
}

/** A comment, or a theme as it was written, with its line. */
type CodebookEntry = string | (Theme & { readonly line: number });

export function entriesIn(text: string): CodebookEntry[] {
  const written = text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
  const withoutComments = written.map((line, place) =>
    COMMENT.test(line) || /^(?:sep=.|\s*```\w*\s*)$/.test(line) || isTitle(written, place) ? "" : line,
  );
  const rows = themeRows(rowsOf(withoutComments, delimiterOf(written)));
  const fieldsAt = new Map(rows.map(({ fields, line }) => [line, fields]));
  return written.flatMap<CodebookEntry>((source, place) => {
    const [name, ...rest] = fieldsAt.get(place + 1) ?? [];
    if (name !== undefined) return { name: bareName(name), description: rest.join("; "), line: place + 1 };
    return COMMENT.test(source) ? source.trim() : [];
  });
}

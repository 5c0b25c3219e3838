import Papa from "papaparse";
import { InputError } from "../../common/input-error";
import { shortened } from "../../common/wording";
import type { Theme } from "../judged";
import type { CodebookFile } from "../storage";
import { comparable } from "../store";

export const MOST_THEMES = 200;
const LONGEST_NAME = 200;
const LONGEST_DESCRIPTION = 5000;
const COMMENT = /^\s*(?:#|"#\s)/;
const NAME_HEADING = /^(?:theme|name|code|category|topic|label)s?(?: name)?$/i;
const DESCRIPTION_HEADING = /^(?:$|description|definition|examples?\b|keywords?$|notes?$)/i;

/** A codebook's lines: its themes, and its comments as they were written. */
export type CodebookLine = Theme | string;

export function themesAmong(lines: readonly CodebookLine[]): Theme[] {
  return lines.filter((line) => typeof line !== "string");
}

export function isSameName(first: string, second: string): boolean {
  return comparable(first) === comparable(second);
}

/** On one line, with single spaces. Throws where it cannot be a theme. */
export function tidyTheme(theme: Theme, place?: { file: string; line: number }): Theme {
  const [name, description] = [theme.name, theme.description].map((text) =>
    text.normalize("NFC").replace(/\s+/g, " ").trim(),
  );
  const refuse = (reason: string) => new InputError(reason, place);
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) throw refuse("a theme needs a name");
  if (name.startsWith("#")) throw refuse('a theme\'s name cannot start with "#", which starts a comment');
  if (name.includes("|"))
    throw refuse(`the name "${shortened(name, 40)}" has a "|", which parts themes; put a tab before a description`);
  if (name.length > LONGEST_NAME)
    throw refuse(`a theme's name has over ${LONGEST_NAME} characters; put a tab before a description`);
  if (description.length > LONGEST_DESCRIPTION)
    throw refuse(`a description has over ${LONGEST_DESCRIPTION} characters`);
  return { name, description };
}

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

/** Each row's fields and line. A quote that is never closed is only a character. */
function rowsOf(lines: readonly string[], delimiter: string): { fields: string[]; line: number }[] {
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

/** A line is `name[<TAB>description or examples]`, typed by hand or saved from a spreadsheet. */
export function parseCodebook({ name: file, text }: CodebookFile): CodebookLine[] {
  const written = text.replace(/^\ufeff/, "").split(/\r\n|\r|\n/);
  const lines: CodebookLine[] = [];
  const places = new Map<string, number>();
  let isFirst = true;
  const withoutComments = written.map((line, place) =>
    COMMENT.test(line) || /^(?:sep=.|\s*```\w*\s*)$/.test(line) || isTitle(written, place) ? "" : line,
  );
  for (const { fields, line } of rowsOf(withoutComments, delimiterOf(written))) {
    if (COMMENT.test(written[line - 1] ?? "")) lines.push(written[line - 1].trim());
    const filled = fields.map((field) => field.trim()).filter((field) => /[^\s,;]/.test(field));
    if (filled.length === 0) continue;
    // Spaces typed for the tab.
    const [first, ...rest] = filled.length > 1 ? filled : filled[0].split(/ {2,}(?=[\p{L}\p{N}"“])/u);
    const name = first
      .replace(/^[-*•]\s+/, "")
      .replace(/^["“]([^"“”]*)["”]$/, "$1")
      .replace(/\s+# .*$/, "");
    const isHeader = isFirst && NAME_HEADING.test(name) && DESCRIPTION_HEADING.test(rest[0] ?? "");
    isFirst = false;
    if (isHeader) continue;
    const theme = tidyTheme({ name, description: rest.join("; ") }, { file, line });
    const place = places.get(comparable(theme.name)) ?? lines.length;
    lines[place] = place < lines.length ? withExamples(lines[place] as Theme, theme.description) : theme;
    places.set(comparable(theme.name), place);
    if (places.size > MOST_THEMES) throw new InputError(`has more than ${MOST_THEMES} themes`, { file, line });
  }
  return lines;
}

export function withExamples({ name, description }: Theme, more: string): Theme {
  return { name, description: [...new Set([description, more])].filter((part) => part !== "").join("; ") };
}

export function formatCodebook(lines: readonly CodebookLine[]): string {
  const format = (line: CodebookLine) =>
    typeof line === "string"
      ? line
      : Papa.unparse([line.description ? [line.name, line.description] : [line.name]], { delimiter: "\t" });
  return `${["name\tdescription", ...lines.map(format)].join("\n")}\n`;
}

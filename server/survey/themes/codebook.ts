import Papa from "papaparse";
import { InputError } from "../../common/input-error";
import { shortened } from "../../common/wording";
import type { Theme } from "../judged";
import type { CodebookFile } from "../storage";
import { comparable } from "../store";
import { entriesIn } from "./codebook-layout";

export const MOST_THEMES = 200;
const LONGEST_NAME = 200;
const LONGEST_DESCRIPTION = 5000;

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

/** A line is `name[<TAB>description or examples]`, typed by hand or saved from a spreadsheet. */
export function parseCodebook({ name: file, text }: CodebookFile): CodebookLine[] {
  const lines: CodebookLine[] = [];
  const places = new Map<string, number>();
  for (const entry of entriesIn(text)) {
    if (typeof entry === "string") {
      lines.push(entry);
      continue;
    }
    const { line } = entry;
    const theme = tidyTheme(entry, { file, line });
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

import type { InputError } from "../../common/input-error";

/** A fault in one line of a word or links file. Lines count from 1. */
export interface LineProblem {
  readonly line: number;
  readonly message: string;
  /** The line can be read, but may not do what its writer meant. It is never more than a warning. */
  readonly isDoubt?: boolean;
}

export interface Problem extends LineProblem {
  readonly file: string;
}

/** A file that cannot be read at all is reported at its first line. */
export function problemOf({ message }: InputError, file: string): Problem {
  return { file, line: 1, message: message.replace(`${file}: `, "this file ") };
}

/** No word, label and strength need more. The limit keeps the patterns quick on a file that is something else. */
export const MAX_LINE_LENGTH = 1000;

/** What rules a line out before its fields are read. */
export function faultOf(content: string): string | undefined {
  if (content.length > MAX_LINE_LENGTH) return `this line is longer than ${MAX_LINE_LENGTH} characters`;
  return /[\0\ufffd]/.test(content) ? "this line is not in UTF-8; save the file in that encoding" : undefined;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Ends each line as the first line of `original` ends. */
export function joinLines(lines: readonly string[], original: string): string {
  const newline = /\r\n|\r|\n/.exec(original)?.[0] ?? "\n";
  return lines.join(newline) + newline;
}

/**
 * Parts a line from its comment. A `#` inside a word, as in "c#", starts none, nor does "#N/A". A spreadsheet may have quoted a whole
 * comment, padded an empty row with separators, or put `sep=` first.
 */
export function splitComment(line: string): { content: string; comment: string } {
  const start = /^(?:[\s,;|"]*$|\s*"#\s|\s*#|sep=.$)/.test(line)
    ? 0
    : line.search(/\s#(?!N\/A|[A-Z/0]+[!?])|[,;]"?#\s/);
  const content = start < 0 ? line.trimEnd() : line.slice(0, start).trimEnd();
  return { content, comment: line.slice(content.length) };
}

export function unquote(field: string): string {
  const trimmed = field.trim();
  return /^["“].*["”]$/s.test(trimmed) ? trimmed.slice(1, -1).replaceAll('""', '"').trim() : trimmed;
}

/** Quotes a word that would otherwise be read as a comment, or lose quotes of its own. */
export function quote(word: string): string {
  return /^[#"“]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
}

/** Reads "0.5", "0,5", ".5", "5e-1" and "50%". Anything else is NaN. */
export function parseNumber(field: string): number {
  const [, digits, percent] = /^([-+−]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?)\s?(%?)$/i.exec(field) ?? [];
  return Number(digits?.replace(",", ".").replace("−", "-")) / (percent ? 100 : 1);
}

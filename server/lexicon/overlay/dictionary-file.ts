import { type LineProblem, MAX_LINE_LENGTH, splitComment, splitLines, unquote } from "./fields";
import { startOfRows } from "./titles";
import type { Language } from "../../languages/registry";
import { normalSpelling } from "../spelling";

/** A user's bilingual word list. Which column is English is settled against the vocabulary, later. */
export interface Dictionary {
  readonly language: Language;
  readonly pairs: readonly (readonly [string, string])[];
}

/** A full bilingual dictionary has about a fifth of this. */
export const MAX_PAIRS = 500_000;
/** Past this, the file is something else, and one message says so. */
const MAX_PROBLEMS = 20;

const HEADER = /^(?:english|translation|meaning)$/;
/** In order of preference. The last is a change of script, for a line that was typed with single spaces. */
const SEPARATORS = [
  /\t/g,
  /[;|=]/g,
  /[,،]/g,
  / {2,}| [-–—] |: /g,
  /(?<=^\S+) (?=\S+$)|(?<=[a-z]) (?=[^\0-\u036f])|(?<=[^\0-\u036f]) (?=[a-z])/gi,
];

/** Reads every good line, and reports the bad ones. Columns after the second are left for later releases. */
export function parseDictionary(text: string): { pairs: [string, string][]; problems: LineProblem[] } {
  const pairs: [string, string][] = [];
  const contents = splitLines(text).map(contentOf);
  const { start, doubts: problems } = startOfRows(contents, { isHeader, plainnessOf });
  for (const [index, content] of contents.entries()) {
    const line = index + 1;
    if (index < start || content === "") continue;
    const [left = [], right = []] = columnsOf(content).columns;
    if (right.length === 0)
      problems.push({ line, message: "expected a word and its English translation, with a tab between" });
    for (const word of left) for (const translation of right) pairs.push([word, translation]);
    if (pairs.length > MAX_PAIRS) {
      problems.push({
        line,
        message: `a list may have ${MAX_PAIRS.toLocaleString("en")} pairs; the rest was not read`,
      });
      break;
    }
  }
  const rest = problems.splice(MAX_PROBLEMS);
  if (rest.length > 0)
    problems.push({ line: rest[0].line, message: `${rest.length} more lines from here on could not be read` });
  return { pairs, problems };
}

function contentOf(line: string): string {
  const content = line.length > MAX_LINE_LENGTH ? line : splitComment(line).content.trim();
  return content.startsWith("```") ? "" : content;
}

function isHeader(content: string): boolean {
  return columnsOf(content).columns.some((words) => words.some((word) => HEADER.test(word)));
}

function plainnessOf(content: string): number {
  return columnsOf(content).plainness;
}

/** The words in each filled cell, if there are two or more, and how high their separator stands in the order. */
function columnsOf(content: string): { columns: string[][]; plainness: number } {
  const none = { columns: [], plainness: 0 };
  if (content.length > MAX_LINE_LENGTH) return none;
  const outsideQuotes = content.replace(/"[^"]*"/g, (quoted) => "x".repeat(quoted.length));
  for (const [place, separator] of SEPARATORS.entries()) {
    const cuts = [...outsideQuotes.matchAll(separator)];
    if (cuts.length === 0) continue;
    const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
    const cells = starts.map((start, index) => unquote(content.slice(start, cuts[index]?.index)));
    const columns = cells.map(wordsOf).filter((words) => words.length > 0);
    return columns.length > 1 ? { columns, plainness: SEPARATORS.length - place } : none;
  }
  return none;
}

/** A cell may give several words, and notes in brackets. One with no letters, such as a row's number, gives none. */
function wordsOf(cell: string): string[] {
  const words = cell.replace(/[([{][^()[\]{}]*[)\]}]/g, " ").split(/[,;/،]/);
  return words.map(normalSpelling).filter((word) => /\p{L}/u.test(word));
}

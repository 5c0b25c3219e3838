import { InputError } from "../../common/input-error";
import type { Label } from "../../walk/verdict";
import {
  faultOf,
  joinLines,
  type LineProblem,
  MAX_LINE_LENGTH,
  parseNumber,
  quote,
  splitComment,
  splitLines,
  unquote,
} from "./fields";
import { formatWordName, parseWordName, type WordName } from "../spelling";

export interface WordEntry extends WordName {
  readonly label: Label;
  /** The chance that a walk stops at the word. */
  readonly strength: number;
  /** Counted from 1. */
  readonly line: number;
}

export interface WordFile {
  readonly entries: readonly WordEntry[];
  readonly problems: readonly LineProblem[];
}

const LABELS = new Map<string, Label>([
  ["positive", "positive"],
  ["pos", "positive"],
  ["negative", "negative"],
  ["neg", "negative"],
  ["neutral", "neutral"],
]);

const NEW_FILE = "# word[/pos], a tab, positive, negative or neutral and, if you like, a tab and a strength up to 1\n";
const HEADER = /^\W*(?:words?|terms?|phrases?)\b.*\b(?:label|polarity|sentiment|tone)\b/i;

const BULLET = /^[-*•]\s+(?=\p{L})/u;

/** A line typed with spaces or saved with commas. The label is found from the end, since the word may be a phrase. */
const WITHOUT_TABS =
  /^(.*?\S)[\s,;|]+"?(positive|negative|neutral|pos|neg)"?(?:[\s,;|]+"?([-+−]?[.,]?\d[^\s";|]*?(?: %)?)"?)?[\s,;|"]*$/i;

/** Reads every good line, and reports each bad one. */
export function parseWordFile(text: string): WordFile {
  const entries: WordEntry[] = [];
  const problems: LineProblem[] = [];
  splitLines(text).forEach((whole, index) => {
    const line = index + 1;
    const { content } = splitComment(whole);
    if (content === "") return;
    const entry = faultOf(content) ?? parse(content);
    if (typeof entry !== "string") entries.push({ ...entry, line });
    else if (!HEADER.test(content.slice(0, MAX_LINE_LENGTH))) problems.push({ line, message: entry });
  });
  return { entries, problems };
}

/** The entry, or what is wrong with it. Fields after the strength are left for later releases. */
function parse(content: string): Omit<WordEntry, "line"> | string {
  const tabbed = content.split("\t").map(unquote).filter(Boolean);
  const typed = LABELS.has(tabbed[1]?.toLowerCase()) ? undefined : WITHOUT_TABS.exec(content.trim());
  const [word = "", labelField, strengthField] = typed
    ? [unquote(typed[1].replace(/(?<=\p{L}\/?\p{L})\s*(?::|=|[-=]>|→|\s[-–—])$/u, "")), typed[2], typed[3]]
    : tabbed;
  const name = parseWordName(word.replace(BULLET, ""));
  if (labelField === undefined || name.word === "") return "expected a word, then positive, negative or neutral";
  const label = LABELS.get(labelField.toLowerCase());
  if (!label) return `"${labelField}" is not a label: use positive, negative or neutral`;
  const strength = strengthField === undefined || label === "neutral" ? 1 : parseNumber(strengthField);
  if (!(strength > 0 && strength <= 1)) return `the strength must be above 0 and at most 1, not "${strengthField}"`;
  const badPos = /^\p{L}{2,}\/(\p{L}+)$/u.exec(name.word);
  if (badPos) return `"${badPos[1]}" is not a part of speech: use n, v, a or r`;
  if (/\p{L} ?[,;|،] ?[\p{L}]/u.test(name.word)) return "give each word a line of its own";
  return { ...name, label, strength };
}

/** Gives a word (`[language:]word[/pos]`) a label, in place where the text has it. All else stays as it was. */
export function withWordLabel(text: string, word: string, label: Label): string {
  const name = parseWordName(word);
  const lineFor = (named: WordName) => `${quote(formatWordName(named))}\t${label}`;
  if (parseWordFile(lineFor(name)).entries[0]?.word !== name.word) {
    throw new InputError(`"${word.slice(0, 50)}" cannot be written in a word file`);
  }
  const lines = splitLines(text === "" ? NEW_FILE : text);
  if (lines.at(-1) === "") lines.pop();
  // Later lines win, so the word is settled only if the last line that touches it covers all that was asked.
  let settled = false;
  for (const entry of parseWordFile(text).entries) {
    if (entry.word !== name.word || entry.language !== name.language) continue;
    if (name.pos && entry.pos !== name.pos) {
      settled &&= entry.pos !== undefined;
      continue;
    }
    lines[entry.line - 1] = lineFor(entry) + splitComment(lines[entry.line - 1]).comment.replace(/^[,;]"?/, " ");
    settled ||= entry.pos === name.pos;
  }
  if (!settled) lines.push(lineFor(name));
  return joinLines(lines, text);
}

import type { Language } from "../../languages/registry";
import { formatWordName } from "../spelling";
import { type LineProblem, splitLines } from "./fields";
import { parseWordFile, type WordEntry } from "./word-file";

/** What running text is cut into: words that are no numbers, or else one emoji, emoticon or hashtag. */
const WORD = /^(?!\d+[a-z]{0,2}(?![a-z\d]))[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*(?:['-][\p{L}\p{M}\p{Nd}]+)*$/u;
const SIGN = /^(?:\p{ExtPict}(?:\u200d\p{ExtPict})*|[:;=][-'^]?[()[\]/\\|*dp]|<\/?3|\^_*\^|-_+-|#[a-z]\w*)$/u;

/** The lines of a word file that are well formed, but will change no mark. */
export function doubtsAbout(
  text: string,
  entries: readonly WordEntry[],
  languages: readonly Language[],
): LineProblem[] {
  const last = new Map(entries.map((entry) => [formatWordName(entry), entry]));
  const ofEntries = entries.map((entry) => ({
    line: entry.line,
    message: doubtAbout(entry, last.get(formatWordName(entry)) ?? entry, languages),
  }));
  const ofComments = splitLines(text).map((line, index) => ({ line: index + 1, message: doubtAboutComment(line) }));
  return [...ofEntries, ...ofComments].flatMap(({ line, message }) =>
    message ? { line, message, isDoubt: true } : [],
  );
}

function doubtAbout({ word, language, label }: WordEntry, last: WordEntry, languages: readonly Language[]) {
  if (language !== undefined && !languages.includes(language))
    return `there is no language "${language}": use ${languages.join(", ")}, or no code`;
  if (!word.split(" ").every((part) => WORD.test(part)) && !SIGN.test(word))
    return `"${word}" is never marked in a text, where a word has letters, and no signs but hyphens and apostrophes`;
  return last.label === label ? undefined : `line ${last.line} overrides this one`;
}

function doubtAboutComment(line: string): string | undefined {
  const isEntry =
    /^\s*#\p{L}\S*\s+\S+(?:\s+[\d.,]+)?\s*$|^\s*#\p{L}\S*[,;]/u.test(line) &&
    parseWordFile(line.replace("#", "")).entries.length > 0;
  return isEntry ? 'a line that starts with "#" is a comment; to label a hashtag, leave the "#" out' : undefined;
}

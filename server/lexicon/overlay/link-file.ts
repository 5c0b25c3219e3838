import { faultOf, joinLines, type LineProblem, parseNumber, quote, splitComment, splitLines, unquote } from "./fields";
import { startOfRows } from "./titles";
import { formatWordName, parseWordName, type WordName } from "../spelling";

/** A one-way edge. */
export interface Link {
  readonly from: WordName;
  readonly to: WordName;
  /**
   * The share of the word's walks that take this edge, scaled down where its weights come to more than 1.
   * Below 0, the edge flips the target, as between antonyms.
   */
  readonly weight: number;
}

export interface LinkFile {
  readonly links: readonly (Link & { readonly line: number })[];
  readonly problems: readonly LineProblem[];
}

const NEW_FILE = "# word, related word and weight, with tabs between. A weight below 0 links opposites.\n";
const HEADER = /^\W*(?:word|from|source)\W+(?:related|to|target)\b/i;

/** Reads every good line, and reports each bad one. Fields after the weight are left for later releases. */
export function parseLinkFile(text: string): LinkFile {
  const links: (Link & { line: number })[] = [];
  const contents = splitLines(text).map((line) => splitComment(line).content);
  const { start, doubts: problems } = startOfRows(contents, { isHeader: (line) => HEADER.test(line), plainnessOf });
  // A file of learned links names the same few thousand words over and over.
  const names = new Map<string, WordName>();
  const nameOf = (field: string) => {
    const name = names.get(field) ?? parseWordName(field);
    names.set(field, name);
    return name;
  };
  contents.forEach((content, index) => {
    const line = index + 1;
    if (index < start || content === "") return;
    const link = faultOf(content) ?? parse(content.trim(), nameOf);
    if (typeof link === "string") problems.push({ line, message: link });
    else links.push({ from: link.from, to: link.to, weight: link.weight, line });
  });
  return { links, problems };
}

function fieldsOf(content: string): string[] {
  const separator = content.includes("\t") ? "\t" : (/[\p{L}"] ?([,;|])/u.exec(content)?.[1] ?? /\s+/);
  return content
    .replace(/"([-\d]+),(\d+)"/, "$1.$2")
    .split(separator)
    .map(unquote)
    .filter(Boolean);
}

/** A tab or a weight shows a link. A year is no weight: "Team links 2027". */
function plainnessOf(content: string): number {
  if (faultOf(content)) return 0;
  const [, to, weight = ""] = fieldsOf(content.trim());
  if (to === undefined) return 0;
  if (content.includes("\t") || (Number.isFinite(parseNumber(weight)) && !/^\d{4}$/.test(weight))) return 2;
  return /[,;|]/.test(content) ? 1 : 0;
}

function parse(content: string, nameOf: (field: string) => WordName): Link | string {
  const [from, to, weightField = "1"] = fieldsOf(content);
  if (to === undefined || /^[-+]?\d+[.,]\d+$/.test(to))
    return "expected a word, a related word and a weight, with tabs between";
  const weight = parseNumber(weightField);
  if (!Number.isFinite(weight) || weight === 0) return `the weight must be a number other than 0, not "${weightField}"`;
  return { from: nameOf(from), to: nameOf(to), weight };
}

/** Puts these links in place of any that the text has from the same words, or from `forgotten` ones. */
export function withLinks(text: string, links: readonly Link[], forgotten: readonly string[] = []): string {
  const words = new Set([...forgotten, ...links.map((link) => formatWordName(link.from))]);
  const old = parseLinkFile(text).links.filter((link) => words.has(formatWordName(link.from)));
  const replaced = new Set(old.map((link) => link.line));
  const lines = splitLines(text === "" ? NEW_FILE : text).flatMap((line, index) => {
    if (!replaced.has(index + 1)) return [line];
    const comment = splitComment(line).comment.trim();
    return comment === "" ? [] : [comment];
  });
  if (lines.at(-1) === "") lines.pop();
  for (const { from, to, weight } of links) {
    lines.push(`${quote(formatWordName(from))}\t${quote(formatWordName(to))}\t${weight}`);
  }
  return joinLines(lines, text);
}

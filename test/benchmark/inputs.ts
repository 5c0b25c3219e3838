import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readRows } from "../support/report";

export const KB = 1000;
export const MB = 1000 * KB;

const DATA = process.env.TONEWALK_DATA ?? "../shared/data";
/** Survey answers and sentences of reviews, none of which the sentence model was trained on. */
const ANSWER_SETS = ["nhs-fft", "course-evals", "uci-amazon", "uci-imdb", "uci-yelp", "dynasent", "sst-dev"];

/** A size, as `--scale` has it. */
export function scaled(size: number): number {
  return Math.ceil(size * Number(process.env.TONEWALK_BENCH_SCALE ?? 1));
}

export function sizeOf(bytes: number): string {
  return bytes < MB ? `${Math.round(bytes / KB)} KB` : `${Math.round(bytes / MB)} MB`;
}

function differentLines(texts: readonly string[]): string[] {
  return [...new Set(texts.flatMap((text) => text.split("\n")).filter((line) => line.trim() !== ""))];
}

let corpus: string[] | undefined;

/** Unlabelled tweets, which nothing was trained on or fitted to, and then Reddit comments. */
function corpusLines(): string[] {
  const read = (name: string) => gunzipSync(readFileSync(join(DATA, "corpus", `${name}.txt.gz`))).toString();
  return (corpus ??= differentLines(["sentiment140", "goemotions"].map(read)));
}

/** Up to this many bytes in which no line comes twice: those of TONEWALK_BENCH_TEXT, or else the corpus. */
export function unrepeated(bytes: number): string {
  const own = process.env.TONEWALK_BENCH_TEXT;
  const lines = own ? differentLines([readFileSync(own, "utf8")]) : corpusLines();
  let size = 0;
  return `${lines.filter((line) => (size += Buffer.byteLength(line) + 1) <= bytes).join("\n")}\n`;
}

/** No two are the same. Past the first few thousand they come from the corpus. */
export function answers(count: number): string[] {
  const labelled = ANSWER_SETS.flatMap((name) => readRows(join(DATA, "passages", `${name}.tsv`)).map((row) => row[1]));
  const all = differentLines([...labelled, ...corpusLines()]);
  if (all.length < count) throw new Error(`${DATA} has only ${all.length} different answers.`);
  return all.slice(0, count);
}

/** The corpus's lines, from the first again when they run out. */
function fill(bytes: number, write: (line: string, index: number) => string): string {
  const all = corpusLines();
  const parts: string[] = [];
  for (let index = 0, size = 0; size < bytes; index++) {
    parts.push(write(all[index % all.length], index));
    size += Buffer.byteLength(parts[index]);
  }
  return parts.join("");
}

/** About this many bytes, with a passage on each line. */
export function passages(bytes: number): string {
  return fill(bytes, (line) => `${line}\n`);
}

/** About this many bytes, in paragraphs of five passages. */
export function prose(bytes: number): string {
  return fill(bytes, (line, index) => line + (index % 5 === 4 ? "\n\n" : " "));
}

/** Two passages in each format's markup, with something that is not prose, by the ending of the file's name. */
const MARKUP: Record<string, (first: string, second: string) => string> = {
  md: (first, second) => `${first} **${second}** \`x = 1\`\n\n`,
  mdx: (first, second) => `${first} <Note level={1}>${second}</Note>\n\n`,
  tex: (first, second) => `${first} \\emph{${second}} $x = 1$ \\cite{a}\n\n`,
  rst: (first, second) => `${first} \`\`x = 1\`\`\n\n.. note:: ${second}\n\n`,
  adoc: (first, second) => `${first} \`x = 1\`\n\nNOTE: ${second}\n\n`,
  html: (first, second) => `<p>${first} <em>${second}</em> <code>x = 1</code></p>\n`,
  py: (first, second) => `# ${first}\nx = "a"  # ${second}\n`,
};
export const ENDINGS = Object.keys(MARKUP);

export function markedUp(ending: string, bytes: number): string {
  const all = corpusLines();
  const plain = (index: number) => all[index % all.length].replace(/[^\p{L}\p{N} .,!?']/gu, "").trim();
  return fill(bytes, (_, index) => MARKUP[ending](plain(2 * index), plain(2 * index + 1)));
}

export const QUESTION = "Any comments?";

/** A survey export with these answers, and columns to compare them by. */
export function tableOf(texts: readonly string[]): string {
  const rowOf = (text: string, id: number) =>
    `${id},2026-0${1 + (id % 9)}-15,Team ${id % 7},${1 + (id % 5)},"${text.replaceAll('"', '""')}"\n`;
  return `Id,Date,Team,Rating,${QUESTION}\n${texts.map(rowOf).join("")}`;
}

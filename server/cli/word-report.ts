import { InputError } from "../common/input-error";
import { streamLines } from "../host/read";
import { blend } from "../lexicon/blend";
import type { Lexicon, Reading } from "../lexicon/lexicon";
import { readingsNamed } from "../lexicon/look-up";
import { parseWordName } from "../lexicon/spelling";
import { DEFAULT_WALKS } from "../walk/sample";
import { labelOf, ratioOf, type Times } from "../walk/verdict";
import { lexiconFor } from "./lexicon";
import { decodingOf } from "./options";
import { aligned, paint, printable, Progress, write } from "./output";
import type { CommonOptions } from "./options";

export interface WordOptions extends CommonOptions {
  readonly method: "exact" | "sample";
  readonly walks?: number;
  readonly randomSeed?: number;
}

interface Answer {
  readonly word: string;
  /** The commonest reading. Both are absent for an unknown word. */
  readonly reading?: Reading;
  readonly times?: Times;
}

const HEADER = ["word", "lemma", "pos", "label", "ratio", "to positive", "to negative", "why"];
const LABEL_COLUMN = HEADER.indexOf("label");

export async function reportWords(words: readonly string[], options: WordOptions): Promise<void> {
  if (options.method !== "sample" && (options.walks ?? options.randomSeed) !== undefined) {
    throw new InputError("--walks and --random-seed go with --method sample.");
  }
  const lexicon = lexiconFor(process.cwd(), options);
  const progress = new Progress();
  const rows = [HEADER];
  let count = 0;
  for await (const batch of words.length > 0 ? [words] : inputWords(options)) {
    let json = "";
    for (const typed of batch) {
      const answer = answerFor(typed.trim(), lexicon, options);
      if (options.json) json += `${JSON.stringify(recordOf(answer, options.gamma))}\n`;
      else rows.push(rowOf(answer, lexicon, options.gamma));
      count++;
      progress.update(() => `${count.toLocaleString("en")} words`);
    }
    if (json !== "") await write(json);
  }
  progress.end();
  if (rows.length === 1) return;
  await write(
    aligned(rows, (cell, row, column) => (row === 0 || column === LABEL_COLUMN ? paint(cell, cell.trim()) : cell)),
  );
}

async function* inputWords(options: WordOptions): AsyncIterable<string[]> {
  for await (const lines of streamLines(undefined, decodingOf(options)))
    yield lines.filter((line) => line.trim() !== "");
}

function answerFor(typed: string, lexicon: Lexicon, options: WordOptions): Answer {
  const name = parseWordName(typed);
  const word = name.pos ? typed.slice(0, typed.lastIndexOf("/")).trimEnd() : typed;
  let readings: readonly Reading[] = [];
  for (const language of options.language === "auto" ? lexicon.languages : [options.language]) {
    if (readings.length === 0) readings = readingsNamed(lexicon, name, language);
  }
  if (readings.length === 0) return { word };
  if (options.method === "exact") return { word, reading: readings[0], times: blend(readings) };
  const { walks = DEFAULT_WALKS, randomSeed = 0 } = options;
  const sampled = readings.map((reading) => ({ ...reading, ...lexicon.sample(reading, { walks, randomSeed }) }));
  return { word, reading: readings[0], times: blend(sampled) };
}

function recordOf({ word, reading, times }: Answer, gamma: number) {
  return {
    word,
    lemma: reading?.lemma ?? null,
    pos: reading?.pos ?? null,
    label: times ? labelOf(times, gamma) : "unknown",
    ratio: times ? ratioOf(times) : null,
    toPositive: times?.toPositive ?? null,
    toNegative: times?.toNegative ?? null,
  };
}

function rowOf(answer: Answer, lexicon: Lexicon, gamma: number): string[] {
  const { word, lemma, pos, label, ratio, toPositive, toNegative } = recordOf(answer, gamma);
  const { reading } = answer;
  const hasReason = reading && (reading.userLabel || (label !== "neutral" && labelOf(reading, 1) === label));
  const figures = [ratio?.toFixed(2), toPositive?.toFixed(1), toNegative?.toFixed(1)];
  return [word, lemma, pos, label, ...figures, hasReason ? reasonFor(reading, lexicon) : ""].map((cell) =>
    printable(cell ?? ""),
  );
}

function reasonFor(reading: Reading, lexicon: Lexicon): string {
  const { path, sources } = lexicon.explain(reading);
  if (path.length < 2) return sources.length === 0 ? "" : `listed in ${sources.join(", ")}`;
  return path.map(({ lemma, opposite }) => (opposite ? `not ${lemma}` : lemma)).join(" → ");
}

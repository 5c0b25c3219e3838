import type { LearnedWord, Lesson } from "../corpus/lesson";
import { Pace } from "../corpus/pace";
import { MIN_PASSAGES, type Variant } from "../corpus/settings";
import { InputError } from "../common/input-error";
import { formatCount } from "../common/wording";
import { learnFromFiles } from "../project/learning";
import { checkLinksFile, saveLinks } from "../project/links";
import { encoderFor, type ModelOptions } from "./encoder";
import { lexiconFor } from "./lexicon";
import { type CommonOptions, decodingOf } from "./options";
import { aligned, paint, printable, Progress, write } from "./output";

export interface LearnOptions extends CommonOptions, ModelOptions {
  readonly force?: boolean;
  readonly out: string;
  readonly variant: Variant;
  readonly related: number;
}

const HEADER = ["word", "label", "ratio", "passages", "evidence"];

export async function learnFromPaths(paths: readonly string[], options: LearnOptions): Promise<void> {
  if (options.language !== "auto" && options.language !== "en")
    throw new InputError("Words can be learned only from English texts.");
  checkLinksFile(options.out, options.force);
  const progress = new Progress();
  const pace = new Pace((message, done) => progress.update(() => `${Math.floor(100 * done)}% ${message}`));
  const lexicon = lexiconFor(paths[0], options);
  const encoder = await encoderFor(options);
  const learning = learnFromFiles(lexicon, paths, { ...options, encoder, decoding: decodingOf(options) }, pace);
  const lesson = await learning.finally(() => {
    progress.end();
    return encoder?.close();
  });
  for (const warning of lesson.warnings) process.stderr.write(`tonewalk: warning: ${printable(warning)}\n`);
  // A reader that closes the pipe ends the program, so the links are saved first.
  await saveLinks(options.out, lesson.words, { force: options.force });
  await write(options.json ? lesson.words.map(asJson).join("") : reportOf(lesson, options.out));
}

function asJson({ word, label, ratio, passages, evidence, examples }: LearnedWord): string {
  return `${JSON.stringify({ word, label, ratio, passages, evidence, examples })}\n`;
}

function reportOf({ words, passages, rareWords }: Lesson, file: string): string {
  const polar = words.filter(({ label }) => label !== "neutral");
  const rows = polar.map((one) => [
    one.word,
    one.label,
    one.ratio.toFixed(2),
    String(one.passages),
    printable(one.evidence),
  ]);
  const table = aligned([HEADER, ...rows], (cell, row, column) =>
    row === 0 || column === 1 ? paint(cell, cell.trim()) : cell,
  );
  const summary = [
    `Passages read: ${formatCount(passages)}`,
    `Words linked in ${printable(file)}: ${formatCount(polar.length)} polar, ${formatCount(words.length - polar.length)} neutral`,
    `Words left unknown, for want of ${MIN_PASSAGES} passages with known words in them: ${formatCount(rareWords)}`,
  ];
  return `${polar.length > 0 ? `${table}\n` : ""}${summary.join("\n")}\n`;
}

import { streamLines } from "../../host/read";
import { paint, Progress, write } from "../output";
import type { TextOptions } from "../text";
import type { Source } from ".";
import { markAsJson, verdictAsJson } from "./json";
import { findingOf, formatScore } from "./sentences";

const LABELS = ["positive", "negative", "neutral", "unsupported"];
const SCORES = 201;

/** Writes one line for each line read or, with `--fail-on` and no `--json`, one for each negative sentence. */
export async function judgeLines(source: Source, options: TextOptions): Promise<boolean> {
  const { analyser, name } = source;
  const settings = { gamma: options.gamma, language: options.language, question: options.question };
  /** The few hundred lines that can be written, by label and score. */
  const briefLines = new Array<string | undefined>(LABELS.length * SCORES).fill(undefined);
  let lineNumber = 0;
  let hasPassed = true;

  function briefly(line: string): string {
    const { label, score } = analyser.judge(line, settings);
    return (briefLines[LABELS.indexOf(label) * SCORES + Math.round(100 * score) + 100] ??=
      `${paint(label, label)}\t${formatScore(score)}\n`);
  }

  function inDetail(line: string, index: number): string {
    const passage = analyser.analyse(line, settings);
    const failures = options.failOn ? passage.sentences.filter(({ label }) => label === options.failOn) : [];
    if (failures.length > 0) hasPassed = false;
    if (options.json)
      return verdictAsJson(
        passage,
        passage.marks.map((mark) => markAsJson(mark, line)),
      );
    return failures
      .map((one) => findingOf(`${name}:${lineNumber + index + 1}:${one.start + 1}`, one, line, 0))
      .join("");
  }

  const progress = new Progress();
  for await (const lines of streamLines(source.file)) {
    await write(lines.map(options.json || options.failOn ? inDetail : briefly).join(""));
    lineNumber += lines.length;
    if (!process.stdout.isTTY) progress.update(() => `${name}: ${lineNumber.toLocaleString("en")} lines`);
  }
  progress.end();
  return hasPassed;
}

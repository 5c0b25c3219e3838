import { InputError } from "../../common/input-error";
import { sizeOf } from "../../host/folder";
import { streamJoinedLines, streamLines } from "../../host/read";
import { LONGEST_PASSAGE } from "../../sentence/verdict";
import { StreamPrior } from "../../text/language/priors";
import type { Passage } from "../../text/passage";
import { decodingOf } from "../options";
import { Progress, write } from "../output";
import type { TextOptions } from "./options";
import { briefLine, briefNumberOf } from "./brief";
import { hintAtQuick, judgeInSlices, type TextInput } from "./input";
import { markAsJson, toneAsJson } from "./json";
import { quickLines } from "./quick-lines";
import { failureLine, isOfKind } from "./sentences";

/** Writes one line for each line read or, with `--fail-on` and no `--json`, one for each sentence of that kind. */
export async function judgeLines(input: TextInput, options: TextOptions): Promise<boolean> {
  const { analyser, name } = input;
  const { gamma, language, question, json, failOn } = options;
  const stream = new StreamPrior();
  const settings = () => ({ gamma, language, question, prior: stream.prior });
  const progress = new Progress();
  let [linesWalked, linesDone] = [0, 0];
  let hasPassed = true;

  function walk(text: string) {
    linesWalked++;
    if (input.encoder && text.length > LONGEST_PASSAGE) {
      const reason = "a line of over a million characters is too long for the sentence model; use --quick";
      throw new InputError(reason, { file: name, line: linesWalked });
    }
    return { text, passage: stream.note(analyser.analyse(text, settings())), isExcused: input.isExcused };
  }

  function inDetail(line: string, passage: Passage, lineNumber: number): string {
    const failures = passage.sentences.filter((sentence) => isOfKind(sentence, failOn));
    if (failures.length > 0) hasPassed = false;
    if (json)
      return toneAsJson(
        passage,
        passage.marks.map((mark) => markAsJson(mark, line)),
      );
    if (!failOn) return briefLine(briefNumberOf(passage));
    return failures.map((one) => failureLine(`${name}:${lineNumber}:${one.start + 1}`, one, failOn, line, 0)).join("");
  }

  async function send(outputs: readonly string[]): Promise<void> {
    await write(outputs.join(""));
    linesDone += outputs.length;
    if (!process.stdout.isTTY)
      progress.update(() => `${name}: ${linesDone.toLocaleString("en")} lines${hintAtQuick(input)}`);
  }

  if (input.encoder || json || failOn) {
    const batches = streamLines(input.file, decodingOf(options));
    for await (const slice of judgeInSlices(input, batches, walk))
      await send(slice.map(({ item, passage }, place) => inDetail(item, passage, linesDone + place + 1)));
  } else {
    const batches = streamJoinedLines(input.file, decodingOf(options));
    const size = input.file === undefined ? 0 : sizeOf(input.file);
    for await (const outputs of quickLines(batches, analyser, { gamma, language, question }, size)) await send(outputs);
  }
  progress.end();
  return hasPassed;
}

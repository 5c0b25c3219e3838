import { InputError } from "../../common/input-error";
import { excuseFiles, readExcuses } from "../../project/excuses";
import { findProjectFolder, placeOfInput } from "../../project/folders";
import { Analyser } from "../../text/analyser";
import { encoderFor } from "../encoder";
import { lexiconFor } from "../lexicon";
import type { TextOptions } from "./options";

/** Returns false if `--fail-on` was given and a sentence is of that kind. */
export async function judgeTexts(files: readonly string[], options: TextOptions): Promise<boolean> {
  const encoder = await encoderFor(options, { hasVectors: false });
  if (!encoder && options.failOn === "rude")
    throw new InputError("--fail-on rude needs the sentence model, which --quick and --seeds turn off");
  const judge = options.lines ? (await import("./lines")).judgeLines : (await import("./document")).judgeDocument;
  const analysers = new Map<string | undefined, Analyser>();
  let hasPassed = true;
  for (const given of files.length > 0 ? files : ["-"]) {
    const file = given === "-" ? undefined : given;
    const near = placeOfInput(file);
    const project = findProjectFolder(near);
    const analyser = analysers.get(project) ?? new Analyser(lexiconFor(near, options));
    analysers.set(project, analyser);
    const { isExcused } = readExcuses(encoder ? excuseFiles(near) : []);
    if (!(await judge({ file, name: file ?? "<stdin>", analyser, encoder, isExcused }, options))) hasPassed = false;
  }
  return hasPassed;
}

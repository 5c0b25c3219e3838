import { findProjectFolder } from "../../project/folders";
import { Analyser } from "../../text/analyser";
import { lexiconFor } from "../lexicon";
import type { TextOptions } from "../text";
import { judgeLines } from "./lines";

/** A file, or standard input, with the analyser of its project. */
export interface Source {
  readonly file: string | undefined;
  readonly name: string;
  readonly analyser: Analyser;
}

/** Returns false if `--fail-on` was given and a sentence is negative. */
export async function judgeTexts(files: readonly string[], options: TextOptions): Promise<boolean> {
  const judge = options.lines ? judgeLines : (await import("./document")).judgeDocument;
  const analysers = new Map<string | undefined, Analyser>();
  let hasPassed = true;
  for (const given of files.length > 0 ? files : ["-"]) {
    const file = given === "-" ? undefined : given;
    const near = file ?? process.cwd();
    const project = findProjectFolder(near);
    const analyser = analysers.get(project) ?? new Analyser(lexiconFor(near, options));
    analysers.set(project, analyser);
    if (!(await judge({ file, name: file ?? "<stdin>", analyser }, options))) hasPassed = false;
  }
  return hasPassed;
}

import { Option, type Command } from "commander";
import { FORMATS } from "../formats/registry";
import { withModelOptions } from "./encoder";
import { withCommonOptions } from "./options";
import type { TextOptions } from "./texts/options";

export function defineText(program: Command): void {
  withModelOptions(withCommonOptions(program.command("text")))
    .description("judge documents, or each line of them")
    .argument("[FILE...]", "the documents (default: standard input)")
    .option("--lines", "judge each line as a passage of its own")
    .option("--question <TEXT>", "what the passages answer")
    .addOption(
      new Option("--format <FORMAT>", "how to read a document; of code, only comments are read (default: by its name)")
        .choices(FORMATS)
        .conflicts("lines"),
    )
    .addOption(
      new Option("--fail-on <KIND>", "list the sentences of that kind, and exit 1 if any").choices([
        "rude",
        "negative",
      ]),
    )
    .action(async (files: string[], options: TextOptions) => {
      const { judgeTexts } = await import("./texts");
      if (!(await judgeTexts(files, options))) process.exitCode = 1;
    });
}

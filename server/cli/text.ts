import { Option, type Command } from "commander";
import { withCommonOptions, type CommonOptions } from "./options";

export interface TextOptions extends CommonOptions {
  readonly lines?: boolean;
  readonly question?: string;
  readonly format?: "markdown" | "plain" | "commit";
  readonly failOn?: "negative";
}

export function defineText(program: Command): void {
  withCommonOptions(program.command("text"))
    .description("judge documents, or each line of them")
    .argument("[FILE...]", "the documents (default: standard input)")
    .option("--lines", "judge each line as a passage of its own")
    .option("--question <TEXT>", "what the passages answer")
    .addOption(
      new Option("--format <FORMAT>", "how to read a document (default: by its name)")
        .choices(["markdown", "plain", "commit"])
        .conflicts("lines"),
    )
    .addOption(new Option("--fail-on <LABEL>", "list the negative sentences, and exit 1 if any").choices(["negative"]))
    .action(async (files: string[], options: TextOptions) => {
      const { judgeTexts } = await import("./texts");
      if (!(await judgeTexts(files, options))) process.exitCode = 1;
    });
}

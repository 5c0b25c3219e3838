import { type Command, Option } from "commander";
import { DEFAULT_RELATED, DEFAULT_VARIANT, VARIANTS } from "../corpus/settings";
import { withModelOptions } from "./encoder";
import type { LearnOptions } from "./learn-report";
import { wholeNumber, withCommonOptions } from "./options";

const MOST_RELATED = 10_000;

export function defineLearn(program: Command): void {
  const command = program
    .command("learn")
    .description("find unknown words in your own texts, and write links for them")
    .argument("<PATH...>", "files and folders of text, Markdown or survey answers; in a .txt file each line is a text")
    .requiredOption("--out <FILE>", "the links file to write or add to, such as .tonewalk/links.tsv")
    .addOption(
      new Option("--variant <VARIANT>", "which words count as near").choices(VARIANTS).default(DEFAULT_VARIANT),
    )
    .option("--related <R>", "link each word to at most R others", wholeNumber(1, MOST_RELATED), DEFAULT_RELATED)
    .option("--force", "let --out replace a file that is not a links file");
  withModelOptions(withCommonOptions(command)).action(async (paths: string[], options: LearnOptions) =>
    (await import("./learn-report")).learnFromPaths(paths, options),
  );
}

import { type Command, Option } from "commander";
import { wholeNumber, withCommonOptions } from "./options";
import type { WordOptions } from "./word-report";

const MOST_WALKS = 10_000_000;

export function defineWord(program: Command): void {
  const command = program
    .command("word")
    .description("give the label, ratio and hitting times of words")
    .argument("[WORD...]", "word or word/pos, where pos is n, v, a or r (default: one a line on standard input)");
  withCommonOptions(command, "en")
    .addOption(
      new Option("--method <METHOD>", "sample is the paper's Algorithm 1")
        .choices(["exact", "sample"])
        .default("exact"),
    )
    .option("--walks <K>", "walks to each seed set, when sampling (default: 1000)", wholeNumber(1, MOST_WALKS))
    .option("--random-seed <N>", "the same number gives the same walks (default: 0)", wholeNumber(0, 2 ** 32 - 1))
    .action(async (words: string[], options: WordOptions) =>
      (await import("./word-report")).reportWords(words, options),
    );
}

import type { Command } from "commander";
import { withModelOptions } from "./encoder";
import { withCommonOptions } from "./options";
import type { SurveyOptions } from "./survey-inputs";
import { withTableOptions } from "./table-options";

export function defineSurvey(program: Command): void {
  const collect = (name: string, earlier: readonly string[] = []) => [...earlier, name];
  withTableOptions(withModelOptions(withCommonOptions(program.command("survey"))))
    .description("judge the free-text answers of a survey, and find their themes")
    .argument(
      "[FILE]",
      "a CSV, TSV, workbook or JSON export, or a text file with an answer a line (default: standard input)",
    )
    .option("--column <NAME>", "a column to judge; may be repeated (default: the free-text columns)", collect)
    .option("--by <NAME>", "split the summary by this column; dates are split by month")
    .option("--date <NAME>", "the column that gives change over time, or none (default: found)")
    .option("--rating <NAME>", "the column with a rating or a recommendation score, or none (default: found)")
    .option("--compare <FILE>", "an earlier export of the same survey, to show what has changed")
    .option("--labels <NAME>", "learn from this column, in which some answers are already labelled")
    .option("--codebook <FILE>", "the themes to use, a line each: a name and, after a tab, a description")
    .option("--theme-labels <NAME>", "learn from this column, in which some answers have themes, parted by |")
    .option("--question <TEXT>", "what the one chosen column answers, where its header does not say")
    .option("--out <FILE.csv>", "write the survey again with each answer's label and themes, as .csv, .tsv or .xlsx")
    .option("--report <FILE.html>", "write a report that needs no other file")
    .action(async (file: string | undefined, options: SurveyOptions) => {
      await (await import("./survey-run")).runSurvey(file === "-" ? undefined : file, options);
    });
  program
    .command("clear-cache")
    .description("remove what Tonewalk has kept to open surveys quickly")
    .action(async () => {
      const { cacheFolder, clearSurveyCache } = await import("../host/cache");
      process.stdout.write(`Removed ${((await clearSurveyCache()) / 1e6).toFixed(1)} MB from ${cacheFolder()}\n`);
    });
}

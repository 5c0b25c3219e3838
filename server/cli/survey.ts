import type { Command } from "commander";
import { type CommonOptions, withCommonOptions } from "./options";
import { type TableOptions, withTableOptions } from "./table-options";

export interface SurveyOptions extends CommonOptions, TableOptions {
  readonly column?: readonly string[];
  readonly by?: string;
  readonly labels?: string;
  readonly question?: string;
  readonly out?: string;
  readonly report?: string;
}

export function defineSurvey(program: Command): void {
  const collect = (name: string, earlier: readonly string[] = []) => [...earlier, name];
  withTableOptions(withCommonOptions(program.command("survey")))
    .description("judge and summarise the free-text answers of a survey")
    .argument("[FILE]", "a CSV, TSV, workbook or JSON export, or a text file with an answer a line (default: standard input)")
    .option("--column <NAME>", "a column to judge; may be repeated (default: the free-text columns)", collect)
    .option("--by <NAME>", "split the summary by this column; dates are split by month")
    .option("--labels <NAME>", "learn from this column, in which some answers are already labelled")
    .option("--question <TEXT>", "what the one chosen column answers, where its header does not say")
    .option("--out <FILE.csv>", "write the survey again with each answer's label and themes, as .csv, .tsv or .xlsx")
    .option("--report <FILE.html>", "write a report that needs no other file")
    .action(async (file: string | undefined, options: SurveyOptions) => {
      await (await import("./survey-run")).runSurvey(file === "-" ? undefined : file, options);
    });
}

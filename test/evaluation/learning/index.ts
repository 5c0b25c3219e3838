import { join } from "node:path";
import type { JudgedAnswer } from "../../../server/survey/judged";
import { mean, percent, printTable, readRows } from "../../support/report";
import { drawn, reviewOf, tableOfRows } from "../../support/surveys";

/** The first three have no part in the sentence model's training. */
const SETS = ["course-evals", "sst-dev", "tweeteval", "nhs-fft"];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export async function run(dataFolder: string): Promise<void> {
  const results = [
    ["Set", "Errors", "Removed by 100 labels", "Removed by 50 corrections", "Most added by 2 corrections"],
  ];
  for (const name of SETS) {
    const rows = readRows(join(dataFolder, "passages", `${name}.tsv`));
    const tableWith = (shown: ReadonlySet<number>) =>
      tableOfRows([
        ["Comments", "Question", "Label"],
        ...rows.map(([label, text, question = "Comments"], row) => [text, question, shown.has(row) ? label : ""]),
      ]);
    const { update } = reviewOf(tableWith(new Set()), {
      questionColumn: 1,
      labels: 2,
      codebook: { name: "none", text: "" },
    });
    // These sets call a non-answer neutral.
    const isWrong = (answers: readonly JudgedAnswer[], row: number) =>
      answers[row].label.replace("none", "neutral") !== rows[row][0];
    const before = (await update()).answers;
    const all = [...rows.keys()];
    const mistakes = all.filter((row) => isWrong(before, row));

    /** For each draw, the share of the unlabelled answers that are wrong, before and after. */
    const trials = async (among: readonly number[], count: number) => {
      const rates: number[][] = [];
      for (const shown of SEEDS.map((seed) => drawn(among, count, seed))) {
        const after = (await update({ table: tableWith(shown) })).answers;
        rates.push(
          [before, after].map((answers) =>
            mean(all.filter((row) => !shown.has(row)).map((row) => Number(isWrong(answers, row)))),
          ),
        );
      }
      return rates;
    };
    const removed = (rates: number[][]) => percent(mean(rates.map(([was, is]) => 1 - is / was)));
    const mostAdded = Math.max(0, ...(await trials(mistakes, 2)).map(([was, is]) => is - was));
    results.push([
      name,
      percent(mistakes.length / rows.length),
      removed(await trials(all, 100)),
      removed(await trials(mistakes, 50)),
      percent(mostAdded),
    ]);
  }
  printTable(`Learning from labels: errors among the other answers, over ${SEEDS.length} draws`, results);
}

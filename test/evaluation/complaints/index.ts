import { join } from "node:path";
import { percent, printTable, readRows } from "../../support/report";
import { judges, reviewOf, tableOfRows } from "../../support/surveys";

export async function run(dataFolder: string): Promise<void> {
  const rows = readRows(join(dataFolder, "passages/nhs-fft.tsv"));
  const table = tableOfRows([["Answer", "Question"], ...rows.map(([, text, question]) => [text, question])]);
  const complaints = rows.filter(([label]) => label === "negative").length;
  const results = [["Judge", "Complaints found", "Right when it calls one"]];
  for (const [judge, encoder] of [
    ["Default", judges().encoder],
    ["--quick", undefined],
  ] as const) {
    const { answers } = await reviewOf(table, { questionColumn: 1, encoder }).update();
    const called = rows.filter((_, row) => answers[row].label === "negative");
    const found = called.filter(([label]) => label === "negative").length;
    results.push([judge, percent(found / complaints), percent(found / called.length)]);
  }
  printTable("Complaints in nhs-fft.tsv, read as a survey", results);
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { hashOf } from "../../../server/survey/answers/hash";
import { findingsOf } from "../../../server/survey/findings/findings";
import { type Study, studyOf } from "../../../server/survey/findings/study";
import { percent, printTable } from "../../support/report";
import { judges, reviewOf, tableOfRows } from "../../support/surveys";

const RUNS = 400;
const COLUMNS = ["Answer", "Question", "Service", "Date"];

/** How often a difference is claimed in a real export, once its groups and dates have been dealt out at random. */
export async function run(dataFolder: string): Promise<void> {
  const text = readFileSync(join(dataFolder, "themes/nhs.csv"), "utf8");
  const rows = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
  const table = tableOfRows([COLUMNS, ...rows.map((row) => COLUMNS.map((name) => row[name]))]);
  const study = await studyOf(await reviewOf(table, { questionColumn: 1 }).update(), { by: 2, date: 3 });
  judges().encoder.close();

  const real = findingsOf(study);
  const runs = Array.from({ length: RUNS }, (_, seed) => findingsOf(shuffled(study, seed)).questions[0].differences);
  printTable("Differences claimed in nhs.csv, by service and over time", [
    ["Comparisons", "Claimed as it is", `Runs of ${RUNS} that claim any, shuffled (%)`],
    [real.tests, real.questions[0].differences.length, percent(runs.filter(({ length }) => length > 0).length / RUNS)],
  ]);
}

function shuffled(study: Study, seed: number): Study {
  const keys = Array.from({ length: study.survey.responses }, (_, response) => hashOf(`${seed} ${response}`));
  const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  const [groups, periods] = [study.groups, study.periods].map(
    (facet) => facet && { ...facet, partOf: (response: number) => facet.partOf(order[response]) },
  );
  return { ...study, groups, periods };
}

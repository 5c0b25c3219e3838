import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import type { JudgedAnswer } from "../../../server/survey/judged";
import { mean, percent, printTable } from "../../support/report";
import { drawn, judges, reviewOf, tableOfRows } from "../../support/surveys";

const CODED = 200;
const DRAWS = [1, 2, 3, 4, 5];

export async function run(dataFolder: string): Promise<void> {
  const text = readFileSync(join(dataFolder, "themes/nhs.csv"), "utf8");
  const rows = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
  const truth = rows.map(({ Themes }) => Themes.split("|").filter((name) => name !== ""));
  const names = [...new Set(truth.flat())].sort();
  const coded = [...rows.keys()].filter((row) => truth[row].length > 0);
  const uncoded = [...rows.keys()].filter((row) => truth[row].length === 0 && rows[row].Answer.trim() !== "");
  const draws = DRAWS.map((seed) => drawn(coded, CODED, seed));
  const table = tableOfRows([
    ["Answer", "Question", ...DRAWS.map((seed) => `Draw ${seed}`)],
    ...rows.map(({ Answer, Question, Themes }, row) => [
      Answer,
      Question,
      ...draws.map((shown) => (shown.has(row) ? Themes : "")),
    ]),
  ]);

  /** The share of the coded answers whose first theme is right, and the share of the others that have one. */
  const measure = (answers: readonly JudgedAnswer[], meaningOf = (name: string) => name, shown = new Set<number>()) => [
    mean(
      coded
        .filter((row) => !shown.has(row))
        .map((row) => Number(truth[row].includes(meaningOf(answers[row].themes.at(0)?.theme ?? "")))),
    ),
    mean(uncoded.map((row) => Number(answers[row].themes.length > 0))),
  ];

  const results = [["Judge", "Themes", "First theme is one of the coders'", "Uncoded answers that get one"]];
  for (const [judge, encoder] of [
    ["Default", judges().encoder],
    ["--quick", undefined],
  ] as const) {
    const { update } = reviewOf(table, { questionColumn: 1, encoder });
    const named = await update({ codebook: { name: "names", text: names.join("\n") } });
    const taught: number[][] = [];
    for (const [draw, shown] of draws.entries())
      taught.push(measure((await update({ themeLabels: 2 + draw })).answers, undefined, shown));
    const { answers, themes } = await update();
    const commonest = new Map(
      themes.map(({ name }) => {
        const given = coded.filter((row) => answers[row].themes.at(0)?.theme === name).flatMap((row) => truth[row]);
        const counts = names.map((one) => given.filter((other) => other === one).length);
        return [name, names[counts.indexOf(Math.max(...counts))]];
      }),
    );
    results.push(
      [judge, `From the ${names.length} names`, ...measure(named.answers).map(percent)],
      [
        judge,
        `With ${CODED} coded answers`,
        ...[0, 1].map((figure) => percent(mean(taught.map((one) => one[figure])))),
      ],
      [judge, `Unaided: ${themes.length} found`, ...measure(answers, (name) => commonest.get(name) ?? "").map(percent)],
    );
  }
  printTable(
    `Themes in nhs.csv. Coded answers: mean of ${DRAWS.length} draws. A found theme counts as its commonest coded one`,
    results,
  );
}

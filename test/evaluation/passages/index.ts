import { join } from "node:path";
import { openLexicon } from "../../../server/host/lexicon";
import { Analyser } from "../../../server/text/analyser";
import { DEFAULT_GAMMA as gamma } from "../../../server/walk/verdict";
import peers from "../../support/peers.cjs";
import { percent, printTable, readRows } from "../../support/report";
import { isPolar, macroF1, means, polarAccuracy, precisionAndRecall, readSets, tokenPairs } from "./measures";
import type { Example, Pair } from "./measures";

interface Tool {
  readonly name: string;
  judge(example: Example): string;
  mark(sentence: string): (token: string, offset: number) => string;
}

export function tonewalk(): Tool {
  const analyser = new Analyser(openLexicon());
  return {
    name: "Tonewalk",
    judge: ({ text, question }) => analyser.judge(text, { gamma, question }).label,
    mark(sentence) {
      const { marks } = analyser.analyse(sentence, { gamma });
      return (token, offset) =>
        marks.find(({ start, end }) => start < offset + token.length && offset < end)?.label ?? "neutral";
    },
  };
}

/** The libraries give no offsets, so a token's mark is its score when it stands alone. */
function libraries(): Tool[] {
  return Object.entries(peers).map(([name, load]) => {
    const { score, neutralBand = Number.MIN_VALUE } = load();
    const labelOf = (text: string) => {
      const value = score(text);
      return value >= neutralBand ? "positive" : value <= -neutralBand ? "negative" : "neutral";
    };
    return { name, judge: ({ text }) => labelOf(text), mark: () => labelOf };
  });
}

export function run(dataFolder: string): void {
  const tools = [tonewalk(), ...libraries()];
  const sets = readSets(dataFolder);
  const results = tools.map((tool) =>
    sets.map(({ examples }) => examples.map((one): Pair => [one.label, tool.judge(one)])),
  );
  const header = ["", ...tools.map(({ name }) => name)];
  const both = (polar: number, f1?: number) => percent(polar) + (f1 === undefined ? "" : ` / ${percent(f1)}`);
  const meanRow = (title: string, keep: (row: number) => boolean) => [
    title,
    ...results
      .map((all) => means(all.map((pairs) => pairs.filter((_, row) => keep(row)))))
      .map(({ polar, f1 }) => both(polar, f1)),
  ];
  printTable("Passages: polar accuracy / macro-F1 (targets: 80 / 63)", [
    header,
    ...sets.map(({ name }, set) => [name, ...results.map((all) => both(polarAccuracy(all[set]), macroF1(all[set])))]),
    meanRow("Mean", () => true),
    meanRow("Mean, on the rows not fitted to", (row) => row % 2 === 1),
  ]);

  const rows = readRows(join(dataFolder, "words/sst-tokens.tsv"));
  const marks = tools.map((tool) => precisionAndRecall(tokenPairs(rows, tool.mark), isPolar));
  printTable("Marks on sst-tokens.tsv (targets: precision 66, F1 66)", [
    header,
    ["Precision", ...marks.map(({ precision }) => percent(precision))],
    ["Recall", ...marks.map(({ recall }) => percent(recall))],
    ["F1", ...marks.map(({ f1 }) => percent(f1))],
  ]);
}

import { join } from "node:path";
import type { DecidedPassage } from "../../../server/sentence/verdict";
import type { Passage } from "../../../server/text/passage";
import { analyse } from "../../support/marks";
import peers from "../../support/peers.cjs";
import { mean, percent, printTable, readRows } from "../../support/report";
import { judgeAll } from "../../support/sentence-model";
import { isPolar, macroF1, means, polarAccuracy, precisionAndRecall, readSets, tokenPairs } from "./measures";
import type { Example, Pair, PassageSet } from "./measures";

/** No row of these, or of the collections that they come from, had a part in training. */
const UNSEEN_SETS = ["course-evals", "sst-dev", "tweeteval"];
const SETS_FOR_MARKS = ["editorials", "senti4sd", "dynasent", "tweeteval"];
const SURE = 0.85;

interface JudgedExample extends Example {
  readonly decided: DecidedPassage;
  readonly quick: Passage;
}

interface JudgedSet {
  readonly name: string;
  readonly examples: readonly JudgedExample[];
}

const OURS = { Tonewalk: "decided", "--quick": "quick" } as const;

const libraries = Object.entries(peers).map(([name, load]) => {
  const { score, neutralBand = Number.MIN_VALUE } = load();
  const labelOf = (text: string) => {
    const value = score(text);
    return value >= neutralBand ? "positive" : value <= -neutralBand ? "negative" : "neutral";
  };
  return { name, labelOf };
});
const HEADER = ["", ...Object.keys(OURS), ...libraries.map(({ name }) => name)];

async function judgeSet({ name, examples }: PassageSet): Promise<JudgedSet> {
  const decided = await judgeAll(examples);
  const judged = examples.map((one, row) => ({ ...one, decided: decided[row], quick: analyse(one.text, one) }));
  return { name, examples: judged };
}

function printLabels(sets: readonly JudgedSet[]): void {
  const tools = [
    ...Object.values(OURS).map((way) => (one: JudgedExample) => one[way].label),
    ...libraries.map(
      ({ labelOf }) =>
        (one: JudgedExample) =>
          labelOf(one.text),
    ),
  ];
  const results = tools.map((tool) => sets.map(({ examples }) => examples.map((one): Pair => [one.label, tool(one)])));
  const both = (polar: number, f1?: number) => percent(polar) + (f1 === undefined ? "" : ` / ${percent(f1)}`);
  const meanRow = (title: string, keep: (name: string) => boolean) => [
    title,
    ...results
      .map((all) => means(all.filter((_, set) => keep(sets[set].name))))
      .map(({ polar, f1 }) => both(polar, f1)),
  ];
  printTable("Passages: polar accuracy / macro-F1", [
    HEADER,
    ...sets.map(({ name }, set) => [name, ...results.map((all) => both(polarAccuracy(all[set]), macroF1(all[set])))]),
    meanRow("Mean", () => true),
    meanRow("Mean of the unseen sets", (name) => UNSEEN_SETS.includes(name)),
  ]);
}

function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / items.length;
}

function printConfidence(sets: readonly JudgedSet[]): void {
  const isSure = ({ decided }: JudgedExample) => decided.confidence >= SURE;
  const rowOf = ({ name, examples }: JudgedSet) => [
    name,
    percent(shareOf(examples, isSure)),
    percent(shareOf(examples.filter(isSure), ({ label, decided }) => label === decided.label)),
  ];
  const unseen = sets.filter(({ name }) => UNSEEN_SETS.includes(name));
  const all = { name: "All three", examples: unseen.flatMap(({ examples }) => examples) };
  printTable(`Labels with a confidence of ${SURE} or more`, [["", "Share", "Right"], ...[...unseen, all].map(rowOf)]);
}

function printMarkedSentences(sets: readonly JudgedSet[]): void {
  const chosen = sets.filter(({ name }) => SETS_FOR_MARKS.includes(name)).map(({ examples }) => examples);
  const rowOf = (
    title: string,
    wanted: (label: string) => boolean,
    counts: (effect: string, label: string) => boolean,
  ) => [
    title,
    ...Object.values(OURS).map((way) => {
      const isMarked = (one: JudgedExample) => one[way].marks.some(({ effect }) => counts(effect, one.label));
      return percent(
        mean(
          chosen.map((examples) =>
            shareOf(
              examples.filter(({ label }) => wanted(label)),
              isMarked,
            ),
          ),
        ),
      );
    }),
  ];
  printTable(`Marks in sentences: mean of ${SETS_FOR_MARKS.join(", ")}`, [
    ["", ...Object.keys(OURS)],
    rowOf(
      "Neutral, with a mark",
      (label) => label === "neutral",
      () => true,
    ),
    rowOf("Polar, with a right mark", isPolar, (effect, label) => effect === label),
  ]);
}

/** The libraries give no offsets, so a token's mark is its score when it stands alone. */
async function printTokens(rows: readonly string[][]): Promise<void> {
  const decided = await judgeAll(rows.map(([text]) => ({ text })));
  const decidedOf = new Map(rows.map(([text], row) => [text, decided[row]]));
  const labelAt = (passage: Passage | undefined) => (token: string, offset: number) =>
    passage?.marks.find(({ start, end }) => start < offset + token.length && offset < end)?.label ?? "neutral";
  const markers = [
    (sentence: string) => labelAt(decidedOf.get(sentence)),
    (sentence: string) => labelAt(analyse(sentence)),
    ...libraries.map(
      ({ labelOf }) =>
        () =>
          labelOf,
    ),
  ];
  const marks = markers.map((marker) => precisionAndRecall(tokenPairs(rows, marker), isPolar));
  printTable("Marks on sst-tokens.tsv", [
    HEADER,
    ["Precision", ...marks.map(({ precision }) => percent(precision))],
    ["Recall", ...marks.map(({ recall }) => percent(recall))],
    ["F1", ...marks.map(({ f1 }) => percent(f1))],
  ]);
}

function printCases({ examples }: JudgedSet): void {
  const rowOf = ([name, way]: [string, "decided" | "quick"]) => {
    const missed = examples.filter((one) => one[way].label !== one.label);
    return [
      name,
      `${examples.length - missed.length} of ${examples.length}`,
      missed.map(({ text }) => text).join(" / "),
    ];
  };
  printTable("cases.tsv", [["", "Right", "Missed"], ...Object.entries(OURS).map(rowOf)]);
}

export async function run(dataFolder: string): Promise<void> {
  const sets = await Promise.all(readSets(dataFolder).map(judgeSet));
  printLabels(sets);
  printConfidence(sets);
  printMarkedSentences(sets);
  await printTokens(readRows(join(dataFolder, "words/sst-tokens.tsv")));
  const cases = readRows(join(dataFolder, "cases.tsv")).map(([, label, text]) => ({ label, text }));
  printCases(await judgeSet({ name: "cases", examples: cases }));
}

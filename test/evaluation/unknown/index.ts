import { join } from "node:path";
import { lessonOf } from "../../../server/corpus/lesson";
import { Pace } from "../../../server/corpus/pace";
import { DEFAULT_RELATED, DEFAULT_VARIANT, VARIANTS } from "../../../server/corpus/settings";
import { maskCell } from "../../../server/formats/table/cells";
import { openEncoder } from "../../../server/host/encoder";
import { openLexiconInBackground } from "../../../server/host/lexicon";
import { DEFAULT_GAMMA } from "../../../server/walk/verdict";
import { writeLineChart } from "../../support/plot";
import { percent, printTable } from "../../support/report";
import { soPmi } from "../../support/so-pmi";
import { balancedAccuracy, corpusOf, type Labeller, learn, marking } from "./score";
import { readCorpus, respeltTask, slangTask, type Task } from "./tasks";

const RELATED = [10, 20, 30, 50, 70, 90, 120, 150, 200];
const TUNING_DRAWS = [1, 2, 3];
const FIGURE = "docs/figures/related-words.svg";
const DEFAULTS = { variant: DEFAULT_VARIANT, related: DEFAULT_RELATED };

/** The paper's Figures 7 and 8. The few weights of the mining were chosen on the slang list and on the tuning draws. */
export async function run(dataFolder: string): Promise<void> {
  const texts = readCorpus(dataFolder);
  await printFirstTicked(texts);
  const tasks = new Map([
    ["Slang", slangTask(dataFolder, texts)],
    ["Respelt words", respeltTask(dataFolder, texts, 0)],
  ]);
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const task of tasks.values()) results.push(await measure(task));
  const names = [...tasks.keys()];

  printTable("Unknown words: balanced accuracy at gamma 1", [
    ["Method", ...names],
    ...[...results[0].methods.keys()].map((method) => [
      method,
      ...results.map(({ methods }) => percent(methods.get(method) ?? NaN)),
    ]),
  ]);
  const tuned = VARIANTS.map((variant): string[] => [`Links, ${variant}`]);
  for (const draw of TUNING_DRAWS) {
    const task = respeltTask(dataFolder, texts, draw);
    const corpus = corpusOf(task, false);
    for (const [row, variant] of VARIANTS.entries()) {
      tuned[row].push(percent(balancedAccuracy(task, await learn(task, corpus, { ...DEFAULTS, variant }))));
    }
  }
  printTable("The same, on the draws of respelt words that the weights were chosen on", [
    ["Draw", ...TUNING_DRAWS],
    ...tuned,
  ]);
  printTable(`Learned words at gamma ${DEFAULT_GAMMA}`, [
    ["Words", "Polar, marked rightly", "Polar, marked wrongly", "Neutral, marked"],
    ...results.map(({ marks }, index) => [
      names[index],
      ...marks.map((share) => (Number.isNaN(share) ? "" : percent(share))),
    ]),
  ]);
  printTable(`Balanced accuracy by R (${FIGURE})`, [
    ["R", ...RELATED],
    ...results.map(({ curve }, index) => [names[index], ...curve.map(percent)]),
  ]);
  writeLineChart(join(__dirname, "../../..", FIGURE), {
    title: "Unknown words, by the number of links to each",
    xLabel: "Related words, R",
    yLabel: "Balanced accuracy (%)",
    series: results.map(({ curve }, index) => ({
      name: names[index],
      points: curve.map((accuracy, i) => [RELATED[i], 100 * accuracy] as const),
    })),
  });
}

/** No list says which of these have a tone, so they are printed to be read. */
async function printFirstTicked(texts: readonly string[]): Promise<void> {
  const corpus = corpusOf({ words: new Map(), texts: texts.map(maskCell), overlay: {} }, true);
  const encoder = openEncoder();
  const options = { ...DEFAULTS, gamma: DEFAULT_GAMMA, encoder };
  const { words } = await lessonOf(corpus, options, openLexiconInBackground, new Pace()).finally(() => encoder.close());
  const ticked = words.filter(({ label }) => label !== "neutral").slice(0, 50);
  console.log(`\nThe first words ticked: ${ticked.map(({ word, label }) => `${word} (${label})`).join(", ")}`);
}

async function measure(task: Task) {
  const corpus = corpusOf(task, false);
  const methods = new Map([["SO-PMI", balancedAccuracy(task, bySoPmi(task))]]);
  for (const variant of VARIANTS) {
    methods.set(`Links, ${variant}`, balancedAccuracy(task, await learn(task, corpus, { ...DEFAULTS, variant })));
  }
  const guessing = corpusOf(task, true);
  methods.set("Guesses, then links (--quick)", balancedAccuracy(task, await learn(task, guessing, DEFAULTS)));
  const encoder = openEncoder();
  const shipped = await learn(task, guessing, { ...DEFAULTS, encoder }).finally(() => encoder.close());
  methods.set("As shipped: with the sentence model too", balancedAccuracy(task, shipped));
  const curve: number[] = [];
  for (const related of RELATED)
    curve.push(balancedAccuracy(task, await learn(task, corpus, { ...DEFAULTS, related })));
  return { methods, curve, marks: marking(task, shipped, DEFAULT_GAMMA) };
}

/** With the paper's 14 seeds, less any that were respelt. */
function bySoPmi({ texts }: Task): Labeller {
  const score = soPmi(texts.map((text) => text.toLowerCase().match(/[a-z']+/g) ?? []));
  return (word) => (score(word) === 0 ? undefined : score(word) > 0 ? "positive" : "negative");
}

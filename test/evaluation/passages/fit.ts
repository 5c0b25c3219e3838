// Prints values for the `WEIGHTS` in server/text: npx tsx test/evaluation/passages/fit.ts DATA_FOLDER
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { analyser } from "../../support/marks";
import { DEFAULT_GAMMA as gamma } from "../../../server/walk/verdict";
import { percent, readRows } from "../../support/report";
import { means, precisionAndRecall, readSets, type Example, type Pair } from "./measures";

const TEXT = join(__dirname, "../../../server/text");
/** Each rule keeps its own weights. */
const tables = readdirSync(TEXT, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .flatMap(
    (name) => (createRequire(__filename)(join(TEXT, name)) as { WEIGHTS?: Record<string, number> }).WEIGHTS ?? [],
  );

/** What is true of the language bounds each weight: an intensifier may not weaken, nor a concession strengthen. */
const BOUNDS: Record<string, readonly [least: number, most: number]> = {
  curve: [-1, 1],
  negativeWord: [1.15, 1.6],
  noun: [0.4, 1],
  predicate: [1, 1.8],
  idiom: [0.6, 1.8],
  technical: [0.3, 1],
  emoji: [1, 1.4],
  topic: [0.1, 0.6],
  leastDenied: [0.2, 1],
  intensified: [1.2, 2],
  diminished: [0.5, 0.8],
  emphatic: [1.1, 2],
  negatedPraise: [0.6, 1.5],
  negatedBlame: [0.3, 0.8],
  missed: [0.5, 1.5],
  unmet: [0.4, 1.2],
  excess: [0.4, 1.2],
  delay: [0.4, 1.2],
  beforeContrast: [0.25, 0.7],
  afterContrast: [1, 1.6],
  lastWord: [0.2, 1],
  plainPraise: [0.25, 0.45],
  conceded: [0.25, 0.7],
  asked: [0.3, 0.9],
  exclaimed: [1, 1.7],
  bareNegation: [0, 0.088],
  bareExclamation: [0, 0.2],
  deniedEvent: [0, 0.5],
  undecided: [0.05, 1],
  leaningReach: [0.1, 0.5],
  leaningAdjective: [0, 1],
  leaningOther: [0, 0.45],
  request: [0.3, 1],
  askedForComplaint: [0.15, 1.5],
  askedForPraise: [0.2, 1.1],
  dilution: [0.015, 0.2],
};

/** The odd rows are kept back, to show how much of the fit carries over. */
const sets = readSets(process.argv[2]).map(({ examples }) => examples.filter((_, row) => row % 2 === 0));
const cases = readRows(join(process.cwd(), "test/fixtures/cases.tsv")).map(([, label, text]) => ({ label, text }));

function pairsOf(examples: readonly Example[]): Pair[] {
  return examples.map(({ label, text, question }) => [
    label,
    analyser().judge(text, { gamma, question, language: "en" }).label,
  ]);
}

function measure() {
  const results = sets.map(pairsOf);
  const { polar, f1 } = means(results);
  const answers = results[sets.findIndex((examples) => examples[0].question)];
  const complaints = precisionAndRecall(answers, (label) => label === "negative");
  const failures = pairsOf(cases).filter(([truth, answer]) => truth !== answer).length;
  // Falling short of a target costs more than passing another gains.
  const shortfall = (value: number, target: number) => Math.max(0, target - value);
  const complaintShortfall = shortfall(complaints.recall, 0.76) + shortfall(complaints.precision, 0.725);
  const merit =
    polar + f1 - 2 * (shortfall(polar, 0.803) + shortfall(f1, 0.635)) - complaintShortfall - 0.02 * failures;
  return { merit, summary: [polar, f1, complaints.recall, complaints.precision].map(percent).join(" ") };
}

let best = measure();
for (const step of [0.25, 0.12, 0.2, 0.1, 0.05, 0.15, 0.03]) {
  for (const [name, [least, most]] of Object.entries(BOUNDS)) {
    const weights = tables.find((table) => name in table);
    if (!weights) throw new Error(`No rule has the weight "${name}".`);
    for (const direction of [1, -1]) {
      const before = weights[name];
      const moved = Math.min(most, Math.max(least, before + direction * step * (most - least)));
      weights[name] = Number(moved.toFixed(most < 0.3 ? 3 : 2));
      const result = weights[name] === before ? best : measure();
      if (result.merit > best.merit + 0.0002) {
        best = result;
        break;
      }
      weights[name] = before;
    }
  }
  console.error(`Polar accuracy, macro-F1, complaints found and their precision: ${best.summary}`);
}
console.log(JSON.stringify(tables));

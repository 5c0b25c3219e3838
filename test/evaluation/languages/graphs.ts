import { join } from "node:path";
import { blend } from "../../../server/lexicon/blend";
import { EnglishLexicon } from "../../../server/lexicon/english/english-lexicon";
import { ForeignPlan } from "../../../server/lexicon/foreign/plan";
import type { Language, Lexicon, Reading } from "../../../server/lexicon/lexicon";
import { builtWordModel } from "../../../server/host/word-model";
import type { Overlay } from "../../../server/lexicon/overlay/overlay";
import { planOverlay } from "../../../server/lexicon/overlay/plan";
import { type Edges, solveJob } from "../../../server/lexicon/overlay/solver";
import { buildGraph } from "../../../server/walk/edges";
import type { HittingTimes } from "../../../server/walk/graph";
import { Random } from "../../../server/walk/sample";
import { solve, timesAt } from "../../../server/walk/solve";
import { DEFAULT_STEPS, labelOf, type Polarity, type Times } from "../../../server/walk/verdict";
import { percent, printTable, readRows } from "../../support/report";
import { balancedAccuracy, isLinked, type Labelled, LISTS, readingsOf, readList } from "./lists";

const FOLDS = 10;

interface TestWord extends Labelled {
  readonly readings: readonly Reading[];
}

function timesOf({ readings }: TestWord, times: HittingTimes, first: number): Times {
  return blend(readings.map((reading) => ({ ...reading, ...timesAt(times, first + reading.node) })));
}

function edgesWhere({ from, to, weights }: Edges, keeps: (target: number) => boolean): Edges {
  const kept = (list: number[]) => list.filter((_, edge) => keeps(to[edge]));
  return { from: kept(from), to: kept(to), weights: kept(weights) };
}

/** The paper's HT-FR: the foreign edges alone, both ways, seeded by nine folds. A lemma's forms share a fold. */
function foreignAlone(words: readonly TestWord[], edges: Edges, first: number, count: number): Times[] {
  const graph = buildGraph(count, (add) =>
    edges.from.forEach((from, i) => {
      add(from - first, edges.to[i] - first, edges.weights[i]);
      add(edges.to[i] - first, from - first, edges.weights[i]);
    }),
  );
  const random = new Random(1);
  const folds = new Map(words.map(({ readings }) => [readings[0].lemma, Math.floor(FOLDS * random.next())]));
  const foldOf = (word: TestWord) => folds.get(word.readings[0].lemma) ?? 0;
  const solved = Array.from({ length: FOLDS }, (_, fold) => {
    const seeds = new Float32Array(2 * count);
    for (const word of words) {
      if (foldOf(word) !== fold) seeds[2 * word.readings[0].node + (word.label === "negative" ? 1 : 0)] = 1;
    }
    // No reading of a test word may be a seed.
    for (const word of words) {
      if (foldOf(word) === fold) for (const { node } of word.readings) seeds.fill(0, 2 * node, 2 * node + 2);
    }
    return solve(graph, seeds, DEFAULT_STEPS).times;
  });
  return words.map((word) => timesOf(word, solved[foldOf(word)], 0));
}

function rowOf(language: Language, name: string, words: readonly TestWord[], overlay: Overlay): string[] {
  const plan = planOverlay(builtWordModel.english, overlay);
  const foreign = new ForeignPlan(
    language,
    builtWordModel,
    new EnglishLexicon(plan, plan.job && solveJob(plan.job)),
    overlay,
  );
  const job = foreign.job();
  const first = job.seeds.length / 2 - foreign.words.count;
  const joint = (edges: Edges) => {
    const { times } = solveJob({ ...job, edges });
    return words.map((word) => timesOf(word, times, first));
  };
  const alone = foreignAlone(
    words,
    edgesWhere(job.edges, (node) => node >= first),
    first,
    foreign.words.count,
  );
  const reached = alone.map((times) => (labelOf(times, 1) === "neutral" ? undefined : times));
  const results = [alone, reached, joint(edgesWhere(job.edges, (node) => node < first)), joint(job.edges)];
  return [name, String(words.length), ...results.map((times) => percent(balancedAccuracy(words, times)))];
}

/** The paper's Figure 6. As there, the English seeds are the General Inquirer's, and no foreign word is a seed. */
export function compareGraphs(dataFolder: string, lexicon: Lexicon): void {
  const entries = readRows(join(dataFolder, "words/general-inquirer.tsv"))
    .filter(([, label]) => label !== "neutral")
    .map(([word, label]) => ({ word, label: label as Polarity, strength: 1 }));
  const rows = Object.entries(LISTS).map(([language, name]) => {
    const words = readList(dataFolder, language)
      .map((entry) => ({ ...entry, readings: readingsOf(lexicon, entry.word, language).filter(isLinked) }))
      .filter(({ readings }) => readings.length > 0);
    return rowOf(language, name, words, { entries, replacesSeeds: true });
  });
  printTable("The foreign graph alone against the joint graph (balanced accuracy)", [
    ["Language", "Words", "HT-FR", "HT-FR, ties left out", "HT-FR-EN, no foreign–foreign edges", "HT-FR-EN"],
    ...rows,
  ]);
}

import { readOpinions } from "../../../server/compile/graph/ratings";
import { readWordNet, type WordNet } from "../../../server/compile/graph/wordnet";
import { builtWordModel } from "../../../server/host/word-model";
import { openLexicon } from "../../../server/host/lexicon";
import { DEFAULT_WALKS, sampleTimes } from "../../../server/walk/sample";
import { solve } from "../../../server/walk/solve";
import { DEFAULT_STEPS } from "../../../server/walk/verdict";
import { mean, percent, printTable } from "../../support/report";
import { drawFigures, type Subject } from "./figures";
import { type Inquirer, isPolar, readInquirer, signOf } from "./inquirer";
import { accuracy, answer, HEADLINES, headlines, recalls, trial, type Trial, verdictOf } from "./measures";
import { paperGraph } from "./paper-graph";
import { reportRivals } from "./compare";
import { exact, leaningIn, sampled, shipped } from "./walks";
import { reportWorth } from "./worth";

const COMMON_RANK = 10_000;

/** Algorithm 1 is timed on one word in this many. */
const TIMED_EVERY = 100;

export function run(dataFolder: string): void {
  const wordnet = readWordNet();
  const inquirer = readInquirer(dataFolder, wordnet);
  const { pairs, fourteen } = inquirer;
  const { graph, nodeCount } = builtWordModel.english;
  const papers = paperGraph(wordnet);
  const subjects: Subject[] = [
    { name: "Tonewalk's graph", graph, offset: true, trial: trial(shipped, pairs, fourteen) },
    { name: "Paper's relations", graph: papers, offset: false, trial: trial(exact(papers), pairs, fourteen) },
  ];

  reportHeadlines(subjects[0].trial, inquirer);
  reportBuiltInSeeds(wordnet, inquirer);
  reportSpeed();
  reportWalks(subjects, inquirer);
  reportThreeClasses(subjects);
  reportRivals(subjects, inquirer, dataFolder);
  drawFigures(subjects, inquirer);
  reportWorth(wordnet, inquirer, nodeCount);
}

function row(name: string, figures: readonly number[]): string[] {
  return [name, ...figures.map((figure) => (Number.isNaN(figure) ? "" : percent(figure)))];
}

function reportHeadlines(ours: Trial, { pairs, listedPairs, words, fourteen }: Inquirer): void {
  const polar = pairs.filter(isPolar).length;
  printTable(`General Inquirer: ${polar} polar and ${pairs.length - polar} neutral word/part-of-speech pairs`, [
    ["", ...HEADLINES],
    ["The paper", "93.1", "88.8", "over 99", "82.1", "76.9"],
    ["Target", "95.0", "95.5", "99.5", "86.0", "80.0"],
    row("Tonewalk", headlines(ours)),
    row(
      "on the half that the weights were fitted to",
      headlines(ours, ({ isFitted }) => isFitted),
    ),
    row(
      "on the other half",
      headlines(ours, ({ isFitted }) => !isFitted),
    ),
    row("by word, with no part of speech", headlines(trial(shipped, words, fourteen))),
    row("by every listed pair, those that WordNet lacks too", headlines(trial(shipped, listedPairs, fourteen))),
  ]);
}

/** What the walk adds to the word lists: it is asked only about words that none of them has, in any form. */
function reportBuiltInSeeds(wordnet: WordNet, { pairs }: Inquirer): void {
  const { byNode, outside } = readOpinions(wordnet, []);
  const listed = new Set([...[...byNode.keys()].map((node) => wordnet.nodes[node].lemma), ...outside.keys()]);
  const lexicon = openLexicon();
  const all = answer(() => leaningIn(lexicon), [], pairs);
  const unlisted = all.filter(({ word }) => !listed.has(word));
  const isCommon = (word: string) => lexicon.rankOf(word) <= COMMON_RANK;
  const groups = {
    "Words in no seed lexicon (target: 86)": unlisted,
    "of those, among the 10,000 commonest": unlisted.filter(({ word }) => isCommon(word)),
    "of those, rarer": unlisted.filter(({ word }) => !isCommon(word)),
    "All words": all,
  };
  printTable("General Inquirer, with the built-in seeds", [
    ["", "Polar pairs", "Accuracy", "Polar, rightly marked", "Neutral, marked"],
    ...Object.entries(groups).map(([name, answers]) => {
      const [polar, neutral] = [answers.filter(isPolar), answers.filter((one) => !isPolar(one))];
      const agreeing = (some: typeof answers) => mean(some.map((one) => Number(verdictOf(one) === signOf(one))));
      return [name, polar.length, ...[accuracy(polar), agreeing(polar), 1 - agreeing(neutral)].map(percent)];
    }),
  ]);
}

function reportWalks(subjects: readonly Subject[], { pairs, fourteen }: Inquirer): void {
  printTable("Ways to walk", [
    ["", ...HEADLINES],
    ...subjects.flatMap(({ name, graph }) =>
      Object.entries({
        "exact, with the offset": exact(graph, { offset: true }),
        exact: exact(graph),
        "Algorithm 1": sampled(graph, { walks: DEFAULT_WALKS }),
        "Algorithm 1, dropping cut-off walks": sampled(graph, { walks: DEFAULT_WALKS, dropCutOff: true }),
      }).map(([way, method]) => row(`${name}: ${way}`, headlines(trial(method, pairs, fourteen)))),
    ),
  ]);
}

function reportThreeClasses(subjects: readonly Subject[]): void {
  printTable("Table 5. Three classes at γ = 0.8: recall of each", [
    ["", "Positive", "Negative", "Neutral", "Overall"],
    ["The paper, on its own list", "68.0", "82.1", "80.6", "77.9"],
    ...subjects.map(({ name, trial: { folds } }) =>
      row(name, [...recalls(folds), mean(folds.map((one) => Number(verdictOf(one) === signOf(one))))]),
    ),
  ]);
}

function reportSpeed(): void {
  const { graph, nodeCount, file } = builtWordModel.english;
  const seeds = file.get("seeds");
  const milliseconds = (work: () => void) => {
    const start = process.cpuUsage();
    work();
    return process.cpuUsage(start).user / 1000;
  };
  const solves = Array.from({ length: 7 }, () => milliseconds(() => solve(graph, seeds, DEFAULT_STEPS)));
  const sampling = milliseconds(() => {
    const options = { walks: DEFAULT_WALKS, steps: DEFAULT_STEPS, randomSeed: 0 };
    for (let node = 0; node < nodeCount; node += TIMED_EVERY) sampleTimes(graph, seeds, node, options);
  });
  printTable(`Processor time to score all ${nodeCount} nodes, over ${graph.targets.length} edges`, [
    ["Method", "Time"],
    ["Exact solve, median of 7 (target: 250 ms)", `${solves.sort((a, b) => a - b)[3].toFixed(0)} ms`],
    [
      `Algorithm 1, k = 1,000, scaled from every ${TIMED_EVERY}th node`,
      `${((TIMED_EVERY * sampling) / 1000).toFixed(0)} s`,
    ],
  ]);
}

import type { Graph, Seeds } from "../walk/graph";
import { likeliestPath, pathOfSeed, type Step } from "../walk/path";
import { sampleTimes } from "../walk/sample";
import { withOffset } from "../walk/solve";
import { labelOf, type Polarity, type Times } from "../walk/verdict";
import { oneStepFrom } from "./blend";
import type { Explanation, PathStep, Reading, SampleSize } from "./lexicon";
import type { LearnedWords } from "./overlay/learned";
import type { OverlayEntry } from "./overlay/overlay";

/** One language's words, as nodes of the graph that their walks run on. */
export interface WalkedWords {
  /** What evens out the two seed sets. */
  readonly offset: number;
  readonly learned?: LearnedWords;
  readonly seeds: Seeds;
  /** Reads the edges, if nothing has yet. */
  walk(): { readonly graph: Graph; readonly seeds: Seeds; readonly steps: number };
  nodeOf(reading: Reading): number;
  /** The word from which a reading has its tone, where that is not a walk of its own. */
  baseOf(reading: Reading): Reading["builtOn"];
  wordAt(node: number): Omit<PathStep, "opposite">;
  glossOf(node: number): string | undefined;
  /** The word file, or else the built-in lexicons, that give a node its label. */
  sourcesOf(node: number): readonly string[];
}

export function explain(reading: Reading, words: WalkedWords): Explanation {
  const itself = { lemma: reading.lemma, language: reading.language, opposite: false };
  const leaning = labelOf(reading, 1);
  const base = words.baseOf(reading);
  if (base) {
    if (leaning === "neutral") return { path: [], sources: [] };
    const { path, sources } = explain(base.reading, words);
    return {
      path: path.length === 0 ? [] : [itself, ...path.with(0, { ...path[0], opposite: base.opposite })],
      sources,
    };
  }
  const node = words.nodeOf(reading);
  const gloss = words.glossOf(node);
  if (reading.userLabel) return { gloss, path: [itself], sources: words.sourcesOf(node) };
  const path = leaning === "neutral" ? [] : (pathOfSeed(words.seeds, node, leaning) ?? pathOver(words, node, leaning));
  return {
    gloss,
    path: path.map((step) => ({ ...words.wordAt(step.node), opposite: step.opposite })),
    sources: path.length === 0 ? [] : words.sourcesOf(path[path.length - 1].node),
  };
}

function pathOver(words: WalkedWords, node: number, polarity: Polarity): Step[] {
  const { graph, seeds, steps } = words.walk();
  return likeliestPath(graph, seeds, node, polarity, steps);
}

export function sample(reading: Reading, words: WalkedWords, size: SampleSize): Times {
  const { graph, seeds, steps } = words.walk();
  const { builtOn, userLabel, isLearned } = reading;
  if (userLabel === "neutral" || (builtOn && labelOf(reading, 1) === "neutral")) return reading;
  if (builtOn) return oneStepFrom(sample(builtOn.reading, words, size), builtOn.opposite, steps);
  const from = (start: number, share: number) => {
    const walks = Math.ceil(share * size.walks);
    return withOffset(sampleTimes(graph, seeds, start, { ...size, walks, steps }), words.offset, steps);
  };
  const node = words.nodeOf(reading);
  return isLearned && words.learned
    ? words.learned.timesOf(node, (step) => from(step.node, step.probability), new Map())
    : from(node, 1);
}

export function sourceOf(entry: OverlayEntry): string {
  return entry.file ?? "your words";
}

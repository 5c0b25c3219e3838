import type { Graph, HittingTimes, Seeds } from "../walk/graph";
import { likeliestPath } from "../walk/path";
import { sampleTimes } from "../walk/sample";
import { timesAt, withOffset } from "../walk/solve";
import { labelOf, type Times } from "../walk/verdict";
import { Guesser, oneStepFrom } from "./guess/guesser";
import type { Explanation, Lexicon, PathStep, Reading } from "./lexicon";
import type { EnglishModel, Listing } from "./model/english";
import type { Plan } from "./plan";
import type { Solved } from "./solver";

/** The English graph with an overlay solved into it. */
export class EnglishLexicon {
  readonly guesser: Guesser;
  private readonly model: EnglishModel;
  private readonly times: HittingTimes;

  /** `solved` answers the plan's job, if it has one. */
  constructor(
    private readonly plan: Plan,
    private readonly solved?: Solved,
  ) {
    this.model = plan.vocabulary.model;
    this.times = solved?.times ?? this.model.file.get("times");
    this.guesser = new Guesser(this.model, (spelling) => this.readings(spelling), plan.steps);
  }

  /** No seed, link or step differs from those that the model was built with. */
  get isBuiltIn(): boolean {
    return this.solved === undefined;
  }

  /** Reads the edges, if nothing has yet. */
  walk(): { graph: Graph; seeds: Seeds; steps: number; baseCount: number } {
    const { model, plan } = this;
    const graph = this.solved?.graph ?? model.graph;
    return { graph, seeds: plan.job?.seeds ?? model.file.get("seeds"), steps: plan.steps, baseCount: model.nodeCount };
  }

  readings(spelling: string): Reading[] {
    return this.plan.vocabulary.listingsOf(spelling).map((listing) => this.readingOf(listing));
  }

  phrasesFrom(word: string): readonly string[] {
    return this.plan.vocabulary.phrasesFrom(word);
  }

  lemmaOf(node: number): string {
    return this.plan.vocabulary.lemmaOf(node);
  }

  glossOf(node: number): string | undefined {
    return (node < this.model.nodeCount && this.model.notesOf(node).gloss) || undefined;
  }

  /** The word file, or else the built-in lexicons, that give a node its label. */
  sourcesOf(node: number): readonly string[] {
    const entry = this.plan.entries.get(node);
    if (entry) return [entry.file ?? "your words"];
    return node < this.model.nodeCount ? this.model.notesOf(node).sources : [];
  }

  explain(reading: Reading): Explanation {
    const { node, lemma, builtOn } = reading;
    const itself: PathStep = { lemma, language: "en", opposite: false };
    const leaning = labelOf(reading, 1);
    if (builtOn) {
      if (leaning === "neutral") return { path: [], sources: [] };
      const { path, sources } = this.explain(builtOn.reading);
      const [first, ...rest] = path;
      return { path: first ? [itself, { ...first, opposite: builtOn.opposite }, ...rest] : [], sources };
    }
    const gloss = this.glossOf(node);
    if (reading.userLabel) return { gloss, path: [itself], sources: this.sourcesOf(node) };
    const { graph, seeds, steps } = this.walk();
    const path = leaning === "neutral" ? [] : likeliestPath(graph, seeds, node, leaning, steps);
    return {
      gloss,
      path: path.map((step) => ({ lemma: this.lemmaOf(step.node), language: "en", opposite: step.opposite })),
      sources: path.length === 0 ? [] : this.sourcesOf(path[path.length - 1].node),
    };
  }

  sample(reading: Reading, options: Parameters<Lexicon["sample"]>[1]): Times {
    const { graph, seeds, steps } = this.walk();
    const { node, builtOn, userLabel, isLearned } = reading;
    if (userLabel === "neutral" || (builtOn && labelOf(reading, 1) === "neutral")) return reading;
    if (builtOn) return oneStepFrom(this.sample(builtOn.reading, options), builtOn.opposite, steps);
    const offset = this.solved?.offset ?? this.model.file.get("offset")[0];
    const from = (start: number, share: number) => {
      const walks = Math.ceil(share * options.walks);
      return withOffset(sampleTimes(graph, seeds, start, { ...options, walks, steps }), offset, steps);
    };
    return isLearned ? this.throughLinks(node, from) : from(node, 1);
  }

  neighbours({ node, pos }: Reading): Reading[] {
    const { offsets, targets, probabilities } = this.walk().graph;
    const found = [];
    for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
      const other = targets[edge] >>> 1;
      if (targets[edge] & 1 || this.plan.vocabulary.posOf(other) !== pos) continue;
      found.push(this.readingOf({ node: other, inflection: "base", share: probabilities[edge] }));
    }
    return found;
  }

  readingOf({ node, inflection, share }: Listing): Reading {
    const { vocabulary, entries } = this.plan;
    const userLabel = entries.size === 0 ? undefined : entries.get(node)?.label;
    const isLearned = node >= this.model.nodeCount && !userLabel;
    let { toPositive, toNegative } = isLearned
      ? this.throughLinks(node, (other) => timesAt(this.times, other))
      : timesAt(this.times, node);
    // A tie is neutral at any gamma.
    if (userLabel === "neutral") toPositive = toNegative = Math.max(toPositive, toNegative);
    const lemma = vocabulary.lemmaOf(node);
    const pos = vocabulary.posOf(node);
    return { language: "en", node, lemma, pos, inflection, share, toPositive, toNegative, userLabel, isLearned };
  }

  /**
   * A learned word's times, by equation 4 over those of the words that it links to. The offset that evens out the seed
   * sets is not linear, so it must come before this step: after it, a word linked evenly to both sides would lean.
   */
  private throughLinks(node: number, timesOf: (node: number, probability: number) => Times): Times {
    const { graph, steps } = this.walk();
    const { offsets, targets, probabilities } = graph;
    const saved = [0, 0];
    for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
      const { toPositive, toNegative } = timesOf(targets[edge] >>> 1, probabilities[edge]);
      saved[targets[edge] & 1] += probabilities[edge] * (steps - toPositive);
      saved[1 - (targets[edge] & 1)] += probabilities[edge] * (steps - toNegative);
    }
    return oneStepFrom({ toPositive: steps - saved[0], toNegative: steps - saved[1] }, false, steps);
  }
}

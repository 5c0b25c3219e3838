import type { Graph, HittingTimes, Seeds } from "../../walk/graph";
import { likeliestPath } from "../../walk/path";
import { sampleTimes } from "../../walk/sample";
import { timesAt, withOffset } from "../../walk/solve";
import { labelOf, type Times } from "../../walk/verdict";
import { oneStepFrom, tied } from "../blend";
import { explainedBy, sourceOf } from "../explanation";
import { Guesser } from "../guess/guesser";
import type { Explanation, Lexicon, PathStep, Reading } from "../lexicon";
import type { EnglishModel, Listing } from "../model/english";
import type { Plan } from "../overlay/plan";
import { extended, type Solved } from "../overlay/solver";

/** The English graph with an overlay solved into it. */
export class EnglishLexicon {
  readonly guesser: Guesser;
  private readonly model: EnglishModel;
  private readonly times: HittingTimes;
  private graph?: Graph;

  /** `solved` answers the plan's job, unless the stored times hold. */
  constructor(
    private readonly plan: Plan,
    private readonly solved?: Solved,
  ) {
    this.model = plan.vocabulary.model;
    this.times = solved?.times ?? this.model.file.get("times");
    this.guesser = new Guesser(this.model, (spelling) => this.readings(spelling), plan.steps);
  }

  /** No seed, edge or step differs from those that the model was built with. */
  get isBuiltIn(): boolean {
    return this.solved === undefined;
  }

  /** Reads the edges, if nothing has yet. */
  walk(): { graph: Graph; seeds: Seeds; steps: number; baseCount: number } {
    const job = this.plan.walk();
    this.graph ??= this.solved?.graph ?? extended(job);
    return { graph: this.graph, seeds: job.seeds, steps: job.steps, baseCount: job.baseCount };
  }

  readings(spelling: string): Reading[] {
    return this.plan.vocabulary.listingsOf(spelling).map((listing) => this.readingOf(listing));
  }

  phrasesFrom(word: string): readonly string[] {
    return this.model.phrasesFrom(word);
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
    if (entry) return [sourceOf(entry)];
    return node < this.model.nodeCount ? this.model.notesOf(node).sources : [];
  }

  explain(reading: Reading): Explanation {
    const { node, lemma, isLearned } = reading;
    const builtOn = isLearned ? this.strongestLink(reading) : reading.builtOn;
    const itself: PathStep = { lemma, language: "en", opposite: false };
    const leaning = labelOf(reading, 1);
    if (builtOn) {
      if (leaning === "neutral") return { path: [], sources: [] };
      return explainedBy(reading, builtOn.opposite, this.explain(builtOn.reading));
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
    return isLearned
      ? this.plan.learned.timesOf(node, (step) => from(step.node, step.probability), new Map())
      : from(node, 1);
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
    const { vocabulary, entries, learned } = this.plan;
    const userLabel = entries.size === 0 ? undefined : entries.get(node)?.label;
    const isLearned = node >= this.model.nodeCount && learned.has(node);
    const { toPositive, toNegative } = isLearned
      ? learned.timesOf(node, (step) => this.solvedTimes(step.node))
      : this.solvedTimes(node);
    const lemma = vocabulary.lemmaOf(node);
    const pos = vocabulary.posOf(node);
    return { language: "en", node, lemma, pos, inflection, share, toPositive, toNegative, userLabel, isLearned };
  }

  private solvedTimes(node: number): Times {
    const times = timesAt(this.times, node);
    return this.plan.entries.size > 0 && this.plan.entries.get(node)?.label === "neutral" ? tied(times) : times;
  }

  /** The link that does most to make a learned word lean as it does, of those to words that are surer than it. */
  private strongestLink(learned: Reading): Reading["builtOn"] {
    const lean = ({ toPositive, toNegative }: Times) => toNegative - toPositive;
    const links = this.plan.learned.stepsFrom(learned.node).map(({ node, probability, opposite }) => {
      const reading = this.readingOf({ node, inflection: "base", share: 1 });
      return { reading, opposite, pull: probability * lean(reading) * Math.sign(lean(learned)) * (opposite ? -1 : 1) };
    });
    const surer = links.filter(({ reading, pull }) => pull > 0 && Math.abs(lean(reading)) > Math.abs(lean(learned)));
    return surer.sort((a, b) => b.pull - a.pull)[0];
  }
}

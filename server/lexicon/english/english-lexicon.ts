import type { Graph, HittingTimes, Seeds } from "../../walk/graph";
import { timesAt } from "../../walk/solve";
import type { Times } from "../../walk/verdict";
import { inOneShape, tied } from "../blend";
import { Guesser } from "../guess/guesser";
import type { Reading } from "../lexicon";
import type { EnglishModel, ListedReading } from "../model/english";
import type { OverlayPlan } from "../overlay/plan";
import { extended, type Solved } from "../overlay/solver";
import { sourceOf, type WalkedWords } from "../walking";

/** The English graph with an overlay solved into it. */
export class EnglishLexicon implements WalkedWords {
  readonly guesser: Guesser;
  readonly model: EnglishModel;
  private readonly times: HittingTimes;
  private graph?: Graph;

  /** `solved` answers the plan's job, unless the stored times hold. */
  constructor(
    private readonly plan: OverlayPlan,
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

  get offset(): number {
    return this.solved?.offset ?? this.model.file.get("offset")[0];
  }

  get learned() {
    return this.plan.learned;
  }

  get seeds(): Seeds {
    return this.plan.seeds();
  }

  walk(): { graph: Graph; seeds: Seeds; steps: number; baseCount: number } {
    const job = this.plan.walk();
    this.graph ??= this.solved?.graph ?? extended(job);
    return { graph: this.graph, seeds: job.seeds, steps: job.steps, baseCount: job.baseCount };
  }

  readings(spelling: string): Reading[] {
    const readings: Reading[] = [];
    for (const listing of this.plan.vocabulary.listingsOf(spelling)) readings.push(this.readingOf(listing));
    return readings;
  }

  phrasesFrom(word: string): readonly string[] {
    return this.model.phrasesFrom(word);
  }

  wordAt(node: number) {
    return { lemma: this.plan.vocabulary.lemmaOf(node), language: "en" };
  }

  glossOf(node: number): string | undefined {
    return (node < this.model.nodeCount && this.model.notesOf(node).gloss) || undefined;
  }

  sourcesOf(node: number): readonly string[] {
    const entry = this.plan.entries.get(node);
    if (entry) return [sourceOf(entry)];
    return node < this.model.nodeCount ? this.model.notesOf(node).sources : [];
  }

  nodeOf({ node }: Reading): number {
    return node;
  }

  baseOf(reading: Reading): Reading["builtOn"] {
    return reading.isLearned ? this.strongestLink(reading) : reading.builtOn;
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

  readingOf({ node, inflection, share }: ListedReading): Reading {
    const { vocabulary, entries, learned } = this.plan;
    const userLabel = entries.size === 0 ? undefined : entries.get(node)?.label;
    const isLearned = node >= this.model.nodeCount && learned.has(node);
    const { toPositive, toNegative } = isLearned
      ? learned.timesOf(node, (step) => this.solvedTimes(step.node))
      : this.solvedTimes(node);
    const lemma = vocabulary.lemmaOf(node);
    const pos = vocabulary.posOf(node);
    const language = "en";
    return inOneShape({ language, node, lemma, pos, inflection, share, toPositive, toNegative, userLabel, isLearned });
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

import type { Times } from "../../walk/verdict";
import { oneStepFrom } from "../blend";
import type { Link } from "./link-file";
import { addEdge, type Edges } from "./solver";
import type { WordName } from "../spelling";
import type { Vocabulary } from "../english/vocabulary";

export interface LinkStep {
  readonly node: number;
  readonly probability: number;
  readonly opposite: boolean;
}

/**
 * The words that are known only from a links file. No edge leads to one from the graph, so they need no solving: a
 * word's times are one step of equation 4 over those of the words that it links to. That step comes after the offset
 * that evens out the seed sets, which is not linear and would make a word lean that is linked evenly to both.
 */
export class LearnedWords {
  private readonly links = new Map<number, Link[]>();
  private readonly times = new Map<number, Times>();

  /** Links from a word that was there already are edges like any other, and are added to `edges`. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly steps: number,
    links: readonly Link[],
    edges: Edges,
  ) {
    // Parsed links share their names, so each is looked up once.
    const groups = new Map<WordName, Link[]>();
    for (const link of links) {
      if (link.from.language !== undefined || link.to.language !== undefined) continue;
      const group = groups.get(link.from);
      if (group) group.push(link);
      else groups.set(link.from, [link]);
    }
    for (const [from, group] of groups) {
      const nodes = this.nodesNamed(from).map(({ node }) => node);
      if (nodes.length === 0) this.links.set(vocabulary.addWord(from.word, from.pos ?? null), group);
      for (const node of nodes) {
        const earlier = this.links.get(node);
        if (earlier) this.links.set(node, earlier.concat(group));
        else {
          for (const step of this.stepsOf(group))
            addEdge(edges, node, step.node, step.opposite ? -step.probability : step.probability);
        }
      }
    }
  }

  has(node: number): boolean {
    return this.links.has(node);
  }

  /** Where a word's weights come to less than 1, the rest of its walks go nowhere. */
  stepsFrom(node: number): LinkStep[] {
    const steps = this.stepsOf(this.links.get(node) ?? []).filter((step) => step.node !== node);
    const total = steps.reduce((sum, { probability }) => sum + probability, 0);
    return total > 1 ? steps.map((step) => ({ ...step, probability: step.probability / total })) : steps;
  }

  /** A learned word's times, given those of any other node. Links that lead back to it in a circle go nowhere. */
  timesOf(node: number, timesOfOther: (step: LinkStep) => Times, known = this.times): Times {
    const { steps } = this;
    let times = known.get(node);
    if (times) return times;
    known.set(node, { toPositive: steps, toNegative: steps });
    const saved = [0, 0];
    for (const step of this.stepsFrom(node)) {
      const { toPositive, toNegative } = this.has(step.node)
        ? this.timesOf(step.node, timesOfOther, known)
        : timesOfOther(step);
      saved[step.opposite ? 1 : 0] += step.probability * (steps - toPositive);
      saved[step.opposite ? 0 : 1] += step.probability * (steps - toNegative);
    }
    times = oneStepFrom({ toPositive: steps - saved[0], toNegative: steps - saved[1] }, false, steps);
    known.set(node, times);
    return times;
  }

  private stepsOf(links: readonly Link[]): LinkStep[] {
    return links.flatMap(({ to, weight }) => {
      const targets = this.nodesNamed(to);
      const total = targets.reduce((sum, { share }) => sum + share, 0);
      return targets.map(({ node, share }) => ({
        node,
        probability: (Math.abs(weight) * share) / total,
        opposite: weight < 0,
      }));
    });
  }

  private nodesNamed(name: WordName) {
    const { lemmas, forms } = this.vocabulary.listingsNamed(name);
    return name.pos && lemmas.length > 0 ? lemmas : [...lemmas, ...forms];
  }
}

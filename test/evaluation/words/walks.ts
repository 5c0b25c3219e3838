import { blend } from "../../../server/lexicon/blend";
import type { Lexicon } from "../../../server/lexicon/lexicon";
import { readingsNamed } from "../../../server/lexicon/look-up";
import { openLexicon } from "../../../server/host/lexicon";
import { nodeCountOf } from "../../../server/walk/edges";
import type { Graph, Seeds } from "../../../server/walk/graph";
import { hittingTimes } from "../../../server/walk/hitting-times";
import { type SampleOptions, sampleTimes } from "../../../server/walk/sample";
import { solve, timesAt, withOffset } from "../../../server/walk/solve";
import { DEFAULT_STEPS, ratioOf, type Times } from "../../../server/walk/verdict";
import type { Item } from "./inquirer";
import type { Method } from "./measures";

/** The calls that `tonewalk word --seeds FILE` makes, on the built model. */
export const shipped: Method = (seeds) => {
  const entries = seeds.map(({ word, pos, label }) => ({ word, pos, label, strength: 1 }));
  return leaningIn(openLexicon({ entries, replacesSeeds: true }));
};

export function leaningIn(lexicon: Lexicon): (item: Item) => number {
  return (item) => {
    const readings = readingsNamed(lexicon, item);
    return readings.length === 0 ? 0 : leaningOf(blend(readings));
  };
}

export interface WalkOptions {
  readonly steps?: number;
  /** Evens out the two seed sets, which the paper does not. */
  readonly offset?: boolean;
}

export function exact(graph: Graph, { steps = DEFAULT_STEPS, offset = false }: WalkOptions = {}): Method {
  return (items) => {
    const seeds = seedsOn(graph, items);
    const times = offset ? solve(graph, seeds, steps).times : hittingTimes(graph, seeds, steps);
    return ({ node }) => leaningOf(timesAt(times, node));
  };
}

/** Algorithm 1. */
export function sampled(graph: Graph, options: WalkOptions & Pick<SampleOptions, "walks" | "dropCutOff">): Method {
  const { steps = DEFAULT_STEPS } = options;
  return (items) => {
    const seeds = seedsOn(graph, items);
    const offset = options.offset ? solve(graph, seeds, steps).offset : 0;
    const sampling = { ...options, steps, randomSeed: 0 };
    return ({ node }) => leaningOf(withOffset(sampleTimes(graph, seeds, node, sampling), offset, steps));
  };
}

export function seedsOn(graph: Graph, items: readonly Item[]): Seeds {
  const seeds = new Float32Array(2 * nodeCountOf(graph));
  for (const { node, label } of items) seeds[2 * node + (label === "negative" ? 1 : 0)] = 1;
  return seeds;
}

function leaningOf(times: Times): number {
  return Math.sign(times.toNegative - times.toPositive) * (1 - ratioOf(times));
}

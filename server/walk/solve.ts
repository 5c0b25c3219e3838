import { nodeCountOf } from "./edges";
import type { Graph, HittingTimes, Seeds } from "./graph";
import { hittingTimes } from "./hitting-times";
import type { Times } from "./verdict";

/** Fewer words than this say more about themselves than about the two seed sets. */
const MIN_WORDS = 100;

export interface Solution {
  /** With the offset applied. */
  readonly times: HittingTimes;
  /** Above 0 where the negative seeds were the easier to reach. */
  readonly offset: number;
}

/**
 * Every node's hitting times, after one offset has evened out the two seed sets. Only the first `baseCount` nodes set
 * the offset, so that foreign and learned words never change an English one.
 */
export function solve(graph: Graph, seeds: Seeds, steps: number, baseCount = nodeCountOf(graph)): Solution {
  const times = hittingTimes(graph, seeds, steps);
  const offset = offsetOf(times.subarray(0, 2 * baseCount), steps);
  const [forPositive, forNegative] = [Math.exp(offset), Math.exp(-offset)];
  for (let slot = 0; slot < times.length; slot += 2) {
    times[slot] = bend(times[slot], forPositive, steps);
    times[slot + 1] = bend(times[slot + 1], forNegative, steps);
  }
  return { times, offset };
}

/** Applies a solution's offset to times that were found another way, as by `sampleTimes`. */
export function withOffset({ toPositive, toNegative }: Times, offset: number, steps: number): Times {
  return {
    toPositive: bend(toPositive, Math.exp(offset), steps),
    toNegative: bend(toNegative, Math.exp(-offset), steps),
  };
}

export function timesAt(times: HittingTimes, node: number): Times {
  return { toPositive: times[2 * node], toNegative: times[2 * node + 1] };
}

/** Multiplies by `factor` the odds of a step being saved. A seed stays at 0, and a word that meets none at `steps`. */
function bend(time: number, factor: number, steps: number): number {
  return (steps * time) / (time + factor * (steps - time));
}

/** The offset that makes the median word a tie. */
function offsetOf(times: HittingTimes, steps: number): number {
  const leanings: number[] = [];
  // A median needs no more than a few thousand evenly spread words.
  const stride = 2 * Math.ceil(times.length / 20_000);
  for (let slot = 0; slot < times.length; slot += stride) {
    const leaning = Math.log((steps / times[slot + 1] - 1) / (steps / times[slot] - 1));
    if (Number.isFinite(leaning)) leanings.push(leaning);
  }
  const sorted = Float64Array.from(leanings).sort();
  return sorted.length < MIN_WORDS ? 0 : (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 4;
}

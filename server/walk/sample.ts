import type { Graph, Seeds } from "./graph";
import type { Times } from "./verdict";

export const DEFAULT_WALKS = 1000;

export interface SampleOptions {
  /** The paper's k: this many walks to each seed set. */
  readonly walks: number;
  /** The paper's m. */
  readonly steps: number;
  /** The same number gives a word the same walks, whatever other words are sampled. */
  readonly randomSeed: number;
  /** Leaves cut-off walks out of the mean, as the paper does, instead of counting them as `steps`. */
  readonly dropCutOff?: boolean;
}

/** Lines 3 to 6 of the paper's Algorithm 1: estimates one node's hitting times by walking. */
export function sampleTimes(graph: Graph, seeds: Seeds, node: number, options: SampleOptions): Times {
  const { walks, steps, randomSeed, dropCutOff } = options;
  const random = new Random(randomSeed, node);
  const meanSteps = (start: number) => {
    let [total, arrivals] = [0, 0];
    for (let walk = 0; walk < walks; walk++) {
      const length = walkLength(graph, seeds, start, steps, random);
      if (length < 0) continue;
      total += length;
      arrivals++;
    }
    if (dropCutOff) return arrivals === 0 ? steps : total / arrivals;
    return (total + (walks - arrivals) * steps) / walks;
  };
  return { toPositive: meanSteps(2 * node), toNegative: meanSteps(2 * node + 1) };
}

/** The steps until a walk stops, or -1 if it is cut off. `slot` is a node and the set sought, as in `Seeds`. */
function walkLength(graph: Graph, seeds: Seeds, slot: number, steps: number, random: Random): number {
  const { offsets, targets, probabilities } = graph;
  for (let step = 0; ; step++) {
    if (seeds[slot] > 0 && random.next() < seeds[slot]) return step;
    let edge = offsets[slot >>> 1];
    const last = offsets[(slot >>> 1) + 1] - 1;
    if (step === steps || last < edge) return -1;
    for (let rest = random.next(); edge < last && (rest -= probabilities[edge]) >= 0;) edge++;
    slot = targets[edge] ^ (slot & 1);
  }
}

/** A counter put through MurmurHash3's finaliser. `Math.random` takes no seed. */
export class Random {
  private state: number;

  constructor(seed: number, stream = 0) {
    this.state = scramble(scramble(seed) + stream);
  }

  /** Uniform in [0, 1). */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 0) / 2 ** 32;
  }
}

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

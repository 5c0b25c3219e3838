import type { Graph, Seeds } from "./graph";
import type { Polarity } from "./verdict";

export interface Step {
  readonly node: number;
  /** The edge into this node was negative. */
  readonly opposite: boolean;
}

/** A walk so far. `slot` is its last node and the seed set that it now seeks, as in `Seeds`. */
interface Walk {
  readonly slot: number;
  readonly chance: number;
  readonly before?: Walk;
}

/** Only this many of the likeliest walks go on at each step, which bounds the work where seeds are few. */
const MAX_WALKS = 2000;

function slotOf(node: number, polarity: Polarity): number {
  return 2 * node + (polarity === "negative" ? 1 : 0);
}

/** The path of a node that is itself a seed of this polarity. It needs no edges. */
export function pathOfSeed(seeds: Seeds, node: number, polarity: Polarity): Step[] | undefined {
  return seeds[slotOf(node, polarity)] > 0 ? [{ node, opposite: false }] : undefined;
}

/**
 * The likeliest walk of at most `steps` steps from `node` to a seed that makes it `polarity`, both ends included.
 * A seed of that polarity is its own path. Strength does not count, since a weak synonym explains more than a strong
 * word far off. Empty if no such seed is in reach.
 */
export function likeliestPath(graph: Graph, seeds: Seeds, node: number, polarity: Polarity, steps: number): Step[] {
  const own = pathOfSeed(seeds, node, polarity);
  if (own) return own;

  const start: Walk = { slot: slotOf(node, polarity), chance: 1 };
  // A path that came back through the word itself would explain nothing.
  const chances = new Map([[start.slot, 1]]).set(start.slot ^ 1, 1);
  let best: Walk | undefined;
  let bestChance = 0;
  let walks = [start];
  for (let step = 0; step < steps && walks.length > 0; step++) {
    const longer = new Map<number, Walk>();
    for (const before of walks) {
      const from = before.slot >>> 1;
      for (let edge = graph.offsets[from]; edge < graph.offsets[from + 1]; edge++) {
        const slot = graph.targets[edge] ^ (before.slot & 1);
        const chance = before.chance * graph.probabilities[edge];
        if (chance <= bestChance || chance <= (chances.get(slot) ?? 0)) continue;
        chances.set(slot, chance);
        const walk = { slot, chance, before };
        if (seeds[slot] === 0) longer.set(slot, walk);
        else [best, bestChance] = [walk, chance];
      }
    }
    walks = [...longer.values()].filter(({ chance }) => chance > bestChance);
    walks = walks.sort((a, b) => b.chance - a.chance).slice(0, MAX_WALKS);
  }
  return best ? stepsOf(best) : [];
}

function stepsOf({ slot, before }: Walk): Step[] {
  const step = { node: slot >>> 1, opposite: before !== undefined && (before.slot & 1) !== (slot & 1) };
  return before ? [...stepsOf(before), step] : [step];
}

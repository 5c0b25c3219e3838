import { nodeCountOf } from "../../../server/walk/edges";
import type { Graph } from "../../../server/walk/graph";
import { signOf } from "./inquirer";
import type { Method } from "./measures";
import { seedsOn } from "./walks";

const ROUNDS = 50;

/** The spin model's inverse temperature: just short of 1, where all spins would line up whatever the seeds. */
const BETA = 0.9;

/** Sets each node but the seeds from its neighbours' values, round after round, until none changes. */
function spreading(graph: Graph, update: (node: number, values: Float64Array) => number): Method {
  return (seeds) => {
    const fixed = new Float64Array(nodeCountOf(graph));
    for (const seed of seeds) fixed[seed.node] = signOf(seed);
    let values = fixed;
    for (let round = 0, changed = true; round < ROUNDS && changed; round++) {
      const before = values;
      values = fixed.map((value, node) => value || update(node, before));
      changed = values.some((value, node) => value !== before[node]);
    }
    return ({ node }) => values[node];
  };
}

function signedSum({ offsets, targets }: Graph, weights: Float32Array, node: number, values: Float64Array): number {
  let sum = 0;
  for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
    sum += (1 - 2 * (targets[edge] & 1)) * weights[edge] * values[targets[edge] >>> 1];
  }
  return sum;
}

/** Rao and Ravichandran 2009: a word's value is the weighted mean of its neighbours'. */
export function labelPropagation(graph: Graph): Method {
  return spreading(graph, (node, values) => signedSum(graph, graph.probabilities, node, values));
}

/** Takamura, Inui and Okumura 2005, by mean field. Where weights are equal, a coupling is their 1/√(d(i)d(j)). */
export function spinModel(graph: Graph): Method {
  const { offsets, targets, probabilities } = graph;
  const degree = (node: number) => offsets[node + 1] - offsets[node] || 1;
  const couplings = new Float32Array(targets.length);
  for (let node = 0; node < nodeCountOf(graph); node++) {
    for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
      couplings[edge] = probabilities[edge] * Math.sqrt(degree(node) / degree(targets[edge] >>> 1));
    }
  }
  return spreading(graph, (node, values) => Math.tanh(BETA * signedSum(graph, couplings, node, values)));
}

/** Hu and Liu 2004: a word takes the label of its closest neighbour that has one, and becomes a seed. */
export function bootstrapping(graph: Graph): Method {
  const { offsets, targets, probabilities } = graph;
  return spreading(graph, (node, values) => {
    if (values[node] !== 0) return values[node];
    let label = 0;
    for (let edge = offsets[node], closest = 0; edge < offsets[node + 1]; edge++) {
      const value = values[targets[edge] >>> 1];
      if (value === 0 || probabilities[edge] <= closest) continue;
      closest = probabilities[edge];
      label = targets[edge] & 1 ? -value : value;
    }
    return label;
  });
}

/** Kamps et al. 2004, with seed sets for their two seeds: the side that is fewer edges away wins. */
export function shortestPath(graph: Graph): Method {
  const { offsets, targets } = graph;
  const FAR = 1000;
  return (seeds) => {
    const distances = seedsOn(graph, seeds).map((isSeed) => (isSeed ? 0 : FAR));
    for (let changed = true; changed;) {
      changed = false;
      for (let slot = 0; slot < distances.length; slot++) {
        for (let edge = offsets[slot >>> 1]; edge < offsets[(slot >>> 1) + 1]; edge++) {
          const distance = 1 + distances[targets[edge] ^ (slot & 1)];
          if (distance >= distances[slot]) continue;
          distances[slot] = distance;
          changed = true;
        }
      }
    }
    return ({ node }) => distances[2 * node + 1] - distances[2 * node];
  };
}

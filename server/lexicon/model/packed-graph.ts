import type { Graph } from "../../walk/graph";

/** A graph as a model file holds it, with a byte for each edge's probability. */
export interface PackedGraph extends Omit<Graph, "probabilities"> {
  /** The probability is about 2 to the power of `-weight / STEPS_PER_HALVING`. */
  readonly weights: Uint8Array;
}

/** Keeps each probability to within 3%, down to one in 2 million. */
const STEPS_PER_HALVING = 12;

export function packGraph({ offsets, targets, probabilities }: Graph): PackedGraph {
  const weights = new Uint8Array(probabilities.length);
  probabilities.forEach((p, edge) => (weights[edge] = Math.min(255, Math.round(-STEPS_PER_HALVING * Math.log2(p)))));
  return { offsets, targets, weights };
}

export function unpackGraph({ offsets, targets, weights }: PackedGraph): Graph {
  const values = Float64Array.from({ length: 256 }, (_, weight) => 2 ** (-weight / STEPS_PER_HALVING));
  const probabilities = new Float32Array(new SharedArrayBuffer(4 * weights.length));
  for (let node = 0; node < offsets.length - 1; node++) {
    const end = offsets[node + 1];
    let total = 0;
    for (let edge = offsets[node]; edge < end; edge++) total += values[weights[edge]];
    for (let edge = offsets[node]; edge < end; edge++) probabilities[edge] = values[weights[edge]] / total;
  }
  return { offsets, targets, probabilities };
}

import type { Graph, HittingTimes, Seeds } from "./graph";

/**
 * Mean steps to each seed set, cut off at `steps`: the paper's equation 4, applied `steps` times.
 * A walk that is cut off, or that comes to a node with no edges, counts as `steps`.
 */
export function hittingTimes(graph: Graph, seeds: Seeds, steps: number): HittingTimes {
  // We sweep the steps saved, `step - h`. They are tiny far from the seeds, where h would round to a tie.
  let saved = new Float32Array(seeds.length);
  let next = new Float32Array(seeds.length);
  if (steps > 0) saved.set(seeds);
  for (let step = 2; step <= steps; step++) {
    sweep(graph, seeds, step, saved, next);
    [saved, next] = [next, saved];
  }
  const times = new Float32Array(new SharedArrayBuffer(seeds.byteLength));
  for (let slot = 0; slot < times.length; slot++) times[slot] = Math.max(0, steps - saved[slot]);
  return times;
}

/** Writes to `next` the steps saved within `step` steps, given those saved within one fewer. */
export function sweep(graph: Graph, seeds: Seeds, step: number, saved: Float32Array, next: Float32Array): void {
  const { offsets, targets, probabilities } = graph;
  for (let node = 0, edge = 0; node < offsets.length - 1; node++) {
    let positive = 0;
    let negative = 0;
    for (const end = offsets[node + 1] | 0; edge < end; edge++) {
      const target = targets[edge] | 0;
      const probability = probabilities[edge];
      positive += probability * saved[target];
      negative += probability * saved[target ^ 1];
    }
    next[2 * node] = positive + seeds[2 * node] * (step - positive);
    next[2 * node + 1] = negative + seeds[2 * node + 1] * (step - negative);
  }
}

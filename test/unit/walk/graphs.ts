import fc from "fast-check";
import { buildGraph } from "../../../server/walk/edges";
import type { Graph, Seeds } from "../../../server/walk/graph";

export type Edge = readonly [from: number, to: number, weight: number];

export const SEEDED = { seed: 2014, numRuns: 100 };

export function graphOf(nodeCount: number, edges: readonly Edge[], options?: Parameters<typeof buildGraph>[2]): Graph {
  return buildGraph(nodeCount, (add) => edges.forEach((edge) => add(...edge)), options);
}

export function bothWays(edges: readonly Edge[]): Edge[] {
  return edges.flatMap(([from, to, weight]): Edge[] => [
    [from, to, weight],
    [to, from, weight],
  ]);
}

/** One number for each node: a seed's strength, negative for a negative seed, or 0. */
export function seedsOf(...strengths: number[]): Seeds {
  return Float32Array.from(strengths.flatMap((strength) => [Math.max(0, strength), Math.max(0, -strength)]));
}

/** A node's edges as neighbours and signed probabilities. */
export function rowOf({ offsets, targets, probabilities }: Graph, node: number): [number, number][] {
  return Array.from(targets.subarray(offsets[node], offsets[node + 1]), (target, index) => [
    target >>> 1,
    (target & 1 ? -1 : 1) * probabilities[offsets[node] + index],
  ]);
}

/** Small graphs with negative edges, dead ends and seeds of several strengths. */
export const anyCase = fc.integer({ min: 1, max: 8 }).chain((nodeCount) => {
  const node = fc.nat(nodeCount - 1);
  return fc.record({
    nodeCount: fc.constant(nodeCount),
    edges: fc.array(fc.tuple(node, node, fc.constantFrom(-2, -1, 1, 1, 2, 5)), { maxLength: 24, size: "max" }),
    strengths: fc.array(fc.constantFrom(0, 0, 0, 1, -1, 0.5, -0.25), { minLength: nodeCount, maxLength: nodeCount }),
    steps: fc.integer({ min: 1, max: 15 }),
  });
});

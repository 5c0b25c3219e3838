import { buildGraph, nodeCountOf } from "../../walk/edges";
import type { Graph, Seeds } from "../../walk/graph";
import { type Solution, solve } from "../../walk/solve";
import type { Label } from "../../walk/verdict";

/** Directed edges, one at each place of the three lists. A negative weight makes a negative edge. */
export interface Edges {
  readonly from: number[];
  readonly to: number[];
  readonly weights: number[];
}

export function noEdges(): Edges {
  return { from: [], to: [], weights: [] };
}

export function addEdge(edges: Edges, from: number, to: number, weight: number): void {
  edges.from.push(from);
  edges.to.push(to);
  edges.weights.push(weight);
}

/** Gives a node the user's label, in place of any built-in seed. */
export function setSeed(seeds: Seeds, node: number, { label, strength }: { label: Label; strength: number }): void {
  seeds[2 * node] = label === "positive" ? strength : 0;
  seeds[2 * node + 1] = label === "negative" ? strength : 0;
}

export interface SolverJob {
  readonly graph: Graph;
  /** Edges to add to the graph. */
  readonly edges?: Edges;
  /** Their number says how many nodes there are, the added ones included. */
  readonly seeds: Seeds;
  readonly steps: number;
  /** The number of nodes in the English model. */
  readonly baseCount: number;
}

export interface Solved extends Solution {
  /** With the added nodes and edges. */
  readonly graph: Graph;
}

export function solveJob(job: SolverJob): Solved {
  const graph = extended(job);
  return { graph, ...solve(graph, job.seeds, job.steps, job.baseCount) };
}

/** Solves a job elsewhere, as on another thread. */
export type Solver = (job: SolverJob) => Promise<Solved>;

/** The job's graph with its added nodes and edges. */
export function extended({ graph, edges, seeds }: SolverJob): Graph {
  const nodeCount = seeds.length / 2;
  if (edges && edges.from.length > 0) {
    const { from, to, weights } = edges;
    return buildGraph(nodeCount, (add) => from.forEach((node, i) => add(node, to[i], weights[i])), { base: graph });
  }
  if (nodeCount === nodeCountOf(graph)) return graph;
  // New seeds have no edges, so the model's need no copying.
  const offsets = new Uint32Array(new SharedArrayBuffer(4 * (nodeCount + 1))).fill(graph.targets.length);
  offsets.set(graph.offsets);
  return { ...graph, offsets };
}

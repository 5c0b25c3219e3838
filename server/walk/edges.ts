import type { Graph } from "./graph";

/** Takes one directed edge. A negative weight makes a negative edge. */
export type AddEdge = (from: number, to: number, weight: number) => void;

export interface GraphOptions {
  /**
   * A graph to extend, which is left as it is. Its rows count as edges whose weights sum to 1, so an edge of weight 1
   * out of one of its nodes takes half of the walks.
   */
  readonly base?: Graph;
  /** Keeps only this many of a node's heaviest edges. */
  readonly degreeLimit?: (node: number) => number;
  /** The chance that a step from a node which has edges goes nowhere. It is stored as a loop. */
  readonly lingering?: (node: number) => number;
}

export function nodeCountOf(graph: Graph): number {
  return graph.offsets.length - 1;
}

/**
 * Makes a graph of the edges that `listEdges` adds; it is called twice, and must add the same edges both times.
 * Parallel edges add up, so a positive and a negative one cancel. Added loops are left out. A worker can share the result.
 */
export function buildGraph(nodeCount: number, listEdges: (add: AddEdge) => void, options: GraphOptions = {}): Graph {
  const { base, degreeLimit, lingering } = options;
  const baseCount = base ? nodeCountOf(base) : 0;
  const added = groupByNode(nodeCount, listEdges);
  const capacity = added.neighbours.length + (base?.targets.length ?? 0) + (lingering ? nodeCount : 0);
  const offsets = new Uint32Array(new SharedArrayBuffer(4 * (nodeCount + 1)));
  const targets = new Uint32Array(new SharedArrayBuffer(4 * capacity));
  const probabilities = new Float32Array(new SharedArrayBuffer(4 * capacity));
  const sums = new Float64Array(nodeCount);
  const lastRow = new Int32Array(nodeCount).fill(-1);

  let size = 0;
  for (let node = 0; node < nodeCount; offsets[++node] = size) {
    const inherits = base && node < baseCount;
    if (inherits && added.offsets[node] === added.offsets[node + 1]) {
      for (let edge = base.offsets[node]; edge < base.offsets[node + 1]; edge++) {
        targets[size] = base.targets[edge];
        probabilities[size++] = base.probabilities[edge];
      }
      continue;
    }

    let row: number[] = [];
    const gather = (neighbour: number, weight: number) => {
      if (lastRow[neighbour] !== node) {
        lastRow[neighbour] = node;
        sums[neighbour] = 0;
        row.push(neighbour);
      }
      sums[neighbour] += weight;
    };
    if (inherits) {
      for (let edge = base.offsets[node]; edge < base.offsets[node + 1]; edge++) {
        gather(base.targets[edge] >>> 1, base.targets[edge] & 1 ? -base.probabilities[edge] : base.probabilities[edge]);
      }
    }
    for (let edge = added.offsets[node]; edge < added.offsets[node + 1]; edge++) {
      if (added.neighbours[edge] !== node) gather(added.neighbours[edge], added.weights[edge]);
    }

    row = row.filter((neighbour) => sums[neighbour] !== 0);
    const limit = degreeLimit?.(node) ?? Infinity;
    if (row.length > limit) row.sort((a, b) => Math.abs(sums[b]) - Math.abs(sums[a]) || a - b).length = limit;
    const moving = row.reduce((sum, neighbour) => sum + Math.abs(sums[neighbour]), 0);
    const total = moving / (1 - (lingering?.(node) ?? 0));
    if (total > moving) gather(node, total - moving);
    for (const neighbour of Uint32Array.from(row).sort()) {
      targets[size] = 2 * neighbour + (sums[neighbour] < 0 ? 1 : 0);
      probabilities[size++] = Math.abs(sums[neighbour]) / total;
    }
  }
  return { offsets, targets: targets.subarray(0, size), probabilities: probabilities.subarray(0, size) };
}

function groupByNode(nodeCount: number, listEdges: (add: AddEdge) => void) {
  const offsets = new Uint32Array(nodeCount + 1);
  listEdges((from) => offsets[from + 1]++);
  for (let node = 0; node < nodeCount; node++) offsets[node + 1] += offsets[node];

  const neighbours = new Uint32Array(offsets[nodeCount]);
  const weights = new Float32Array(offsets[nodeCount]);
  const next = offsets.slice();
  listEdges((from, to, weight) => {
    neighbours[next[from]] = to;
    weights[next[from]++] = weight;
  });
  return { offsets, neighbours, weights };
}

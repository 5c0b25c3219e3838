import { buildGraph, nodeCountOf } from "../../../server/walk/edges";
import type { Graph } from "../../../server/walk/graph";
import { signOf } from "./inquirer";
import type { Method } from "./measures";

/**
 * Rao and Ravichandran 2009: cuts the fewest edges that part the positive seeds from the negative, by Dinic's maximum
 * flow. A cut has no use for negative edges, which are left out.
 */
export function minCut(graph: Graph): Method {
  const { offsets, neighbours, reverse } = undirected(graph);
  const count = offsets.length - 1;
  return (seeds) => {
    const side = new Int8Array(count);
    for (const seed of seeds) side[seed.node] = signOf(seed);
    const sources = seeds.filter((seed) => signOf(seed) > 0).map(({ node }) => node);
    const room = new Int8Array(neighbours.length).fill(1);

    for (;;) {
      const level = new Int32Array(count);
      for (const node of sources) level[node] = 1;
      const queue = [...sources];
      for (const node of queue) {
        for (let edge = offsets[node]; edge < offsets[node + 1] && side[node] >= 0; edge++) {
          if (room[edge] === 0 || level[neighbours[edge]] > 0) continue;
          level[neighbours[edge]] = level[node] + 1;
          queue.push(neighbours[edge]);
        }
      }
      if (queue.every((node) => side[node] >= 0)) return ({ node }) => (level[node] > 0 ? 1 : -1);

      const next = offsets.slice();
      const push = (node: number): boolean => {
        if (side[node] < 0) return true;
        for (; next[node] < offsets[node + 1]; next[node]++) {
          const edge = next[node];
          if (room[edge] === 0 || level[neighbours[edge]] !== level[node] + 1 || !push(neighbours[edge])) continue;
          room[edge]--;
          room[reverse[edge]]++;
          return true;
        }
        return false;
      };
      for (const node of sources) while (push(node));
    }
  };
}

function undirected(graph: Graph) {
  const count = nodeCountOf(graph);
  const { offsets, targets } = buildGraph(count, (add) => {
    for (let node = 0; node < count; node++) {
      for (const target of graph.targets.subarray(graph.offsets[node], graph.offsets[node + 1])) {
        if (target & 1) continue;
        add(node, target >>> 1, 1);
        add(target >>> 1, node, 1);
      }
    }
  });
  const neighbours = targets.map((target) => target >>> 1);
  // Rows are sorted, so the edges into a node come in the order of the edges out of it.
  const next = offsets.slice();
  return { offsets, neighbours, reverse: neighbours.map((neighbour) => next[neighbour]++) };
}

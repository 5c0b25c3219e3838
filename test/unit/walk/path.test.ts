import assert from "node:assert/strict";
import fc from "fast-check";
import type { Graph, Seeds } from "../../../server/walk/graph";
import { likeliestPath } from "../../../server/walk/path";
import type { Polarity } from "../../../server/walk/verdict";
import { anyCase, type Edge, graphOf, rowOf, SEEDED, seedsOf } from "./graphs";

/** Edges are written "from>to:weight", and a path's negative edges as "!". */
function path(edges: string, strengths: number[], polarity: Polarity, steps = 15): string {
  const parsed = edges.split(" ").map((edge) => edge.split(/[>:]/).map(Number) as unknown as Edge);
  const found = likeliestPath(graphOf(strengths.length, parsed), seedsOf(...strengths), 0, polarity, steps);
  return found.map(({ node, opposite }) => `${opposite ? "!" : ""}${node}`).join(" ");
}

/** Tries every walk from node 0 that does not come back to it. */
function bestChance(graph: Graph, seeds: Seeds, slot: number, steps: number): number {
  if (seeds[slot] > 0) return 1;
  const onward = steps === 0 ? [] : rowOf(graph, slot >> 1).filter(([to]) => to !== 0);
  const chances = onward.map(
    ([to, p]) => Math.abs(p) * bestChance(graph, seeds, 2 * to + ((slot & 1) ^ Number(p < 0)), steps - 1),
  );
  return Math.max(0, ...chances);
}

describe("the likeliest path", () => {
  it("is a seed's own node", () => assert.equal(path("0>1:1", [0.1, 1], "positive"), "0"));

  it("prefers a long likely way to a short unlikely one", () => {
    assert.equal(path("0>1:9 0>3:1 1>2:1", [0, 0, 1, 1], "positive"), "0 1 2");
  });

  it("keeps within the cut-off", () => assert.equal(path("0>1:9 0>3:1 1>2:1", [0, 0, 1, 1], "positive", 1), "0 3"));

  it("ends at the other side's seed after a negative edge", () => {
    assert.equal(path("0>1:-1 1>2:1", [0, 0, 1], "negative"), "0 !1 2");
  });

  it("is empty with no seed in reach", () => assert.equal(path("0>1:1 1>0:1", [0, 1], "negative"), ""));

  it("is as likely as the best of all walks", () => {
    const property = fc.property(anyCase, ({ nodeCount, edges, strengths }) => {
      const [graph, seeds] = [graphOf(nodeCount, edges), seedsOf(...strengths)];
      const found = likeliestPath(graph, seeds, 0, "positive", 5);
      const chance = found.slice(1).reduce(
        (product, { node, opposite }, before) => {
          const probability = new Map(rowOf(graph, found[before].node)).get(node) ?? 0;
          return product * (opposite ? -probability : probability);
        },
        Math.min(1, found.length),
      );
      assert.ok(Math.abs(chance - bestChance(graph, seeds, 0, 5)) < 1e-6);
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});

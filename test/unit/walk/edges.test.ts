import assert from "node:assert/strict";
import fc from "fast-check";
import { anyCase, type Edge, graphOf, rowOf, SEEDED } from "./graphs";

describe("building a graph", () => {
  const star = (...weights: number[]) => weights.map((weight, index): Edge => [0, index + 1, weight]);
  const firstRow = (...given: Parameters<typeof graphOf>) => Object.fromEntries(rowOf(graphOf(...given), 0));

  it("turns weights into probabilities and keeps their signs", () => {
    assert.deepEqual(firstRow(3, star(3, -1)), { 1: 0.75, 2: -0.25 });
  });

  it("adds parallel edges, and drops those that cancel", () => {
    assert.deepEqual(firstRow(4, [...star(1, 2, 1), ...star(2, -2)]), { 1: 0.75, 3: 0.25 });
  });

  it("leaves out a loop", () => assert.deepEqual(firstRow(2, [[0, 0, 5], ...star(1)]), { 1: 1 }));

  it("prunes to the heaviest edges, whatever their sign", () => {
    assert.deepEqual(firstRow(4, star(1, -6, 2), { degreeLimit: () => 2 }), { 2: -0.75, 3: 0.25 });
  });

  it("lingers only at nodes that have edges", () => {
    const graph = graphOf(2, star(4), { lingering: () => 0.75 });
    assert.deepEqual(Object.fromEntries(rowOf(graph, 0)), { 0: 0.75, 1: 0.25 });
    assert.deepEqual(rowOf(graph, 1), []);
  });

  it("gives half of a base node's walks to an added edge of weight 1", () => {
    const base = graphOf(2, star(-7), { lingering: () => 0.5 });
    assert.deepEqual(firstRow(3, [[0, 2, 1]], { base }), { 0: 0.25, 1: -0.25, 2: 0.5 });
    assert.deepEqual(Object.fromEntries(rowOf(base, 0)), { 0: 0.5, 1: -0.5 });
  });

  it("makes every row sum to 1, or leaves it empty", () => {
    const property = fc.property(anyCase, ({ nodeCount, edges }) => {
      const graph = graphOf(nodeCount, edges);
      for (let node = 0; node < nodeCount; node++) {
        const total = rowOf(graph, node).reduce((sum, [, probability]) => sum + Math.abs(probability), 0);
        assert.ok(total === 0 || Math.abs(total - 1) < 1e-6, `row ${node} sums to ${total}`);
      }
    });
    fc.assert(property, SEEDED);
  });
});

import assert from "node:assert/strict";
import fc from "fast-check";
import type { Graph, Seeds } from "../../../server/walk/graph";
import { hittingTimes } from "../../../server/walk/hitting-times";
import { sampleTimes } from "../../../server/walk/sample";
import { solve, timesAt, withOffset } from "../../../server/walk/solve";
import { labelOf, ratioOf, type Times } from "../../../server/walk/verdict";
import { anyCase, bothWays, type Edge, graphOf, rowOf, SEEDED, seedsOf } from "./graphs";

const chain = (...weights: number[]) => weights.map((weight, node): Edge => [node, node + 1, weight]);

function assertNear(actual: Times, expected: Times, tolerance: number): void {
  for (const side of ["toPositive", "toNegative"] as const) {
    assert.ok(Math.abs(actual[side] - expected[side]) <= tolerance, `${side}: ${actual[side]}, not ${expected[side]}`);
  }
}

/** Equation 4, written as it reads. */
function obviousTimes(graph: Graph, seeds: Seeds, steps: number): number[] {
  if (steps === 0) return Array.from(seeds, () => 0);
  const before = obviousTimes(graph, seeds, steps - 1);
  return Array.from(seeds, (strength, slot) => {
    const row = rowOf(graph, slot >> 1);
    const onward = row.map(([to, p]) => Math.abs(p) * before[2 * to + ((slot & 1) ^ Number(p < 0))]);
    return (1 - strength) * (1 + (row.length === 0 ? steps - 1 : onward.reduce((a, b) => a + b)));
  });
}

describe("hitting times, solved on paper", () => {
  const CASES: [claim: string, edges: Edge[], strengths: number[], steps: number, node: number, times: number[]][] = [
    // On a path of n edges, a walk that starts d from one end takes d(2n − d) steps to reach it.
    ["follow a path", bothWays(chain(1, 1, 1)), [1, 0, 0, -1], 300, 1, [5, 8]],
    // Half of the walks arrive in 1 step, an eighth in 3, and the rest are cut off at 4.
    ["count a cut-off walk as the cut-off", bothWays(chain(1, 1, 1)), [1, 0, 0, 0], 4, 1, [19 / 8, 4]],
    // h = 1 + ¼(1 + h) for the heavy side, and h = 1 + ¾(1 + h) for the light.
    ["follow weights", bothWays(chain(3, 1)), [1, 0, -1], 300, 1, [5 / 3, 7]],
    ["flip the target at a negative edge", chain(-1), [0, 1], 15, 0, [15, 1]],
    ["flip it back at a second", chain(-1, -1), [0, 0, 1], 15, 0, [2, 15]],
    ["stop at a seed by its strength", chain(1), [0.75, 1], 15, 0, [0.25, 15]],
    ["count a dead end as the cut-off", [...chain(1), [0, 2, 1]], [0, 1, 0], 15, 0, [8, 15]],
  ];
  for (const [claim, edges, strengths, steps, node, [toPositive, toNegative]] of CASES) {
    const [graph, seeds] = [graphOf(strengths.length, edges), seedsOf(...strengths)];
    it(`${claim}, exactly`, () => {
      assertNear(timesAt(hittingTimes(graph, seeds, steps), node), { toPositive, toNegative }, 1e-3);
    });
    it(`${claim}, by Algorithm 1`, () => {
      const estimate = sampleTimes(graph, seeds, node, { walks: 20_000, steps, randomSeed: 1 });
      assertNear(estimate, { toPositive, toNegative }, 0.2);
    });
  }
});

describe("the exact solve", () => {
  it("agrees with equation 4 on any graph", () => {
    const property = fc.property(anyCase, ({ nodeCount, edges, strengths, steps }) => {
      const [graph, seeds] = [graphOf(nodeCount, edges), seedsOf(...strengths)];
      const times = hittingTimes(graph, seeds, steps);
      obviousTimes(graph, seeds, steps).forEach((time, slot) => assert.ok(Math.abs(time - times[slot]) < 1e-4));
    });
    fc.assert(property, SEEDED);
  });

  it("agrees with Algorithm 1 on any graph, within five standard errors", () => {
    const walks = 4000;
    const property = fc.property(anyCase, fc.nat(), ({ nodeCount, edges, strengths, steps }, randomSeed) => {
      const [graph, seeds] = [graphOf(nodeCount, edges), seedsOf(...strengths)];
      const estimate = sampleTimes(graph, seeds, 0, { walks, steps, randomSeed });
      assertNear(estimate, timesAt(hittingTimes(graph, seeds, steps), 0), (5 * steps) / 2 / Math.sqrt(walks));
    });
    fc.assert(property, SEEDED);
  });

  it("swaps the two times when the seeds change sides", () => {
    const property = fc.property(anyCase, ({ nodeCount, edges, strengths, steps }) => {
      const graph = graphOf(nodeCount, edges);
      const { times } = solve(graph, seedsOf(...strengths), steps);
      const swapped = solve(graph, seedsOf(...strengths.map((strength) => -strength)), steps).times;
      times.forEach((time, slot) => assert.ok(Math.abs(time - swapped[slot ^ 1]) < 1e-4));
    });
    fc.assert(property, SEEDED);
  });

  it("changes no base word when one-way nodes are added", () => {
    const property = fc.property(anyCase, fc.nat(), ({ nodeCount, edges, strengths, steps }, pick) => {
      const base = graphOf(nodeCount, edges);
      const extended = graphOf(nodeCount + 1, [[nodeCount, pick % nodeCount, 1]], { base });
      const { times } = solve(extended, seedsOf(...strengths, -0.5), steps, nodeCount);
      assert.deepEqual([...times.subarray(0, -2)], [...solve(base, seedsOf(...strengths), steps).times]);
    });
    fc.assert(property, SEEDED);
  });
});

describe("the offset", () => {
  /** A positive seed, a negative one, and for each share a word that sends that share of its walks to the negative. */
  function solveFor(shares: number[], lone = 0) {
    const edges = shares.flatMap((share, word): Edge[] => [
      [word + 2, 0, 1 - share],
      [word + 2, 1, share],
    ]);
    const unseeded = Array<number>(shares.length + lone).fill(0);
    return solve(graphOf(2 + unseeded.length, edges), seedsOf(1, -1, ...unseeded), 15);
  }
  const crowd = Array.from({ length: 201 }, (_, word) => 0.6 + word / 1000);

  it("makes the median word a tie where one seed set is the easier to reach", () => {
    const { times, offset } = solveFor(crowd);
    assert.ok(offset > 0);
    assert.ok(ratioOf(timesAt(times, 102)) > 0.9999);
    assert.deepEqual([labelOf(timesAt(times, 2), 1), labelOf(timesAt(times, 202), 1)], ["positive", "negative"]);
  });

  it("leaves a seed at 0 and an unreached word at the cut-off", () => {
    const { times } = solveFor(crowd, 1);
    assert.deepEqual(timesAt(times, 0), { toPositive: 0, toNegative: 15 });
    assert.deepEqual(timesAt(times, 203), { toPositive: 15, toNegative: 15 });
  });

  it("is 0 where too few words meet both sets to tell", () => assert.equal(solveFor([0.9]).offset, 0));

  it("applies to an estimate as it does to a solve", () => {
    const { times, offset } = solveFor(crowd);
    const raw = { toPositive: 0.4 + 0.6 * 15, toNegative: 0.6 + 0.4 * 15 };
    assertNear(withOffset(raw, offset, 15), timesAt(times, 2), 1e-4);
  });
});

describe("Algorithm 1", () => {
  const [graph, seeds] = [graphOf(4, bothWays(chain(1, 1, 1))), seedsOf(1, 0, 0, 0)];
  const sample = (randomSeed: number) => sampleTimes(graph, seeds, 2, { walks: 100, steps: 15, randomSeed });

  it("repeats itself for one random seed, and not for another", () => {
    assert.deepEqual(sample(7), sample(7));
    assert.notDeepEqual(sample(7), sample(8));
  });

  it("can drop cut-off walks, as the paper does", () => {
    const times = sampleTimes(graph, seeds, 1, { walks: 100, steps: 2, randomSeed: 0, dropCutOff: true });
    assert.deepEqual(times, { toPositive: 1, toNegative: 2 });
  });
});

describe("the verdict", () => {
  it("is polar up to and including gamma", () => {
    assert.equal(labelOf({ toPositive: 8, toNegative: 10 }, 0.8), "positive");
    assert.equal(labelOf({ toPositive: 10, toNegative: 8 }, 0.8), "negative");
    assert.equal(labelOf({ toPositive: 8, toNegative: 10 }, 0.79), "neutral");
  });

  it("calls a tie neutral even at gamma 1", () => {
    assert.equal(labelOf({ toPositive: 0, toNegative: 0 }, 1), "neutral");
    assert.equal(ratioOf({ toPositive: 0, toNegative: 0 }), 1);
  });
});

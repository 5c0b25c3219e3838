import type { Graph, Seeds } from "../../../server/walk/graph";
import { sweep } from "../../../server/walk/hitting-times";
import { DEFAULT_GAMMA, DEFAULT_STEPS as STEPS } from "../../../server/walk/verdict";
import { type Item, signOf } from "./inquirer";

/** How steeply each loss turns from right to wrong. */
const TWO_CLASS_SLOPE = 5;
const THREE_CLASS_SLOPE = 14;

/** The offset is a median, which has no useful slope, so the mean of this share around it stands in. */
const MIDDLE_SHARE = 0.2;

/** A test word, with its part in the two-class and the three-class loss. */
export interface Target extends Item {
  readonly twoClassWeight: number;
  readonly threeClassWeight: number;
}

const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));

/** Adds to `slopes` the slope of one fold's loss by each edge's probability, found by running the sweeps backwards. */
export function addSlopes(graph: Graph, seeds: Seeds, targets: readonly Target[], slopes: Float32Array): void {
  const saved = [seeds];
  for (let step = 2; step <= STEPS; step++) {
    saved.push(new Float32Array(seeds.length));
    sweep(graph, seeds, step, saved[step - 2], saved[step - 1]);
  }
  let later = lossSlopes(saved[STEPS - 1], targets);
  for (const before of saved.slice(0, -1).reverse()) {
    const earlier = new Float32Array(seeds.length);
    for (let node = 0; node < seeds.length / 2; node++) {
      const positive = later[2 * node] * (1 - seeds[2 * node]);
      const negative = later[2 * node + 1] * (1 - seeds[2 * node + 1]);
      if (positive === 0 && negative === 0) continue;
      for (let edge = graph.offsets[node]; edge < graph.offsets[node + 1]; edge++) {
        const target = graph.targets[edge];
        slopes[edge] += positive * before[target] + negative * before[target ^ 1];
        earlier[target] += positive * graph.probabilities[edge];
        earlier[target ^ 1] += negative * graph.probabilities[edge];
      }
    }
    later = earlier;
  }
}

/** By the steps saved in each slot. It works in their log odds, to which the offset is simply added. */
function lossSlopes(saved: Float32Array, targets: readonly Target[]): Float32Array {
  const odds = saved.map((steps) => Math.log(steps / (STEPS - steps)));
  const tilt = (node: number) => (odds[2 * node + 1] - odds[2 * node]) / 2;
  const reached = Array.from({ length: saved.length / 2 }, (_, node) => node).filter((node) => isFinite(tilt(node)));
  reached.sort((a, b) => tilt(a) - tilt(b));
  const offset = tilt(reached[reached.length >> 1]);
  const edge = Math.floor((reached.length * (1 - MIDDLE_SHARE)) / 2);
  const middle = reached.slice(edge, -edge);

  const slopes = new Float32Array(saved.length);
  let byOffset = 0;
  for (const target of targets.filter(({ node }) => isFinite(tilt(node)))) {
    const { node, twoClassWeight, threeClassWeight } = target;
    const sign = signOf(target);
    const [positive, negative] = [sigmoid(odds[2 * node] + offset), sigmoid(odds[2 * node + 1] - offset)];

    // Two classes: a logistic loss on the ratio of steps saved, eased so that hopeless words pull less.
    const wrong = sigmoid(-TWO_CLASS_SLOPE * sign * Math.log(positive / negative));
    const bySaved = -twoClassWeight * TWO_CLASS_SLOPE * sign * wrong * (1 - 0.6 * wrong);

    // Three classes: a smoothed count of words on the wrong side of γ.
    const logRatio = Math.log((1 - negative) / (1 - positive));
    const towards = sign || -Math.sign(logRatio);
    const missed = sigmoid(-THREE_CLASS_SLOPE * (towards * logRatio + (sign ? 1 : -1) * Math.log(DEFAULT_GAMMA)));
    const byRatio = -threeClassWeight * THREE_CLASS_SLOPE * towards * missed * (1 - missed);

    slopes[2 * node] = bySaved * (1 - positive) + byRatio * positive;
    slopes[2 * node + 1] = -bySaved * (1 - negative) - byRatio * negative;
    byOffset += slopes[2 * node] - slopes[2 * node + 1];
  }
  for (const node of middle) {
    slopes[2 * node] -= byOffset / 2 / middle.length;
    slopes[2 * node + 1] += byOffset / 2 / middle.length;
  }
  return slopes.map((slope, slot) => slope && (slope * STEPS) / (saved[slot] * (STEPS - saved[slot])));
}

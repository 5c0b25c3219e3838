// Prints WEIGHTS for server/compile/graph/weights.ts: npx tsx test/evaluation/words/fit.ts DATA_FOLDER
import { relate, signedWeights, weighLinks } from "../../../server/compile/graph/edges";
import { readGloVe } from "../../../server/compile/graph/glove";
import type { Links } from "../../../server/compile/graph/links";
import { FEATURES, FIRST_WEIGHTS, RELATIONS, type EdgeWeights } from "../../../server/compile/graph/weights";
import { readWordNet } from "../../../server/compile/graph/wordnet";
import { nodeCountOf } from "../../../server/walk/edges";
import type { Graph } from "../../../server/walk/graph";
import { addSlopes } from "./gradient";
import { FOLDS, isPolar, readInquirer, seedsFor } from "./inquirer";
import { seedsOn } from "./walks";

const ROUNDS = 14;
const RATE = 0.2;

/** The pull back to the first weights. */
const CAUTION = 0.003;

const NAMES = [...RELATIONS, ...FEATURES];

/** A weight moves in steps of this size, to allow for the spread of its feature. */
const SCALES: Partial<EdgeWeights> = {
  fromShare: 0.5,
  toShare: 0.5,
  crowd: 0.5,
  place: 0.5,
  similarity: 2,
  contrast: 2,
  company: 2,
};

/** Carries slopes by the edges' probabilities back, through each row's normalising, to the weights, in `NAMES` order. */
function slopesByWeight(graph: Graph, byEdge: Float32Array, links: Links, weights: EdgeWeights): Float64Array {
  const { offsets, targets, probabilities } = graph;
  const signed = signedWeights(links, weights);
  const totals = new Float64Array(nodeCountOf(graph));
  const moving = new Float64Array(nodeCountOf(graph));
  const means = new Float64Array(nodeCountOf(graph));
  const edges = new Int32Array(links.length).fill(-1);
  for (let link = 0; link < links.length; link++) {
    const from = links.from[link];
    for (let edge = offsets[from]; edge < offsets[from + 1]; edge++) {
      if (targets[edge] >>> 1 !== links.to[link]) continue;
      edges[link] = edge;
      if (targets[edge] & 1) signed[link] *= -1;
      totals[from] += signed[link];
    }
  }
  for (let node = 0; node < means.length; node++) {
    for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
      if (targets[edge] >>> 1 === node) continue;
      moving[node] += probabilities[edge];
      means[node] += byEdge[edge] * probabilities[edge];
    }
  }

  const slopes = new Float64Array(NAMES.length);
  const columns = FEATURES.map((feature) => links.features[feature]);
  edges.forEach((edge, link) => {
    if (edge < 0) return;
    const from = links.from[link];
    const slope = (signed[link] * (moving[from] * byEdge[edge] - means[from])) / totals[from];
    slopes[links.relation[link]] += slope;
    columns.forEach((column, index) => (slopes[RELATIONS.length + index] += slope * column[link]));
  });
  return slopes;
}

/** Gradient descent (Adam) on the ten-fold loss of the fitted half of the words. */
function fit(dataFolder: string): EdgeWeights {
  const wordnet = readWordNet();
  const { pairs } = readInquirer(dataFolder, wordnet);
  const relatedness = relate(wordnet, readGloVe(wordnet));
  const fitted = pairs.filter(({ isFitted }) => isFitted);
  const polarCount = fitted.filter(isPolar).length;
  const targets = fitted.map((item) => ({
    ...item,
    twoClassWeight: 1 / polarCount,
    threeClassWeight: 2 / 3 / fitted.filter(({ label }) => label === item.label).length,
  }));

  const weights = { ...FIRST_WEIGHTS };
  const [momentum, energy] = [new Float64Array(NAMES.length), new Float64Array(NAMES.length)];
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    const graph = weighLinks(relatedness, weights);
    const byEdge = new Float32Array(graph.targets.length);
    for (let fold = 0; fold < FOLDS; fold++) {
      const tested = targets.filter((target) => target.fold === fold);
      addSlopes(graph, seedsOn(graph, seedsFor(pairs, fold)), tested, byEdge);
    }
    const slopes = slopesByWeight(graph, byEdge, relatedness.links, weights);
    NAMES.forEach((name, i) => {
      const scale = SCALES[name] ?? 1;
      const slope = slopes[i] + (CAUTION * (weights[name] - FIRST_WEIGHTS[name])) / scale ** 2;
      momentum[i] += 0.3 * (slope - momentum[i]);
      energy[i] += 0.05 * (slope ** 2 - energy[i]);
      const step = momentum[i] / (1 - 0.7 ** round) / (Math.sqrt(energy[i] / (1 - 0.95 ** round)) + 2e-4);
      weights[name] -= RATE * (1 - (0.6 * round) / ROUNDS) * scale * step;
    });
  }
  return weights;
}

for (const [name, weight] of Object.entries(fit(process.argv[2]))) console.log(`${name}: ${weight.toFixed(2)},`);

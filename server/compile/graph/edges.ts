import { buildGraph } from "../../walk/edges";
import type { Graph } from "../../walk/graph";
import { CONTRAST_DIMENSIONS, contrastVectors } from "./contrast";
import { linkGlosses } from "./gloss-links";
import type { GloVe } from "./glove";
import { Links } from "./links";
import { linkTranslations, linkWordNet, sensesOf } from "./sense-links";
import { linkNeighbours, linkSpellings } from "./spelling-links";
import { adapt, cosine } from "./vectors";
import { FEATURES, FIRST_WEIGHTS, RELATIONS, type EdgeWeights } from "./weights";
import type { WordNet } from "./wordnet";

/** The edges kept for a word, by its frequency rank. Walks seldom pass through rare words, so those need few. */
const DEGREES = [
  { below: 20_000, degree: 68 },
  { below: 40_000, degree: 40 },
  { below: Infinity, degree: 16 },
];
const DEGREE_IF_UNRANKED = 8;
const DEGREE_OF_NAME = 3;

/**
 * A walk is as likely to linger as to move on at the word of this frequency rank, likelier at commoner words, and
 * hardly at all at rare ones. An everyday word has so many senses that its neighbours say less about it.
 */
const LINGERING_RANK = 1000;

/** All that is known of how WordNet's words relate. No label is used. */
export interface Relatedness {
  readonly links: Links;
  /** For each node, the number of edges that it may keep, and the chance that a step stays there. */
  readonly degrees: Uint8Array;
  readonly lingering?: Float32Array;
}

export function relate(wordnet: WordNet, glove: GloVe): Relatedness {
  const { nodes } = wordnet;
  const isName = Uint8Array.from(nodes, (node) => Number(node.isName));
  // A name takes no tone from what is said of its bearer, and gives none.
  const links = new Links((relation, from, to) =>
    isName[from] ? relation === "synonym" || relation === "hypernym" : !isName[to],
  );
  const degrees = Uint8Array.from(glove.ranks, (rank, node) =>
    isName[node] ? DEGREE_OF_NAME : (DEGREES.find(({ below }) => rank < below)?.degree ?? DEGREE_IF_UNRANKED),
  );

  const senses = sensesOf(wordnet);
  linkWordNet(links, wordnet, senses);
  linkGlosses(links, wordnet, senses);
  linkSpellings(links, wordnet);
  const vectors = adapt(glove.vectors, weighLinks({ links, degrees }, FIRST_WEIGHTS));
  const contrasts = contrastVectors(vectors, links);
  linkTranslations(links, senses);
  linkNeighbours(links, wordnet, glove);
  for (let link = 0; link < links.length; link++) {
    const from = links.from[link];
    const to = links.to[link];
    links.features.similarity[link] = links.sign[link] * cosine(vectors, from, to);
    links.features.contrast[link] = links.sign[link] * cosine(contrasts, from, to, CONTRAST_DIMENSIONS);
    links.features.company[link] = cosine(glove.vectors, from, to);
  }
  // The floor of 100 ranks keeps a walk from being caught for good at the very commonest words.
  const lingering = glove.ranks.map((rank) => LINGERING_RANK / (LINGERING_RANK + 100 + rank));
  return { links, degrees, lingering };
}

/** Sums the links into edges, and keeps each node's heaviest. Nodes past WordNet's have no edges. */
export function weighLinks(
  relatedness: Relatedness,
  weights: EdgeWeights,
  nodeCount = relatedness.degrees.length,
): Graph {
  const { links, degrees, lingering } = relatedness;
  const signed = signedWeights(links, weights);
  return buildGraph(
    nodeCount,
    (add) => {
      for (let link = 0; link < links.length; link++) add(links.from[link], links.to[link], signed[link]);
    },
    { degreeLimit: (node) => degrees[node] ?? 0, lingering: (node) => lingering?.[node] ?? 0 },
  );
}

export function signedWeights(links: Links, weights: EdgeWeights): Float32Array {
  const byRelation = RELATIONS.map((relation) => weights[relation]);
  const values = new Float32Array(links.length);
  for (const feature of FEATURES) {
    const [column, weight] = [links.features[feature], weights[feature]];
    for (let link = 0; link < values.length; link++) values[link] += weight * column[link];
  }
  return values.map((value, link) => links.sign[link] * Math.exp(value + byRelation[links.relation[link]]));
}

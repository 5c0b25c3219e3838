import type { Graph, Seeds } from "../../walk/graph";
import { solve } from "../../walk/solve";
import { DEFAULT_STEPS } from "../../walk/verdict";
import { signedWeights } from "./edges";
import type { Links } from "./links";
import type { RatedOpinion, Opinions } from "./ratings";
import { type Relation, RELATIONS, WEIGHTS, WITHOUT_VECTORS } from "./weights";
import type { WordNet } from "./wordnet";

/** The log odds of a seed's strength. docs/method.md says how these were chosen. */
const ODDS = {
  base: -3.9,
  perRating: 1.17,
  perRatingAboveStrong: 0.62,
  perLexicon: 0.47,
  disputed: -1.54,
  /** The lexicons list twice as many negative words, so each needs less strength. */
  negative: -0.72,
  /** A word among its like is carried by its neighbours. */
  perSupport: -2.7,
  noun: -0.45,
  person: -1.1,
  perLogUse: -0.19,
  perShare: 1.2,
  /** Anything but an adjective that only one lexicon lists. */
  alone: -0.61,
};
const STRONG_RATING = 2.2;
const FULL_SUPPORT = 0.6;
const MAX_STRENGTH = 0.98;
const MIN_STRENGTH = 0.01;

/** The rating that is given the greatest strength where there is no graph around the word. */
const TOP_RATING = 3.3;

/** WordNet's lexicographer file noun.person. */
const PEOPLE = 18;

/** These join one sense to another. The rest go by spelling, and so cannot tell "a fine" from "fine work". */
const SENSE_RELATIONS: readonly Relation[] = [
  "synonym",
  "similar",
  "hypernym",
  "derivationOfSynonym",
  "antonym",
  "antonymOfSynonym",
  "gloss",
  "negatedGloss",
  "translation",
];

export interface BuiltInSeeds {
  readonly seeds: Seeds;
  readonly seedSources: ReadonlyMap<number, readonly string[]>;
}

/** The words outside WordNet are the last nodes of `graph`, in the order of `outside`. */
export function placeSeeds({ byNode, outside }: Opinions, wordnet: WordNet, graph: Graph, links: Links): BuiltInSeeds {
  const seeds = new Float32Array(2 * (wordnet.nodes.length + outside.size));
  const seedSources = new Map<number, readonly string[]>();
  const place = (node: number, opinion: RatedOpinion, strength: number) => {
    if (strength < MIN_STRENGTH) return;
    seeds[slotOf(node, opinion)] = Math.min(strength, MAX_STRENGTH);
    seedSources.set(node, opinion.sources);
  };

  const support = supportOf(byNode, wordnet, graph, links);
  for (const [node, opinion] of byNode) place(node, opinion, strengthOf(node, opinion, wordnet, support));
  [...outside.values()].forEach((opinion, index) => {
    place(wordnet.nodes.length + index, opinion, opinion.rating / TOP_RATING);
  });
  return { seeds, seedSources };
}

function strengthOf(node: number, opinion: RatedOpinion, wordnet: WordNet, support: Float32Array): number {
  const { nodes, nodesOf, synsets } = wordnet;
  const { lemma, pos, frequency, senses } = nodes[node];
  const siblings = nodesOf.get(lemma) ?? [];
  const uses = siblings.reduce((sum, sibling) => sum + nodes[sibling].frequency, 0);
  const isAlone = opinion.sources.length === 1;
  const odds =
    ODDS.base +
    ODDS.perRating * opinion.rating +
    ODDS.perRatingAboveStrong * Math.max(0, opinion.rating - STRONG_RATING) +
    ODDS.perLexicon * opinion.sources.length +
    ODDS.disputed * Number(opinion.isDisputed) +
    ODDS.negative * Number(opinion.sign < 0) +
    ODDS.perSupport * FULL_SUPPORT * ramp(support[node], 0, FULL_SUPPORT) +
    ODDS.noun * Number(pos === "n") +
    ODDS.person * Number(synsets[senses[0]].category === PEOPLE) +
    ODDS.perLogUse * Math.log(1 + uses) +
    (ODDS.perShare * frequency) / uses +
    ODDS.alone * Number(isAlone && pos !== "a");
  const strength = 1 / (1 + Math.exp(-odds));

  // Raters saw only the spelling. They meant the adjective if it is a usual reading, or else the best supported one.
  if (pos === "a" && frequency >= 0.3 * uses) return strength;
  const shortfall = Math.max(...siblings.map((sibling) => support[sibling])) - support[node];
  return strength * (1 - ramp(shortfall, 0.15, 0.5)) * (isAlone ? ramp(support[node], 0, 0.2) : 1);
}

/**
 * For each listed node, from -1 to 1: how far the words related to its senses lean the way that it is listed, in a
 * first solve that takes every listing at face value. Each sense counts by its use.
 */
function supportOf(opinions: Opinions["byNode"], { nodes }: WordNet, graph: Graph, links: Links): Float32Array {
  const seeds = new Float32Array(2 * (graph.offsets.length - 1));
  const signs = new Int8Array(nodes.length);
  for (const [node, opinion] of opinions) {
    seeds[slotOf(node, opinion)] = 0.9 * ramp(opinion.rating * opinion.sources.length, 0, 4);
    signs[node] = opinion.sign;
  }
  const { times } = solve(graph, seeds, DEFAULT_STEPS);

  const weights = signedWeights(links, { ...WEIGHTS, fromShare: 1, toShare: 0.5, place: 0, ...WITHOUT_VECTORS });
  const counts = RELATIONS.map((relation) => SENSE_RELATIONS.includes(relation));
  const leanings = new Float32Array(nodes.length);
  const totals = new Float32Array(nodes.length);
  for (let link = 0; link < links.length; link++) {
    const from = links.from[link];
    const to = links.to[link];
    if (signs[from] === 0 || !counts[links.relation[link]] || nodes[from].lemma === nodes[to].lemma) continue;
    leanings[from] += (weights[link] * (times[2 * to + 1] - times[2 * to])) / DEFAULT_STEPS;
    totals[from] += Math.abs(weights[link]);
  }
  return leanings.map((leaning, node) => (signs[node] * leaning) / (totals[node] || 1));
}

function slotOf(node: number, { sign }: RatedOpinion): number {
  return 2 * node + (sign < 0 ? 1 : 0);
}

/** 0 up to `low`, rising evenly to 1 at `high`. */
function ramp(value: number, low: number, high: number): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low)));
}

import type { Substitute } from "../../lexicon/model/english";
import type { HittingTimes } from "../../walk/graph";
import { timesAt } from "../../walk/solve";
import { labelOf, ratioOf } from "../../walk/verdict";
import type { Synset, WordGraph } from "../graph/word-graph";

/** How well a word of a related synset keeps the meaning. Antonyms and other parts of speech never do. */
const SAME_SYNSET = 1;
const RELATED: Partial<Record<string, number>> = { "&": 0.8, "^": 0.4, "@": 0.35 };
const SISTER = 0.25;

const MIN_FIT = 0.15;
const MOST_SUBSTITUTES = 6;
/** A substitute is among this many commonest spellings. */
const MAX_RANK = 30_000;

/**
 * For each node, the common words that can stand in for it, best first. One fits as far as both words are usually
 * meant in the senses that relate them.
 */
export function substitutesOf(words: WordGraph, times: HittingTimes): Substitute[][] {
  const { nodes, synsets, commonWords } = words;
  const ranks = new Map(commonWords.map((word, index) => [word, index]));
  const leaning = (node: number) => {
    const own = timesAt(times, node);
    return (labelOf(own, 1) === "positive" ? 1 : -1) * (1 - ratioOf(own));
  };
  const shares = nodes.map((_, node) => senseShares(words, node));
  const shareOf = (node: number, synset: number) => shares[node][nodes[node].senses.indexOf(synset)];
  const totals = new Map<string, number>();
  for (const { lemma, frequency } of nodes) totals.set(lemma, (totals.get(lemma) ?? 0) + frequency);

  return nodes.map(({ senses, isName, lemma }, node) => {
    if (isName || Math.abs(leaning(node)) < 0.05) return [];
    const fits = new Map<number, number>();
    for (const sense of senses) {
      for (const [synset, closeness] of neighboursOf(synsets, sense)) {
        for (const { node: other } of synsets[synset].members) {
          const word = nodes[other];
          if (word.lemma === lemma || word.isName || (ranks.get(word.lemma) ?? Infinity) > MAX_RANK) continue;
          const usual = (shareOf(other, synset) * word.frequency) / (totals.get(word.lemma) as number);
          fits.set(other, (fits.get(other) ?? 0) + closeness * shareOf(node, sense) * usual);
        }
      }
    }
    const best = [...fits].filter(([, fit]) => fit >= MIN_FIT).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return best.slice(0, MOST_SUBSTITUTES).map(([other, fit]) => ({ node: other, fit: Math.min(1, fit) }));
  });
}

/** How the uses of a word divide among its senses: by WordNet's counts, and by their order where those are few. */
function senseShares({ nodes, synsets }: WordGraph, node: number): number[] {
  const weights = nodes[node].senses.map((sense) => {
    const { count, rank } = synsets[sense].members.find((member) => member.node === node) ?? { count: 0, rank: 1 };
    return count + 2 / rank;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

function neighboursOf(synsets: readonly Synset[], sense: number): Map<number, number> {
  const { pointers, pos } = synsets[sense];
  const neighbours = new Map<number, number>();
  const similar = pointers.filter(({ symbol }) => symbol === "&");
  // A satellite adjective has one head, whose other satellites are its sisters.
  if (similar.length === 1)
    for (const { symbol, synset } of synsets[similar[0].synset].pointers)
      if (symbol === "&") neighbours.set(synset, SISTER);
  for (const { symbol, synset } of pointers) {
    const closeness = RELATED[symbol];
    if (closeness && synsets[synset].pos === pos) neighbours.set(synset, closeness);
  }
  return neighbours.set(sense, SAME_SYNSET);
}

import type { WordGraph } from "../graph/word-graph";
import { addVotes, type SourceWord, sumOf } from "./sources";

const MOST_TRANSLATIONS = 5;
const MOST_RELATIVES = 2;
/** The share of the walks from a word that go first to another word of its language. */
const RELATIVES_SHARE = 0.15;
/** Above 1, it favours the translations on which the sources agree. */
const AGREEMENT = 1.5;
/** WordNet's relations, which a language borrows for the words that it has in each synset. */
const RELATIONS = new Map(Object.entries({ "&": 0.5, "^": 0.5, "+": 0.5, "\\": 0.5, "!": -0.5, "@": 0.05 }));

/** Neighbours and their signed weights, whose sizes sum to 1. */
export type EdgeTargets = readonly (readonly [node: number, weight: number])[];

function heaviest(weights: ReadonlyMap<number, number>, count: number, power = 1): EdgeTargets {
  const kept = [...weights].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]) || a[0] - b[0]).slice(0, count);
  const total = kept.reduce((sum, [, weight]) => sum + Math.abs(weight) ** power, 0);
  return total === 0
    ? []
    : kept.map(([node, weight]) => [node, (Math.sign(weight) * Math.abs(weight) ** power) / total]);
}

/** The foreign–English edges. An English word stands for a synset as far as that is its usual sense. */
function translationsOf(word: SourceWord, { synsets }: WordGraph): EdgeTargets {
  const votes = new Map(word.translations);
  for (const [synset, weight] of word.synsets) {
    const members = new Map<number, number>();
    for (const { node, rank, count } of synsets[synset].members) {
      addVotes(members, node, Math.sqrt(count + 1) / rank);
    }
    const total = sumOf(members);
    for (const [node, fit] of members) addVotes(votes, node, (weight * fit) / total);
  }
  return heaviest(votes, MOST_TRANSLATIONS, AGREEMENT);
}

/** For each synset or English node, the few words that most often mean it. */
function invert(rows: readonly Iterable<readonly [number, number]>[]): Map<number, [number, number][]> {
  const inverse = new Map<number, [number, number][]>();
  rows.forEach((row, word) => {
    for (const [key, weight] of row) {
      const words = inverse.get(key);
      if (words) words.push([word, weight]);
      else inverse.set(key, [[word, weight]]);
    }
  });
  for (const words of inverse.values()) words.sort((a, b) => b[1] - a[1]).splice(MOST_RELATIVES + 1);
  return inverse;
}

/** Each word's edges. The words are the nodes that follow the English ones, and no edge leads back from those. */
export function edgesOf(words: readonly SourceWord[], english: WordGraph): EdgeTargets[] {
  const translations = words.map((word) => translationsOf(word, english));
  const senses = words.map(({ synsets }) => heaviest(synsets, Infinity));
  const byTranslation = invert(translations);
  const bySynset = invert(senses);

  return words.map((_, word) => {
    const relatives = new Map<number, number>();
    const relate = (others: readonly [number, number][] = [], weight: number) => {
      for (const [other, share] of others) if (other !== word) addVotes(relatives, other, weight * share);
    };
    // Sharing a likely translation makes two words synonyms.
    for (const [node, share] of translations[word]) relate(byTranslation.get(node), share);
    for (const [synset, share] of senses[word]) {
      relate(bySynset.get(synset), share);
      for (const pointer of english.synsets[synset].pointers) {
        const weight = RELATIONS.get(pointer.symbol);
        if (weight) relate(bySynset.get(pointer.synset), share * weight);
      }
    }
    const within = heaviest(relatives, MOST_RELATIVES);
    const share = within.length > 0 ? RELATIVES_SHARE : 0;
    return [
      ...translations[word].map(([node, weight]) => [node, weight * (1 - share)] as const),
      ...within.map(([other, weight]) => [english.nodes.length + other, weight * share] as const),
    ];
  });
}

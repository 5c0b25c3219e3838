import type { Language } from "../../languages/registry";
import { seedsOf } from "../../lexicon/foreign/seeds";
import { readFrequencies, type SourceWord } from "./sources";

/** A listed seed is an everyday word, whatever subtitles say. This is the weight of one in 30,000 words. */
const LEAST_WEIGHT = 180;

/** Makes seeds of the words that a language's folder lists, and adds those that no dictionary has. */
export function withSeeds(words: readonly SourceWord[], language: Language): SourceWord[] {
  const frequencyOf = readFrequencies(language);
  const byLemma = new Map<string, SourceWord[]>();
  for (const word of words) byLemma.set(word.lemma, [...(byLemma.get(word.lemma) ?? []), word]);
  for (const { lemma, pos, strength } of seedsOf(language)) {
    const spelt = byLemma.get(lemma) ?? [];
    const isMeant = (word: SourceWord) => !pos || word.pos === pos;
    const weight = Math.max(LEAST_WEIGHT, frequencyOf(lemma));
    const added = { lemma, pos: pos ?? null, weight, synsets: new Map(), translations: new Map() };
    const all = spelt.some(isMeant) ? spelt : [...spelt, added];
    byLemma.set(
      lemma,
      all.map((word) => (isMeant(word) ? { ...word, strength } : word)),
    );
  }
  return [...byLemma.values()].flat();
}

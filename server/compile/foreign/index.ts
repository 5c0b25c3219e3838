import { join } from "node:path";
import { writeAtomically } from "../../host/write";
import { Finder } from "../../lexicon/foreign/finder";
import type { ForeignSections } from "../../lexicon/foreign/model";
import { FOREIGN_LANGUAGES, type Language, morphologyOf } from "../../languages/registry";
import { FULL_WEIGHT, joinSeeds, storedEdges } from "../../lexicon/foreign/plan";
import { looseSpelling } from "../../languages/spelling";
import { packWords, Words } from "../../lexicon/foreign/words";
import { packSections } from "../../lexicon/model/sections";
import { solveJob } from "../../lexicon/overlay/solver";
import { FREQUENCIES_FILE } from "../../text/language/frequencies";
import { DEFAULT_STEPS } from "../../walk/verdict";
import type { WordGraph } from "../graph/word-graph";
import { frequencySections } from "./detection";
import { edgesOf } from "./edges";
import { withSeeds } from "./seeds";
import { EnglishIndex, readLinkedWords, readRatedWords, type SourceWord } from "./sources";

/** A translated word that might be an inflected form is kept where that reading has under this share of its weight. */
const UNLIKELY_FORM = 0.01;

function inOrder(words: readonly SourceWord[]): SourceWord[] {
  const keyed = words.map((word) => ({ word, key: looseSpelling(word.lemma) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0)).map(({ word }) => word);
}

/** The translated AFINN fills only the gaps: a word that is linked to English is judged by the English seeds. */
function wordsOf(language: Language, index: EnglishIndex): SourceWord[] {
  const linked = inOrder(readLinkedWords(language, index));
  const known = new Words(packWords(linked));
  const finder = new Finder(known, morphologyOf(language));
  const rated = readRatedWords(language).filter(({ lemma, weight }) => {
    if (lemma.length < 3) return false;
    const [best] = finder.forms(lemma);
    return !best || (known.find(looseSpelling(lemma)).length === 0 && best.weight < UNLIKELY_FORM * weight);
  });
  return inOrder(withSeeds([...linked, ...rated], language));
}

function sectionsOf(words: readonly SourceWord[], english: WordGraph): ForeignSections {
  const rows = edgesOf(words, english).map((row) => row.filter(([, weight]) => Math.abs(weight) * FULL_WEIGHT >= 4));
  const stored = {
    degrees: Uint8Array.from(rows, (row) => row.length),
    neighbours: Uint32Array.from(rows.flat(), ([node, weight]) => 2 * node + (weight < 0 ? 1 : 0)),
    weights: Uint8Array.from(rows.flat(), ([, weight]) => Math.round(Math.abs(weight) * FULL_WEIGHT)),
  };
  const strengths = new Uint8Array(2 * words.length);
  words.forEach(({ strength = 0 }, word) => (strengths[2 * word + (strength < 0 ? 1 : 0)] = Math.abs(strength)));

  const baseCount = english.nodes.length;
  const { times } = solveJob({
    graph: english.graph,
    edges: storedEdges(stored, baseCount, baseCount),
    seeds: joinSeeds(english.seeds, words.length, strengths),
    steps: DEFAULT_STEPS,
    baseCount,
  });
  return { ...packWords(words), ...stored, strengths, times: times.slice(2 * baseCount) };
}

/** Writes a model file for each language but English, and one for telling languages apart. */
export async function buildLanguages(english: WordGraph, folder: string): Promise<void> {
  await writeAtomically(join(folder, FREQUENCIES_FILE), packSections(frequencySections()));
  const index = new EnglishIndex(english);
  for (const language of FOREIGN_LANGUAGES) {
    await writeAtomically(join(folder, `${language}.bin`), packSections(sectionsOf(wordsOf(language, index), english)));
  }
}

import { existsSync } from "node:fs";
import type { ForeignWord } from "../../lexicon/foreign/words";
import type { PartOfSpeech } from "../../lexicon/forms";
import type { Language } from "../../lexicon/lexicon";
import type { WordGraph } from "../graph/word-graph";
import { dataPath, readTable } from "../sources/tables";

/** A foreign word, with what the sources say that it means. */
export interface SourceWord extends ForeignWord {
  /** Places in `WordGraph.synsets`, each with its votes. A source has one vote for a word. */
  readonly synsets: ReadonlyMap<number, number>;
  /** English nodes, each with its votes. */
  readonly translations: ReadonlyMap<number, number>;
  /** For a seed: its strength in hundredths, below 0 if it is negative. */
  readonly strength?: number;
}

/** The strength of a translated seed, by the size of its rating. */
const STRENGTHS = [0, 10, 35, 55, 65, 65];
/** The votes that an everyday word has. */
const WELL_ATTESTED = 4;
/** For a word that subtitles lack, and for every word of a language that has no counts. */
const RARE_ZIPF = 1.5;
const UNCOUNTED_ZIPF = 4;

/** Finds English nodes and synsets by the names that the sources give them. */
export class EnglishIndex {
  readonly nodes: Map<string, number>;
  readonly synsets: Map<string, number>;

  constructor({ nodes, synsets }: WordGraph) {
    this.nodes = new Map(nodes.flatMap(({ lemma, pos, isName }, node) => (isName ? [] : [[`${pos} ${lemma}`, node]])));
    this.synsets = new Map(synsets.map(({ pos, offset }, synset) => [`${pos} ${offset}`, synset]));
  }
}

function optionalTable(name: string): string[][] {
  return existsSync(dataPath(name)) ? readTable(name) : [];
}

export function addVotes<Key>(votes: Map<Key, number>, key: Key | undefined, weight: number): void {
  if (key !== undefined) votes.set(key, (votes.get(key) ?? 0) + weight);
}

export function sumOf(votes: ReadonlyMap<unknown, number>): number {
  let sum = 0;
  for (const weight of votes.values()) sum += weight;
  return sum;
}

/** How often a language's subtitles use each word, on the Zipf scale: the logarithm of its count in a billion words. */
export function readZipfTable(language: Language): Map<string, number> {
  const rows = optionalTable(`word-frequencies/${language}.tsv.gz`);
  return new Map(rows.flatMap(([zipf, ...words]) => words.map((word) => [word, Number(zipf)] as const)));
}

/** How common each lemma is, as a weight: the square root of its count in a billion words. */
export function readFrequencies(language: Language): (lemma: string) => number {
  const zipfs = readZipfTable(language);
  return (lemma) => 10 ** ((zipfs.size === 0 ? UNCOUNTED_ZIPF : Math.max(RARE_ZIPF, zipfOf(lemma, zipfs))) / 2);
}

/** A phrase is taken to be a tenth as common as its rarest word, for each word after the first. */
export function zipfOf(lemma: string, zipfs: ReadonlyMap<string, number>): number {
  const parts = lemma.split(/[ -]|(?<=')/);
  return zipfs.get(lemma) ?? Math.min(...parts.map((part) => zipfs.get(part) ?? 0)) - (parts.length - 1);
}

/** The words that a wordnet or a dictionary links to English. */
export function readLinkedWords(language: Language, english: EnglishIndex): SourceWord[] {
  type Draft = {
    lemma: string;
    pos: PartOfSpeech;
    synsets: Map<number, number>;
    translations: Map<number, number>;
    senses: number;
  };
  const drafts = new Map<string, Draft>();
  const draftOf = (lemma: string, pos: string) => {
    const key = `${pos} ${lemma}`;
    const draft: Draft = drafts.get(key) ?? {
      lemma,
      pos: pos as PartOfSpeech,
      synsets: new Map(),
      translations: new Map(),
      senses: 0,
    };
    drafts.set(key, draft);
    return draft;
  };

  for (const source of ["wiktionary", "wordnet"]) {
    for (const [lemma, pos, list] of optionalTable(`multilingual-wordnet/${language}-${source}.tsv.gz`)) {
      const offsets = list.split(" ");
      const draft = draftOf(lemma, pos);
      draft.senses += Math.sqrt(offsets.length);
      for (const offset of offsets)
        addVotes(draft.synsets, english.synsets.get(`${pos} ${offset}`), 1 / offsets.length);
    }
  }
  for (const [lemma, pos, ...votes] of optionalTable(`wikdict/${language}.tsv.gz`)) {
    const { translations } = draftOf(lemma, pos);
    for (let i = 0; i < votes.length; i += 2)
      addVotes(translations, english.nodes.get(`${pos} ${votes[i]}`), Number(votes[i + 1]) / 100);
  }

  // A lemma's frequency is shared among its parts of speech by how well each is attested. One that few sources know
  // may owe its frequency to another word: Spanish "ojos" is "eyes" far more often than "naive".
  const attestationOf = ({ senses, synsets, translations }: Draft) =>
    ((synsets.size > 0 ? senses : 0) + sumOf(translations)) ** 2;
  const linked = [...drafts.values()].filter((draft) => attestationOf(draft) > 0);
  const totals = new Map<string, number>();
  for (const draft of linked) totals.set(draft.lemma, (totals.get(draft.lemma) ?? 0) + attestationOf(draft));
  const frequencyOf = readFrequencies(language);
  return linked.map((draft) => {
    const share = attestationOf(draft) / (totals.get(draft.lemma) ?? 1);
    const trust = Math.min(1, attestationOf(draft) / WELL_ATTESTED ** 2) ** 0.75;
    return { ...draft, weight: Math.max(1, frequencyOf(draft.lemma) * share * trust) };
  });
}

/** AFINN's words in machine translation, inflected as the English was. */
export function readRatedWords(language: Language): SourceWord[] {
  const frequencyOf = readFrequencies(language);
  return optionalTable(`afinn-translations/${language}.tsv.gz`).map(([lemma, rating]) => ({
    lemma,
    pos: null,
    weight: Math.max(1, frequencyOf(lemma) / WELL_ATTESTED),
    synsets: new Map(),
    translations: new Map(),
    strength: Math.sign(Number(rating)) * STRENGTHS[Math.abs(Number(rating))],
  }));
}

import type { Seeds } from "../../walk/graph";
import { DEFAULT_STEPS } from "../../walk/verdict";
import type { EnglishLexicon } from "../english/english-lexicon";
import type { Language } from "../../languages/registry";
import type { SectionFile } from "../model/sections";
import type { WordModel } from "../model/word-model";
import type { Overlay, OverlayEntry } from "../overlay/overlay";
import { addEdge, type Edges, noEdges, setSeed, type SolverJob } from "../overlay/solver";
import type { Dictionary } from "../overlay/dictionary-file";
import { Finder } from "./finder";
import { foreignModel, type ForeignSections, isShipped, wordArraysOf } from "./model";
import { morphologyOf } from "../../languages/registry";
import { plainSpelling } from "../../languages/spelling";
import { packWords, Words } from "./words";

/** The user's words are taken to be as common as a fairly rare word that ships. */
const ADDED_WEIGHT = 100;
/** Stored weights out of one word add up to about this. */
export const FULL_WEIGHT = 255;

/** Lists stored edges for the solver. The language's words become the nodes from `first` on. */
export function storedEdges(
  { degrees, neighbours, weights }: Pick<ForeignSections, "degrees" | "neighbours" | "weights">,
  baseCount: number,
  first: number,
): Edges {
  const edges = noEdges();
  for (let word = 0, edge = 0; word < degrees.length; word++) {
    for (const end = edge + degrees[word]; edge < end; edge++) {
      const node = neighbours[edge] >>> 1;
      const to = node < baseCount ? node : node - baseCount + first;
      addEdge(edges, first + word, to, neighbours[edge] & 1 ? -weights[edge] : weights[edge]);
    }
  }
  return edges;
}

export function joinSeeds(english: Seeds, wordCount: number, strengths: Uint8Array = new Uint8Array()): Seeds {
  const seeds = new Float32Array(new SharedArrayBuffer(english.byteLength + 8 * wordCount));
  seeds.set(english);
  strengths.forEach((strength, slot) => (seeds[english.length + slot] = strength / 100));
  return seeds;
}

/** One language with the user's word lists and labels laid over it, ready to be solved. */
export class ForeignPlan {
  readonly model: SectionFile<ForeignSections> | undefined;
  readonly words: Words;
  readonly finder: Finder;
  /** The entry that gives each word its label. */
  readonly entries = new Map<number, OverlayEntry>();
  /** From the user's words to English nodes. */
  private readonly translations = noEdges();

  constructor(
    readonly language: Language,
    wordModel: WordModel,
    private readonly english: EnglishLexicon,
    private readonly overlay: Overlay,
  ) {
    this.model = isShipped(language) ? foreignModel(wordModel, language) : undefined;
    this.words = new Words(this.model ? wordArraysOf(this.model) : packWords([]));
    this.finder = new Finder(this.words, morphologyOf(language));
    for (const dictionary of overlay.dictionaries ?? []) {
      if (dictionary.language === language) this.addDictionary(dictionary);
    }
    for (const entry of overlay.entries ?? []) if (this.concerns(entry)) this.addEntry(entry);
  }

  get steps(): number {
    return this.overlay.steps ?? DEFAULT_STEPS;
  }

  /** Whether the times stored in the model hold. */
  get isBuiltIn(): boolean {
    const isExtended = this.entries.size > 0 || this.translations.from.length > 0;
    return this.model !== undefined && this.english.isBuiltIn && !isExtended;
  }

  /** The English graph with this language's words after it. No edge leads back to them. */
  job(): SolverJob & { readonly edges: Edges } {
    const { model, translations } = this;
    const walk = this.english.walk();
    const first = walk.seeds.length / 2;
    const stored = model && {
      degrees: model.get("degrees"),
      neighbours: model.get("neighbours"),
      weights: model.get("weights"),
    };
    const edges = stored ? storedEdges(stored, walk.baseCount, first) : noEdges();
    translations.from.forEach((word, i) => addEdge(edges, first + word, translations.to[i], translations.weights[i]));
    const seeds = joinSeeds(
      walk.seeds,
      this.words.count,
      this.overlay.replacesSeeds ? undefined : model?.get("strengths"),
    );
    for (const [word, entry] of this.entries) setSeed(seeds, first + word, entry);
    return { ...walk, edges, seeds };
  }

  /** An entry that names no language is for them all, unless its word is English: "gift" is poison in German. */
  private concerns({ language, word }: OverlayEntry): boolean {
    if (language !== undefined) return language === this.language;
    return !this.english.readings(word).some(({ node }) => node < this.english.model.nodeCount);
  }

  private addEntry(entry: OverlayEntry): void {
    const spelling = plainSpelling(entry.word);
    const found = this.finder.forms(spelling).map(({ word }) => ({ ...this.words.at(word), word }));
    const fitting = found.filter(({ pos }) => !entry.pos || (pos ?? entry.pos) === entry.pos);
    // An inflected form stands for its likeliest lemma.
    const lemma = fitting.some((word) => word.lemma === spelling) ? spelling : fitting[0]?.lemma;
    const words = fitting.filter((word) => word.lemma === lemma).map(({ word }) => word);
    if (words.length === 0)
      words.push(this.words.add({ lemma: spelling, pos: entry.pos ?? null, weight: ADDED_WEIGHT }));
    for (const word of words) this.entries.set(word, entry);
  }

  private addDictionary({ pairs }: Dictionary): void {
    const { english, words, translations } = this;
    const isEnglish = (word: string) => english.readings(word).length > 0;
    const sample = pairs.filter((_, index) => index % Math.ceil(pairs.length / 200) === 0);
    const [left, right] = [0, 1].map((column) => sample.filter((pair) => isEnglish(pair[column])).length);
    for (const pair of pairs) {
      const [lemma, meaning] = left > right ? [plainSpelling(pair[1]), pair[0]] : [plainSpelling(pair[0]), pair[1]];
      const listed = english.readings(meaning);
      const readings = listed.length > 0 ? listed : english.readings(meaning.replace(/^(?:to|an?|the) /, ""));
      if (readings.length === 0) continue;
      const known = words.spelt(lemma);
      for (const word of known.length > 0 ? known : [words.add({ lemma, pos: null, weight: ADDED_WEIGHT })]) {
        // Each of the user's translations counts as much as all those that ship.
        for (const { node, share } of readings) addEdge(translations, word, node, FULL_WEIGHT * share);
      }
    }
  }
}

import type { Graph, HittingTimes, Seeds } from "../../walk/graph";
import { INFLECTIONS } from "../english/inflect";
import type { Form, Inflection, PartOfSpeech } from "../forms";
import { byFirstWord } from "../spelling";
import { type PackedGraph, unpackGraph } from "./packed-graph";
import type { SectionFile } from "./sections";
import { type StringArrays, stringArraysOf, StringTable } from "./string-table";

export const ENGLISH_FILE = "en.bin";
export const PHRASES_FILE = "en.phrases";
const NO_PHRASES: readonly string[] = [];

/** In the order in which the model file numbers them. */
export const PARTS_OF_SPEECH: readonly (PartOfSpeech | null)[] = [null, "n", "v", "a", "r"];

/** The strings are every listed spelling, sorted. */
export interface EnglishSections extends StringArrays, PackedGraph {
  /** The readings of spelling `i` are `firstReading[i]` up to `firstReading[i + 1]`. */
  readonly firstReading: Uint32Array;
  /** A node's number, shifted left by 11, then an inflection's in 3 bits and a weight in 8. */
  readonly readings: Uint32Array;
  /** A node's lemma, as a spelling's number shifted left by 3, then its part of speech. */
  readonly nodes: Uint32Array;
  /** Solved for the built-in seeds and the default number of steps. */
  readonly times: HittingTimes;
  readonly offset: Float32Array;
  readonly seeds: Seeds;
  /** For each spelling, its place among the commonest words from 1, or 0. */
  readonly ranks: Uint16Array;
  /** The common spellings, in the order of their `soundKey`s, with their `letterBits`. */
  readonly soundKeys: Uint32Array;
  readonly soundSpellings: Uint32Array;
  readonly soundLetters: Uint32Array;
  /** For each node, its gloss and then the lexicons that list it, with tabs between. */
  readonly noteText: Uint8Array;
  readonly noteStarts: Uint32Array;
}

export interface PhraseSections {
  /** The phrases that are looked for in running text, one a line. */
  readonly text: Uint8Array;
}

/** A reading before it has hitting times. */
export interface ListedReading {
  readonly node: number;
  readonly inflection: Inflection;
  readonly share: number;
}

/** The English model file. Opening it reads the vocabulary; all else is read when first asked for. */
export class EnglishModel {
  readonly spellings: StringTable;
  readonly nodeCount: number;
  private readonly firstReading: Uint32Array;
  private readonly readings: Uint32Array;
  private readonly nodes: Uint32Array;
  private readonly ranks: Uint16Array;
  private edges?: Graph;
  private phrases?: Map<string, string[]>;

  constructor(
    readonly file: SectionFile<EnglishSections>,
    private readonly phraseFile: () => SectionFile<PhraseSections>,
  ) {
    this.spellings = new StringTable(stringArraysOf(file));
    this.firstReading = file.get("firstReading");
    this.readings = file.get("readings");
    this.nodes = file.get("nodes");
    this.ranks = file.get("ranks");
    this.nodeCount = this.nodes.length;
  }

  get graph(): Graph {
    const { file } = this;
    return (this.edges ??= unpackGraph({
      offsets: file.get("offsets"),
      targets: file.get("targets"),
      weights: file.get("weights"),
    }));
  }

  listingsOf(spelling: string): ListedReading[] {
    const listings: ListedReading[] = [];
    const index = this.spellings.indexOf(spelling);
    if (index < 0) return listings;
    const first = this.firstReading[index];
    const end = this.firstReading[index + 1];
    let total = 0;
    for (let i = first; i < end; i++) total += this.readings[i] & 255;
    for (let i = first; i < end; i++) {
      const packed = this.readings[i];
      listings.push({
        node: packed >>> 11,
        inflection: INFLECTIONS[(packed >>> 8) & 7],
        share: (packed & 255) / total,
      });
    }
    return listings;
  }

  /** Every spelling that reads as this node, with its inflection. */
  formsOf(node: number): Form[] {
    const forms = [];
    for (let index = 0, i = 0; i < this.readings.length; i++) {
      if (this.readings[i] >>> 11 !== node) continue;
      while (this.firstReading[index + 1] <= i) index++;
      forms.push({ spelling: this.spellings.at(index), inflection: INFLECTIONS[(this.readings[i] >>> 8) & 7] });
    }
    return forms;
  }

  phrasesFrom(word: string): readonly string[] {
    this.phrases ??= byFirstWord(Buffer.from(this.phraseFile().get("text")).toString().split("\n"));
    return this.phrases.get(word) ?? NO_PHRASES;
  }

  lemmaOf(node: number): string {
    return this.spellings.at(this.nodes[node] >>> 3);
  }

  posOf(node: number): PartOfSpeech | null {
    return PARTS_OF_SPEECH[this.nodes[node] & 7];
  }

  /** A spelling's place among the commonest words, names included, from 1. Infinity for a rarer one. */
  rankOf(spelling: string): number {
    const index = this.spellings.indexOf(spelling);
    return (index >= 0 && this.ranks[index]) || Infinity;
  }

  notesOf(node: number): { gloss: string; sources: string[] } {
    const starts = this.file.get("noteStarts");
    const [gloss, ...sources] = this.file
      .slice("noteText", starts[node], starts[node + 1])
      .toString()
      .split("\t");
    return { gloss, sources };
  }
}

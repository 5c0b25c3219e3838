import type { PartOfSpeech } from "../../lexicon/forms";
import type { Graph, Seeds } from "../../walk/graph";

/** The English graph and all that is known of its nodes. A node's number is its place in `nodes`. */
export interface WordGraph {
  readonly nodes: readonly WordNode[];
  readonly graph: Graph;
  /** The built-in seeds. No edge depends on them. */
  readonly seeds: Seeds;
  /** For each seed's node, the names of the lexicons that list it, as a user should read them. */
  readonly seedSources: ReadonlyMap<number, readonly string[]>;
  readonly synsets: readonly Synset[];
  /** WordNet's irregular forms, each with its lemmas: "geese" to "goose". Spelt as `WordNode.lemma` is. */
  readonly exceptions: Readonly<Record<PartOfSpeech, ReadonlyMap<string, readonly string[]>>>;
  /** The 60,000 commonest spellings in GloVe's texts, commonest first. Names and inflected forms are among them. */
  readonly commonWords: readonly string[];
}

/** A word/part-of-speech pair. No two nodes have the same lemma and part of speech. */
export interface WordNode {
  /** Lower case, with spaces between the words of a phrase. */
  readonly lemma: string;
  /** Null for a seed outside WordNet: slang, an emoticon or an emoji. */
  readonly pos: PartOfSpeech | null;
  /** A smoothed count, above 0, of this reading in WordNet's tagged texts. It weighs the readings of a spelling. */
  readonly frequency: number;
  /** The definition of the commonest sense, cut short. Empty outside WordNet. */
  readonly gloss: string;
  /** Places in `WordGraph.synsets`, commonest sense first. */
  readonly senses: readonly number[];
  /** WordNet only ever writes it with a capital. */
  readonly isName: boolean;
}

export interface Synset {
  /** Satellite adjectives are "a" too. */
  readonly pos: PartOfSpeech;
  /** The byte offset in WordNet 3.0's data file for `pos`, by which other wordnets name this synset. */
  readonly offset: number;
  /** WordNet's lexicographer file, such as 12 for noun.feeling. */
  readonly category: number;
  readonly members: readonly WordNetSense[];
  readonly pointers: readonly Pointer[];
  readonly definition: string;
}

/** One word in one synset. */
export interface WordNetSense {
  readonly node: number;
  /** 1 for the word's commonest sense. */
  readonly rank: number;
  /** How often WordNet's tagged texts use the word in this sense. */
  readonly count: number;
}

export interface Pointer {
  /** As in WordNet: "!" antonym, "@" hypernym, "~" hyponym, "&" similar to, "+" derivation, "\\" pertainym... */
  readonly symbol: string;
  /** A place in `WordGraph.synsets`. */
  readonly synset: number;
  /** For a pointer between two words, their places in each synset's `members`. Both are -1 between whole synsets. */
  readonly from: number;
  readonly to: number;
}

import type { Language } from "../languages/registry";
import type { Times } from "../walk/verdict";
import type { Form, Inflection, PartOfSpeech } from "./forms";
import type { WordModel } from "./model/word-model";
import type { Overlay } from "./overlay/overlay";

export type { Language };

/** One way to read a spelling: a node of the graph, and how the spelling reaches it. */
export interface Reading extends Times {
  readonly language: Language;
  readonly node: number;
  /** Lower case, with spaces between the words of a phrase. */
  readonly lemma: string;
  /** Null for slang, emoji and other words outside WordNet. */
  readonly pos: PartOfSpeech | null;
  readonly inflection: Inflection;
  /** How often the spelling is meant this way. The shares of a spelling's readings sum to 1. */
  readonly share: number;
  /** Set where a word file names this word. Such a word keeps its label against rules about topics and jargon. */
  readonly userLabel?: "positive" | "negative" | "neutral";
  /** The word is known only from a links file. */
  readonly isLearned?: boolean;
  /** Set on a guess that is built on a listed word: "unfunny" has the node of "funny", by a negative edge. */
  readonly builtOn?: { readonly reading: Reading; readonly opposite: boolean };
}

/** Why a word leans as it does. */
export interface Explanation {
  readonly gloss?: string;
  /** The likeliest walk from the word to a seed, both included. A seed's path is itself alone. */
  readonly path: readonly PathStep[];
  /** The lexicons or word files that list the last word of the path. */
  readonly sources: readonly string[];
}

export interface PathStep {
  readonly lemma: string;
  readonly language: Language;
  /** The edge into this word was negative, as between antonyms. */
  readonly opposite: boolean;
}

export interface SampleSize {
  readonly walks: number;
  readonly randomSeed: number;
}

/**
 * The solved graph, by spelling. It never changes: new seeds make a new lexicon.
 * Spellings are given in lower case, with straight apostrophes and single spaces.
 */
export interface Lexicon {
  readonly model: WordModel;
  /** What the user has laid over the word model. */
  readonly overlay: Overlay;
  /** The languages that it can read, those that the user added included. */
  readonly languages: readonly Language[];
  /** The readings of a listed word, phrase, emoji or inflected form, commonest first. Empty if there is none. */
  readings(spelling: string, language: Language): readonly Reading[];
  /** Readings for an English spelling that is not listed: a variant, a hashtag, a prefixed word or a compound. */
  guess(spelling: string): readonly Reading[];
  /** The built-in phrases to look for in running text, of those whose first word is this one. */
  phrasesFrom(word: string, language: Language): readonly string[];
  explain(reading: Reading): Explanation;
  /** The words of its part of speech that an English reading has a positive edge to, each with its share of the walks. */
  neighbours(reading: Reading): readonly Reading[];
  /** Every listed spelling of an English reading's word, with its inflection. */
  formsOf(reading: Reading): readonly Form[];
  /** An English spelling's place among the commonest words, names included, from 1. Infinity for a rarer one. */
  rankOf(spelling: string): number;
  /** Estimates a reading's hitting times by the paper's Algorithm 1. */
  sample(reading: Reading, options: SampleSize): Times;
}

/**
 * How one language's words change their spelling. Tables may be written with accents, but rules see and make loose
 * spellings. A rule may well make a non-word: only what the dictionary has is kept.
 */
export interface Morphology {
  /** Other spellings to try, each with its chance: the word without its clitics, say. */
  readonly variants?: (spelling: string) => readonly SpellingVariant[];
  readonly endings: readonly Endings[];
  /** Changes to undo in a verb's stem, once its ending is off: "duerm" is "dorm". */
  readonly stemChanges?: readonly (readonly [RegExp, string])[];
  /** Lines of "lemma: form form ...". A form that ends in "-" is a stem, and takes a verb's endings. */
  readonly irregular: string;
  /** The forms that mean "better" and "worse", with spaces between. */
  readonly comparatives: string;
  /** Tried last, where nothing else fits. */
  readonly stemmer?: (word: string) => string;
  /** Each captures the word from which a longer one was made, to mean the opposite or much the same. */
  readonly opposites?: RegExp;
  readonly intensives?: RegExp;
  /** What may join the two halves of a compound, in a language that writes them as one word. */
  readonly joints?: readonly string[];
}

/** The parts of speech that a variant can be, as letters. */
export type SpellingVariant = readonly [spelling: string, chance: number, partsOfSpeech?: string];

/** Any of the endings may stand for any of the lemma's. Each list has spaces between; "-" is no ending. */
export type Endings = readonly [partsOfSpeech: string, endings: string, lemmaEndings: string, chance?: number];

import type { Language, Reading } from "../lexicon/lexicon";
import type { Label, Polarity, Times } from "../walk/verdict";

/** UTF-16 offsets into the text that was analysed. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A polar word or phrase in running text. */
export interface Mark extends Span {
  /** The word's own label in this sentence. Neutral where only context makes it count, as in "does not work". */
  readonly label: Label;
  /** What it contributes, after negation and the like. */
  readonly effect: Polarity;
  readonly ratio: number;
  /** How much it counts toward the score: above 0, and about 1 for a strong word. */
  readonly weight: number;
  /** Its label comes from a user's word file or links file. */
  readonly isUsers: boolean;
  /** What context did to it, each a short phrase for people, such as `negated by "not"`. */
  readonly notes: readonly string[];
}

/** The evidence in a stretch of text. Tallies add up, so a document's is the sum of its paragraphs'. */
export interface Tally {
  readonly positive: number;
  readonly negative: number;
  readonly words: number;
}

export interface Tone {
  readonly label: Label;
  /** From -1 to 1. */
  readonly score: number;
  readonly mixed: boolean;
}

/** What a survey question asks for. */
export type Asked = "praise" | "complaint" | "anything";

/** Its tally is its own. Its tone also counts what the question adds, if it is the first of its passage. */
export interface Sentence extends Span, Tone, Tally {
  readonly language: Language;
  readonly marks: readonly Mark[];
  /** The words and phrases that a user's word file calls neutral. */
  readonly usersNeutral: readonly Span[];
  /** What counted besides the marks, each a short phrase for people, such as `"please" makes it a request`. */
  readonly reasons: readonly string[];
}

/** The verdict on a passage, without the detail. */
export interface Judgement extends Omit<Tone, "label">, Tally {
  readonly label: Label | "unsupported";
  /** The language that it was read in or, when unsupported, the one that it seems to be in. */
  readonly language: Language;
  /** The words of its sentences in a language that we lack. They are not among `words`. */
  readonly unsupportedWords: number;
  /** It is blank, or says only that there is nothing to say: "N/A", "-", "no comment". Its label is neutral. */
  readonly nonAnswer: boolean;
}

export interface Passage extends Judgement {
  /** Undefined where it answers no question. */
  readonly asked: Asked | undefined;
  /** Its opening clause is "nothing", "none" or the like, whatever was asked. */
  readonly saysNothing: boolean;
  readonly marks: readonly Mark[];
  readonly sentences: readonly Sentence[];
}

/** Any known word or phrase as it is read in its sentence, neutral ones included. */
export interface WordInContext extends Span, Times {
  readonly label: Label;
  readonly ratio: number;
  /** The reading that the sentence suggests. Absent for an idiom, which has its label from the grammar. */
  readonly reading?: Reading;
  /** Absent where the word contributes nothing. */
  readonly effect?: Polarity;
  readonly notes: readonly string[];
}

/** Called for each word of a passage in turn, a phrase being one word. */
export type WordVisitor = (word: Word, start: number, end: number, negated: boolean, effect: number) => void;

/** What is known of a spelling apart from any sentence. The same object serves for every occurrence. */
export interface Word {
  /** In lower case, with straight apostrophes. */
  readonly spelling: string;
  /** Empty for a function word, or one that the lexicon neither lists nor can guess. */
  readonly readings: readonly Reading[];
  readonly kind: "content" | "function" | "unknown" | "emoji";
}

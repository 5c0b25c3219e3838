import type { TRAITS } from "./en/traits";

/** What a word does to the words around it. A word has one at most. */
export type Cue =
  | "None"
  /** Punctuation or an emoji: the end of a clause. */
  | "Break"
  /** It starts a new clause, which a negation does not reach: "because". */
  | "Subordinator"
  | "Conjunction"
  | "Negator"
  /** A negator that another negator cancels: "fail to", "lack of". */
  | "Reverser"
  /** It undoes a bad thing and leaves a good one: "relieve the pain". */
  | "Remedy"
  | "Contrast"
  | "Concession"
  | "Intensifier"
  | "Diminisher"
  /** "too" */
  | "Excess"
  /** "could be": a comparative that follows is missed. */
  | "Modal"
  /** "wish", "should have": what follows is missed. */
  | "Wish"
  /** "if": it ends a negation, but not a wish. */
  | "Condition"
  /** "enough" */
  | "Sufficiency";

/** Other things that may be true of a word. English has a list for each, but for negators that follow what they negate. */
export type Trait = keyof typeof TRAITS | "Trailing";

/** What a token says of its neighbours' parts of speech. */
export type WordClass =
  | "Other"
  | "Edge"
  | "Determiner"
  | "Subject"
  | "Object"
  | "Preposition"
  | "Infinitive"
  | "Auxiliary"
  | "Copula"
  | "Degree"
  | "Noun"
  | "Verb"
  | "Adjective"
  | "Adverb";

/**
 * What Tonewalk knows of a language apart from its graph. Each list is one string of entries, separated by commas or
 * line breaks; an entry may have several words, each of which matches a spelling or a lemma, and may give choices
 * ("hit/miss"). Entries are written as `fold` leaves them.
 */
export interface Grammar {
  /** Maps a lower-case spelling to the form that the lists use, for a language with clitics or optional signs. */
  readonly fold?: (spelling: string) => string;
  /** An apostrophe ends a word, as in French "l'amour". The lists then hold "l'" and "n'". */
  readonly elides?: boolean;
  /** Articles, pronouns, prepositions, auxiliaries and the like. They are never marked. */
  readonly functionWords: string;
  /** They reverse the polar words that follow in the clause: "not", "never", "without". */
  readonly negators: string;
  /** They reverse the polar words before them in the clause, where none follows: Hindi "नहीं", "gefällt mir nicht". */
  readonly trailingNegators?: string;
  /** What follows outweighs what went before: "but". */
  readonly contrasts: string;
  /** Their own clause counts for less: "although". */
  readonly concessions: string;
  readonly intensifiers: string;
  readonly diminishers: string;
  /** Expressions whose tone is not that of their words. */
  readonly idioms?: { readonly positive: string; readonly negative: string; readonly neutral: string };
  /** Whole answers that say only that there is nothing to say: "no comment". */
  readonly nonAnswers: string;
  /** Whole answers that mean "nothing", whose tone depends on the question. */
  readonly nothing: string;
  /** Words that show what a survey question asks for. "^" and "$" stand for its start and end. */
  readonly questions: {
    readonly praise: string;
    readonly complaint: string;
    /** They invite any answer, whatever else the question has. */
    readonly open?: string;
    /** Expressions in which a word of the other lists asks for nothing: "to help us improve". */
    readonly idle?: string;
  };
  /** Finer knowledge, where the language has it written down. */
  readonly cues?: Partial<Record<Cue, string>>;
  readonly traits?: Partial<Record<Trait, string>>;
  /** Function words by what they say of a neighbour's part of speech. A language with these has its names detected. */
  readonly classes?: Partial<Record<WordClass, string>>;
  /** Sets of words that an entry of several words may stand for by name, as in "let @object down". */
  readonly sets?: Readonly<Record<string, string>>;
}

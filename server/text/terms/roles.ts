/**
 * What the quick passes need to know of a token, packed into one number so that they need not fetch its term: these
 * bits, then its `WordClass` and `Cue`, and at the top how much it matters.
 */
export enum Role {
  /** Made of letters, and so counted as a word. */
  Word = 1 << 0,
  /** A word that the language does not have. */
  Unknown = 1 << 1,
  /** Some phrase starts with it. */
  Anchor = 1 << 2,
  /** It has readings that may be marked. */
  Content = 1 << 3,
  /** It ends a sentence. */
  Stop = 1 << 4,
  LineBreak = 1 << 5,
  Capitalised = 1 << 6,
  /** In capitals, or with stretched letters. */
  Emphatic = 1 << 7,
  /** Code, or a word that only programmers use. */
  Technical = 1 << 8,
  /** A word that no non-answer and no way of saying "nothing" contains. */
  Substantial = 1 << 9,
  /** One of the language's own function words. */
  Grammatical = 1 << 10,
  Question = 1 << 11,
  Exclamation = 1 << 12,
  /** Within the reach of a negator, in this sentence. */
  Negated = 1 << 13,
  /** An unknown word that is accented, in another script, or a function word of another language. */
  Alien = 1 << 14,
}

const CLASS_SHIFT = 15;
const CUE_SHIFT = 19;
const INTEREST_SHIFT = 23;
const MOST_INTEREST = 127;

/** The least roles that a word can have whose ratio is at most this. A cue has the most of all. */
export function interestOf(ratio: number): number {
  return Math.floor(Math.max(0, 1 - ratio) * MOST_INTEREST) << INTEREST_SHIFT;
}

export function rolesOf(wordClass: WordClass, cue: Cue): number {
  return (wordClass << CLASS_SHIFT) | (cue << CUE_SHIFT) | (cue === Cue.None ? 0 : interestOf(0));
}

export function cueOf(roles: number): Cue {
  return (roles >> CUE_SHIFT) & 15;
}

export function classOf(roles: number): WordClass {
  return (roles >> CLASS_SHIFT) & 15;
}

/** What a word does to the words around it. A word has one at most. */
export enum Cue {
  None,
  /** Punctuation or an emoji: the end of a clause. */
  Break,
  /** It starts a new clause, which a negation does not reach: "because". */
  Subordinator,
  /** "and" */
  Conjunction,
  Negator,
  /** A negator that another negator cancels: "fail to", "lack of". */
  Reverser,
  /** It reverses a bad thing and leaves a good one: "relieve the pain". */
  Remedy,
  Contrast,
  Concession,
  Intensifier,
  Diminisher,
  /** "too" */
  Excess,
  /** "could be": what follows is supposed and, if a comparative, missed. */
  Modal,
  /** "wish", "should have": what follows is missed. */
  Wish,
  /** "if" */
  Condition,
  /** "enough" */
  Sufficiency,
}

/** Other things that may be true of a word. Bits. */
export enum Trait {
  /** A negator that can follow what it negates. */
  Trailing = 1 << 0,
  /** A negator that makes a superlative of a comparative: "could not be better", "never felt better". */
  Limit = 1 << 1,
  /** It makes the next word a comparative: "more". */
  Comparing = 1 << 2,
  /** It carries a negation on to another word: "or". */
  Alternative = 1 << 3,
  /** Neutral in itself, but a fault when negated: "work", "arrive". */
  Expected = 1 << 4,
  /** Polar in everyday speech, but a plain term among programmers. */
  Jargon = 1 << 5,
  /** It shows that the text is about programming. */
  Technical = 1 << 6,
  /** It names a subject more often than it gives an opinion: "cancer". */
  Topic = 1 << 7,
  /** Polar only as a verb with a subject: "like". */
  NeedsSubject = 1 << 8,
  /** Empty at the start of a sentence, before a comma or a subject: "Well, ...". */
  Opener = 1 << 9,
  /** It comes before a name, and a full stop after it ends no sentence. */
  Abbreviation = 1 << 10,
  /** At the start of a clause, it asks for a change: "More parking". */
  Request = 1 << 11,
  /** It adds nothing to an answer of "nothing": "nothing comes to mind". */
  Filler = 1 << 12,
  /** Far more likely to be another language's function word than this language's. */
  Foreign = 1 << 13,
  /** It undoes the bad thing before it: "pain free". */
  Freeing = 1 << 14,
  /** A negation passes through it: "don't think it is good". */
  Transparent = 1 << 15,
  /** A stretch of time or a queue, which is a complaint when called long. */
  Delay = 1 << 16,
  /** "long" */
  Lengthy = 1 << 17,
  Comparative = 1 << 18,
  /** Its readings were guessed or learned, so with a capital it is more likely a name. */
  Guessed = 1 << 19,
  /** It turns the praise right after it into a complaint: "less helpful", "low quality". */
  Lessening = 1 << 20,
  /** An everyday word that programmers also use, and the words that are plain terms beside it: "kill the server". */
  Machine = 1 << 21,
  MachineTerm = 1 << 22,
  /** It is never a request: "thanks". */
  Courtesy = 1 << 23,
  /** Neutral in itself, but good news when negated: "no issues". */
  Unwanted = 1 << 24,
  /** A negator of past events. People report what did not happen when they had hoped that it would. */
  Past = 1 << 25,
  /** "a" */
  Indefinite = 1 << 26,
  /** A question that opens with it takes its opinion for granted: "Why is it so slow?" */
  Presuming = 1 << 27,
}

/** What a token says of its neighbours' parts of speech. */
export enum WordClass {
  Other,
  Edge,
  Determiner,
  Subject,
  Object,
  Preposition,
  Infinitive,
  Auxiliary,
  Copula,
  Degree,
  Noun,
  Verb,
  Adjective,
  Adverb,
}

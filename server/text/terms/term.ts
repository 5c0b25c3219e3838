import type { Cue, WordClass } from "../../languages/grammar";
import type { Reading } from "../../lexicon/lexicon";
import type { Label } from "../../walk/verdict";
import type { Word } from "../passage";
import { IDIOM_SENSES, sensesOf, type Sense } from "./sense";
import { NO_TRAITS } from "./traits";
import { NO_USAGE } from "./usage";

/** The signs at which a sentence may end. A "dotted" word has a full stop of its own: "p.m." */
export type SentenceSign = "none" | "stop" | "question" | "exclamation" | "ellipsis" | "line" | "dotted";

/** Several words that are read as one. */
export interface PhrasePattern {
  readonly entry: string;
  readonly length: number;
  /** See `restOf`. Most phrases never match so far as to need it. */
  rest: readonly (readonly string[])[] | undefined;
  /** Made when the phrase is first met. */
  term: Term | undefined;
}

type LookUp = (spelling: string) => readonly Reading[];

const NO_READINGS: readonly Reading[] = [];

/** Everything about a word, phrase or sign that does not depend on its sentence. `Terms` makes each once. */
export class Term implements Word {
  // What is asked of every token comes first, to lie together in memory.
  /** It has stretched letters: "sooo". */
  isStretched = false;
  ending: SentenceSign = "none";
  cue: Cue = "None";
  /** How many words it counts as: 0 for a sign, and several for a phrase. */
  words = 0;
  /** The lowest ratio among its readings, in whole hundredths. No γ below this makes it polar. */
  surest = 100;
  /** How strongly it suggests another language than the one that it is read in, in whole tenths. */
  foreignness = 0;
  /** It is code, or a word that only programmers use. */
  isTechnical = false;
  /** No non-answer and no way of saying "nothing" contains it. */
  isSubstantial = false;
  /** Hashes of its keys, and of the keys that follow it in its phrases: see `phrases.ts`. */
  keyBits = 0;
  followerBits = 0;
  traits = NO_TRAITS;
  /** It has readings that may be marked. */
  isContent = false;
  wordClass: WordClass = "Other";
  private knownSenses: readonly Sense[] | undefined = undefined;
  /** The phrases that start with it, by the key of their second word. */
  phrases: ReadonlyMap<string, readonly PhrasePattern[]> | undefined = undefined;
  /** What it answers to in a phrase besides its key: its lemmas, and the sets that hold it. */
  keys = NO_USAGE.sets;
  /** The spelling as the grammar would list it. */
  readonly key: string;
  readonly spelling: string;
  readonly kind: Word["kind"];
  idiom: Label | undefined = undefined;
  /** Its readings were guessed or learned. */
  isGuessed = false;
  private readonly lookUp: LookUp | undefined;
  private knownReadings: readonly Reading[] | undefined = undefined;

  /** Most words are neutral and never looked at again, so their readings are not kept but looked up on demand. */
  constructor(spelling: string, kind: Word["kind"], key = spelling, lookUp?: LookUp) {
    this.key = key;
    this.spelling = spelling;
    this.kind = kind;
    this.lookUp = lookUp;
  }

  get readings(): readonly Reading[] {
    return (this.knownReadings ??= this.lookUp?.(this.spelling) ?? NO_READINGS);
  }

  get senses(): readonly Sense[] {
    return (this.knownSenses ??= this.idiom ? [IDIOM_SENSES[this.idiom]] : sensesOf(this.readings));
  }

  answersTo(key: string): boolean {
    return this.key === key || this.keys.includes(key);
  }
}

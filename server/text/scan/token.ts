import type { Cue, Trait, WordClass } from "../../languages/grammar";
import { OUTSIDE } from "../terms/signs";
import type { Term } from "../terms/term";
import type { WordTraits } from "../terms/traits";

/** How a word is written. "emphatic" is in capitals, or with stretched letters. */
export type Shape = "plain" | "capitalised" | "emphatic";

/** A term at a place in a text, linked to its neighbours. */
export class Token {
  previous: Token;
  next: Token;
  /** It is within the reach of a negator. */
  isNegated = false;
  /** The number of its clue in the evidence of its sentence, or -1. */
  clueNumber = -1;

  constructor(
    public term: Term,
    public shape: Shape,
    readonly start: number,
    public end: number,
    edge: Token | undefined,
  ) {
    this.previous = this.next = edge ?? this;
  }

  get cue(): Cue {
    return this.term.cue;
  }

  get wordClass(): WordClass {
    return this.term.wordClass;
  }

  get traits(): WordTraits {
    return this.term.traits;
  }

  /** Whether it is this word, a form of it, or in this "@set". */
  is(key: string): boolean {
    return this.term.answersTo(key);
  }

  /** The first token with a trait, from `back` tokens before this one to `ahead` after. */
  nearby(trait: Trait, back: number, ahead: number): Token | undefined {
    if (back > 0 && this.previous !== EDGE) return this.previous.nearby(trait, back - 1, ahead + 1);
    if (this.traits[trait]) return this;
    return ahead > 0 ? this.next.nearby(trait, 0, ahead - 1) : undefined;
  }
}

/** Stands before a sentence's first token and after its last, so that rules can look at neighbours unchecked. */
export const EDGE = new Token(OUTSIDE, "plain", 0, 0, undefined);

/** Makes two tokens neighbours, which drops whatever lay between them. */
export function link(first: Token, second: Token): void {
  if (first !== EDGE) first.next = second;
  if (second !== EDGE) second.previous = first;
}

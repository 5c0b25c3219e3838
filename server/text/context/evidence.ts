import { Leaning } from "../terms/sense";
import { MOST_TOKENS } from "../scan/tokens";

/** What context did to a word. Bits. `notes.ts` puts them into words. */
export enum Note {
  Negated = 1 << 0,
  Remedied = 1 << 1,
  Superlative = 1 << 2,
  Missed = 1 << 3,
  Supposed = 1 << 4,
  Unmet = 1 << 5,
  Excess = 1 << 6,
  Intensified = 1 << 7,
  Diminished = 1 << 8,
  Emphatic = 1 << 9,
  BeforeContrast = 1 << 10,
  AfterContrast = 1 << 11,
  Conceded = 1 << 12,
  Asked = 1 << 13,
  Requested = 1 << 14,
  Topic = 1 << 15,
  Delay = 1 << 16,
  Technical = 1 << 17,
  Overruled = 1 << 18,
  // These say why a word does not count at all.
  Name = 1 << 19,
  Jargon = 1 << 20,
  Compound = 1 << 21,
  Degree = 1 << 22,
  Filler = 1 << 23,
  // These count toward the score, but are too slight to be marks.
  Leaning = 1 << 24,
  BareNegation = 1 << 25,
  BareExclamation = 1 << 26,
  Request = 1 << 27,
}

export const UNMARKED = Note.Leaning | Note.BareNegation | Note.BareExclamation | Note.Request;

/** One token's part in the tone of its sentence. */
export class Clue {
  token = 0;
  /** Whether the token is a polar word, and if so its sense. */
  isPolar = false;
  readonly sense = new Leaning();
  /** Positive or negative as its effect is; 0 where context has ruled the word out. */
  value = 0;
  notes = 0;
  /** The tokens that the notes refer to: the negator or the like, and the word of degree. */
  cause = 0;
  degree = 0;

  change(factor: number, note: number, cause = this.cause): void {
    this.value *= factor;
    this.notes |= note;
    this.cause = cause;
  }

  ruleOut(note: number, cause = 0): void {
    this.isPolar = false;
    this.value = 0;
    this.notes = note;
    this.cause = cause;
  }
}

/** One sentence's clues. The objects are used again for the next sentence. */
export class Evidence {
  count = 0;
  readonly clues = Array.from({ length: 2 * MOST_TOKENS }, () => new Clue());

  /** Where the sense of a word is worked out, so that the word's clue holds it if it is the next one added. */
  get nextSense(): Leaning {
    return this.clues[this.count].sense;
  }

  add(token: number, value: number, notes: number, cause = 0): Clue {
    const clue = this.clues[this.count++];
    clue.token = token;
    clue.isPolar = false;
    clue.value = value;
    clue.notes = notes;
    clue.cause = cause;
    clue.degree = 0;
    return clue;
  }

  sum(from: number, to: number): number {
    let sum = 0;
    for (let i = from; i < to; i++) sum += this.clues[i].value;
    return sum;
  }

  /** Scales the clues from number `from` on. */
  scale(from: number, factor: number, note: number): void {
    for (let i = from; i < this.count; i++) this.clues[i].change(factor, note);
  }
}

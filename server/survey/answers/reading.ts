import type { Span, Tone } from "../../text/passage";
import type { Label } from "../../walk/verdict";
import type { ActionFlag, AnswerLabel } from "../judged";

/** What some words are about. */
export interface Gist {
  /** The sentence model's, where it read them. It is of no set length. */
  readonly vector?: Int8Array;
  /** The stem of each word that says something, hashed, once each. */
  readonly terms: readonly number[];
}

/** A sentence, or the part of one on either side of a "but". */
export interface Clause extends Span, Gist {
  readonly language: string;
  readonly tone: Label;
  /** The hash by which its encoding is kept, if it has one. */
  readonly source?: number;
  /** The chance that it names no subject, as in "Great service" and "Nothing to add". */
  readonly vagueness: number;
  /** The model's own chance that it is negative, which depends on neither gamma nor the user's words. */
  readonly blame: number;
}

/** An answer as the two judges see it, before any correction. It holds none of the answer's words. */
export interface AnswerReading extends Omit<Tone, "label"> {
  readonly label: AnswerLabel;
  readonly confidence?: number;
  readonly language: string;
  /** It opens with "nothing", "none" or the like. */
  readonly saysNothing: boolean;
  /** The same for texts that differ only in case, spacing and punctuation. */
  readonly wordsHash: number;
  readonly clauses: readonly Clause[];
  readonly flags: readonly ActionFlag[];
}

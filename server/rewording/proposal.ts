import type { Span } from "../text/passage";
import type { Replacement } from "./replacement";

/** A change to a sentence that leaves it good English. Whether it is milder and means the same is yet to be checked. */
export interface Proposal {
  /** A barb and a phrase come from a table. "All" makes several changes at once. */
  readonly kind: "milder" | "stronger" | "phrase" | "barb" | "clause" | "all" | "sentence";
  /** The words that it is about, with offsets into the sentence, as those of the edits are. */
  readonly words: Span;
  /** What takes their place. Empty where they are removed. */
  readonly substitute: string;
  /** Its words are often innocent, so the model must find that they sting. */
  readonly isDoubtful?: boolean;
  readonly edits: readonly Replacement[];
}

/** A longer one is no sentence, and each word of it would be read again for each proposal. */
export const LONGEST_SENTENCE = 600;
/** Someone else's words, which no proposal changes. */
export const QUOTATION = /"[^"]*"|“[^“”]*”/g;

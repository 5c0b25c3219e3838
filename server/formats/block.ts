import type { Span } from "../text/passage";

/** A paragraph, heading or cell: what is judged as one passage. */
export interface Prose extends Span {
  /** The source from `start` to `end`, of the same length, with all that is not prose masked. */
  readonly text: string;
  /** Someone else's words. They are marked, but do not count toward the writer's tone. */
  readonly quoted: boolean;
  /** A comment has turned marks off here. */
  readonly muted: boolean;
  /** What a survey answer replies to. */
  readonly question?: string;
  /** It is known to be programmers' text, as a commit message is. */
  readonly technical?: boolean;
}

/** What the text before a block means for reading it, compared with `===`. Undefined at the start of a document. */
export type Carry = string | number | undefined;

/** Whole lines that can be read again without the text around them, given their `carry`. */
export interface Block {
  readonly length: number;
  readonly carry: Carry;
  /** With offsets from the start of the block. */
  readonly prose: readonly Prose[];
  /** It holds a comment that turns marks off for the whole document. */
  readonly mutesDocument?: boolean;
}

/**
 * Cuts text, which begins at the start of a block, into one or more blocks that cover it. Whether a block starts
 * at a line may depend on the text up to the end of that block, but on none after it.
 */
export type Splitter = (text: string, carry: Carry) => Block[];

export const noProse: Splitter = (text, carry) => [{ length: text.length, carry, prose: [] }];

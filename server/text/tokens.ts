import { EDGE } from "./signs";
import type { Term } from "./term";

/** A longer run of tokens is read as several sentences, which bounds the memory and keeps the time linear. */
export const MOST_TOKENS = 250;

/** One sentence's tokens, at 1 up to `count`, between two edges. The arrays are used again for the next sentence. */
export class Tokens {
  count = 0;
  words = 0;
  unknownWords = 0;
  functionWords = 0;
  /** The union of the tokens' role bits. */
  allRoles = 0;
  readonly starts = new Int32Array(MOST_TOKENS + 2);
  readonly ends = new Int32Array(MOST_TOKENS + 2);
  /** The term's roles, and those of the way it is written here. */
  readonly roles = new Int32Array(MOST_TOKENS + 2).fill(EDGE.roles);
  readonly terms = new Array<Term>(MOST_TOKENS + 2).fill(EDGE);
}

import { Cue, WordClass } from "./roles";
import { Term } from "./term";

/** A longer run of tokens is read as several sentences, which bounds the memory and keeps the time linear. */
export const MOST_TOKENS = 250;

/** Stands before the first token and after the last, so that rules can look at neighbours without checking. */
export const EDGE = new Term("", "function");
EDGE.wordClass = WordClass.Edge;
EDGE.cue = Cue.Break;

/** One sentence's tokens, at 1 up to `count`. The arrays are used again for the next sentence. */
export class Tokens {
  count = 0;
  /** The union of the tokens' roles. */
  allRoles = 0;
  readonly starts = new Int32Array(MOST_TOKENS + 2);
  readonly ends = new Int32Array(MOST_TOKENS + 2);
  /** The term's roles, and those of the way it is written here. */
  readonly roles = new Int32Array(MOST_TOKENS + 2);
  readonly terms = new Array<Term>(MOST_TOKENS + 2).fill(EDGE);

  set(index: number, term: Term, roles: number, start: number, end: number): void {
    this.terms[index] = term;
    this.roles[index] = roles;
    this.starts[index] = start;
    this.ends[index] = end;
  }

  close(count: number): void {
    this.count = count;
    this.terms[count + 1] = EDGE;
    this.roles[count + 1] = 0;
  }
}

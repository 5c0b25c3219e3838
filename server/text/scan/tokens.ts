import { classOf, cueOf, type Cue, type Role, type Trait, type WordClass } from "../terms/roles";
import { scanned } from "./scanner";
import { EDGE } from "./signs";
import type { Term } from "../terms/term";
import { TermTable } from "../terms/term-table";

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
  table = new TermTable();
  readonly ids = new Int32Array(MOST_TOKENS + 2).fill(EDGE.id);
  /** The term's roles, and those of the way it is written here. */
  readonly roles = new Int32Array(MOST_TOKENS + 2).fill(EDGE.roles);
  /** The last of the scanned tokens that each one stands for. A phrase stands for several. */
  readonly lasts = new Int32Array(MOST_TOKENS + 2);

  term(index: number): Term {
    return this.table.terms[this.ids[index]];
  }

  cue(index: number): Cue {
    return cueOf(this.roles[index]);
  }

  wordClass(index: number): WordClass {
    return classOf(this.roles[index]);
  }

  plays(index: number, role: Role): boolean {
    return (this.roles[index] & role) !== 0;
  }

  /** Whether it has any of these traits. */
  has(index: number, traits: Trait): boolean {
    return (this.table.traits[this.ids[index]] & traits) !== 0;
  }

  /** The first token from `from` to `to` that has any of these traits, or 0. Either end may lie past the sentence. */
  firstWith(traits: Trait, from: number, to: number): number {
    for (let index = Math.max(1, from); index <= Math.min(this.count, to); index++)
      if (this.has(index, traits)) return index;
    return 0;
  }

  start(index: number): number {
    return scanned.starts[this.lasts[index] + 1 - this.term(index).length];
  }

  end(index: number): number {
    return scanned.ends[this.lasts[index]];
  }
}

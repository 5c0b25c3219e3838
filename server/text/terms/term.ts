import type { Reading } from "../../lexicon/lexicon";
import type { Label } from "../../walk/verdict";
import type { Word } from "../passage";
import { senseOfIdiom, sensesOf, type Sense } from "./sense";

export const NO_KEYS: readonly string[] = [];
const NO_READINGS: readonly Reading[] = [];

/** Everything about a word, phrase or sign that does not depend on its sentence. */
export class Term implements Word {
  /** Its place in its `TermTable`. */
  id = 0;
  roles = 0;
  /** How many tokens it is made of. */
  length = 1;
  /** What it answers to in a phrase besides its key: its lemmas, and the sets that hold it. */
  keys = NO_KEYS;
  idiom: Label | undefined = undefined;
  private knownReadings: readonly Reading[] | undefined = undefined;

  /** Most words are neutral and never looked at again, so their readings are not kept but looked up on demand. */
  constructor(
    readonly spelling: string,
    readonly kind: Word["kind"],
    /** The spelling as the grammar would list it. */
    readonly key = spelling,
    private readonly lookUp?: (spelling: string) => readonly Reading[],
  ) {}

  get readings(): readonly Reading[] {
    return (this.knownReadings ??= this.lookUp?.(this.spelling) ?? NO_READINGS);
  }

  get senses(): readonly Sense[] {
    return this.idiom
      ? [senseOfIdiom(this.idiom)]
      : sensesOf(this.knownReadings ?? this.lookUp?.(this.spelling) ?? NO_READINGS);
  }

  answersTo(key: string): boolean {
    return this.key === key || this.keys.includes(key);
  }
}

import type { Grammar } from "../../languages/grammar";
import type { Language, Lexicon } from "../../lexicon/lexicon";
import { byFirstWord } from "../../lexicon/spelling";
import { nextHash } from "./hash-table";
import type { PhrasePattern, Term } from "./term";
import { asEntry, usagesOf, type Usages } from "./usage";

/** One of 30 bits, by a hash of the key. Two terms whose bits do not meet are in no phrase together. */
function bitOf(key: string): number {
  let hash = key.length;
  for (let i = 0; i < key.length; i++) hash = nextHash(hash, key.charCodeAt(i));
  return 1 << ((hash >>> 8) % 30);
}

/** Some phrases that start alike. */
type PhraseIndex = Pick<Term, "phrases" | "followerBits">;

function indexOf(entries: readonly string[]): PhraseIndex {
  const phrases = new Map<string, PhrasePattern[]>();
  let followerBits = 0;
  for (const entry of entries) {
    const words = entry.split(" ");
    const pattern: PhrasePattern = { entry, length: words.length, rest: undefined, term: undefined };
    for (const key of words[1].includes("/") ? words[1].split("/") : [words[1]]) {
      if (!phrases.get(key)?.push(pattern)) phrases.set(key, [pattern]);
      followerBits |= bitOf(key);
    }
  }
  return { phrases, followerBits };
}

/** For each word of a phrase after the second, the keys that it may answer to. */
export function restOf(pattern: PhrasePattern): readonly (readonly string[])[] {
  return (pattern.rest ??= Array.from(pattern.entry.split(" ").slice(2), (word) => word.split("/")));
}

/** Which runs of words are read as one: the user's, the grammar's and the lexicon's. */
export class PhraseBook {
  private readonly usages: Usages;
  private readonly usersWords: ReadonlySet<string>;
  private readonly usersPhrases: ReadonlyMap<string, readonly string[]>;
  /** The forms of a word share an index. It is found by the keys that start its phrases. */
  private readonly indexes = new Map<string, PhraseIndex>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    grammar: Grammar,
  ) {
    this.usages = usagesOf(grammar);
    const entries = lexicon.overlay.entries?.filter((entry) => (entry.language ?? language) === language);
    this.usersWords = new Set(entries?.map(({ word }) => asEntry(word, grammar)));
    this.usersPhrases = byFirstWord(this.usersWords);
  }

  /** Gives a new term the phrases that start with it. */
  prepare(term: Term): void {
    let starts = this.startsPhrases(term.key, term) ? term.key : "";
    term.keyBits = bitOf(term.key);
    for (const key of term.keys) {
      if (this.startsPhrases(key, term)) starts += `\t${key}`;
      term.keyBits |= bitOf(key);
    }
    if (starts !== "") Object.assign(term, this.indexFor(term, `${term.kind}\t${starts}`));
  }

  private startsPhrases(key: string, term: Term): boolean {
    return (
      this.usersPhrases.has(key) || !!this.usages.get(key)?.phrases.length || this.listedFrom(key, term).length > 0
    );
  }

  private indexFor(term: Term, name: string): PhraseIndex {
    let index = this.indexes.get(name);
    if (!index) {
      index = indexOf([term.key, ...term.keys].flatMap((key) => this.startingWith(key, term)));
      this.indexes.set(name, index);
    }
    return index;
  }

  private listedFrom(key: string, { isContent }: Term): readonly string[] {
    return isContent ? this.lexicon.phrasesFrom(key, this.language) : [];
  }

  /** Of two that fit, the earlier wins. No phrase of the lexicon hides a word that the user has labelled. */
  private startingWith(key: string, term: Term): readonly string[] {
    const { usersWords } = this;
    const hidesNothing = (entry: string) =>
      usersWords.size === 0 || !entry.split(" ").some((word) => usersWords.has(word));
    const users = this.usersPhrases.get(key) ?? [];
    return users.concat(this.usages.get(key)?.phrases ?? [], this.listedFrom(key, term).filter(hidesNothing));
  }
}

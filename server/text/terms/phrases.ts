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
    let entries = this.startingWith(term.key, term);
    let starts = entries.length > 0 ? term.key : "";
    term.keyBits = bitOf(term.key);
    for (const key of term.keys) {
      term.keyBits |= bitOf(key);
      const more = this.startingWith(key, term);
      if (more.length === 0) continue;
      entries = entries.concat(more);
      starts += `\t${key}`;
    }
    if (entries.length === 0) return;
    const name = `${term.kind}\t${starts}`;
    let index = this.indexes.get(name);
    if (!index) this.indexes.set(name, (index = indexOf(entries)));
    term.phrases = index.phrases;
    term.followerBits = index.followerBits;
  }

  /** Of two that fit, the earlier wins. No phrase of the lexicon hides a word that the user has labelled. */
  private startingWith(key: string, { isContent }: Term): readonly string[] {
    const listed = isContent ? this.lexicon.phrasesFrom(key, this.language) : [];
    const grammars = this.usages.get(key)?.phrases ?? [];
    if (this.usersWords.size === 0) return grammars.length > 0 ? grammars.concat(listed) : listed;
    const hidesNothing = (entry: string) => !entry.split(" ").some((word) => this.usersWords.has(word));
    return [...(this.usersPhrases.get(key) ?? []), ...grammars, ...listed.filter(hidesNothing)];
  }
}

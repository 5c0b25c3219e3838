import type { Grammar } from "../../languages/grammar";
import type { Language, Lexicon } from "../../lexicon/lexicon";
import { byFirstWord } from "../../lexicon/spelling";
import type { PhrasePattern, Term } from "./term";
import { asEntry, usagesOf, type Usages } from "./usage";

/** One of 31 bits, by a hash of the key. Two terms whose bits do not meet are in no phrase together. */
function bitOf(key: string): number {
  let hash = key.length;
  for (let i = 0; i < key.length; i++) hash = (hash * 37 + key.charCodeAt(i)) % 65_521;
  return 1 << (hash % 31);
}

/** Which runs of words are read as one: the user's, the grammar's and the lexicon's. */
export class PhraseBook {
  private readonly usages: Usages;
  private readonly usersWords: ReadonlySet<string>;
  private readonly usersPhrases: ReadonlyMap<string, readonly string[]>;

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
    term.keyBits = bitOf(term.key);
    for (const key of term.keys) {
      entries = entries.concat(this.startingWith(key, term));
      term.keyBits |= bitOf(key);
    }
    if (entries.length === 0) return;
    const phrases = entries.map((entry): PhrasePattern => ({
      entry,
      rest: entry
        .split(" ")
        .slice(1)
        .map((word) => word.split("/")),
    }));
    const bySecondKey = new Map<string, PhrasePattern[]>();
    for (const phrase of phrases.sort((a, b) => b.rest.length - a.rest.length)) {
      for (const key of phrase.rest[0]) {
        if (!bySecondKey.get(key)?.push(phrase)) bySecondKey.set(key, [phrase]);
        term.followerBits |= bitOf(key);
      }
    }
    term.phrases = bySecondKey;
  }

  /** Of two that fit, the earlier wins. No phrase of the lexicon hides a word that the user has labelled. */
  private startingWith(key: string, { kind }: Term): readonly string[] {
    const listed = kind === "content" ? this.lexicon.phrasesFrom(key, this.language) : [];
    if (this.usersWords.size === 0 && !this.usages.has(key)) return listed;
    const hidesNothing = (entry: string) => !entry.split(" ").some((word) => this.usersWords.has(word));
    return [
      ...(this.usersPhrases.get(key) ?? []),
      ...(this.usages.get(key)?.phrases ?? []),
      ...listed.filter(hidesNothing),
    ];
  }
}

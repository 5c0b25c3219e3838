import type { Language, Lexicon } from "../../lexicon/lexicon";
import { byFirstWord } from "../../lexicon/spelling";
import type { Grammar } from "../../languages/grammar";
import { entriesOf, type Rule } from "./rules";
import { NO_KEYS, type Term } from "./term";

/** Which runs of words are read as one: the user's, the grammar's and the lexicon's. */
export class PhraseList {
  private readonly usersWords: ReadonlySet<string>;
  private readonly usersPhrases: ReadonlyMap<string, readonly string[]>;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    private readonly grammar: Grammar,
    private readonly rules: ReadonlyMap<string, Rule>,
  ) {
    this.usersWords = new Set(lexicon.overlay.entries?.map(({ word }) => grammar.fold?.(word) ?? word));
    this.usersPhrases = byFirstWord(this.usersWords);
  }

  startingWith(term: Term): readonly string[] {
    let entries = this.fromKey(term.key, term);
    for (const key of term.keys) entries = joined(entries, this.fromKey(key, term));
    return entries;
  }

  /** The words that a word of an entry stands for: its choices, and the members of the sets among them. */
  choicesOf(word: string): string[] {
    return word.split("/").flatMap((one) => (one.startsWith("@") ? entriesOf(this.grammar.sets?.[one.slice(1)]) : one));
  }

  /** Of two that fit, the earlier wins. No phrase of the lexicon hides a word that the user has labelled. */
  private fromKey(key: string, { kind }: Term): readonly string[] {
    const { usersWords } = this;
    const entries = joined(this.usersPhrases.get(key) ?? NO_KEYS, this.rules.get(key)?.phrases ?? NO_KEYS);
    const listed = kind === "function" ? NO_KEYS : this.lexicon.phrasesFrom(key, this.language);
    const hidesNothing = (entry: string) => !entry.split(" ").some((word) => usersWords.has(word));
    return joined(entries, usersWords.size === 0 ? listed : listed.filter(hidesNothing));
  }
}

function joined(first: readonly string[], second: readonly string[]): readonly string[] {
  return second.length === 0 ? first : first.concat(second);
}

import { readBytes } from "../files/read";
import type { Language, Lexicon } from "../lexicon/lexicon";
import { modelPath } from "../lexicon/model/sections";
import type { Grammar } from "./grammar";
import { entriesOf, type Rule } from "./rules";
import { NO_KEYS, type Term } from "./term";

/** The phrases of WordNet that are looked for, one a line. */
export const PHRASES_FILE = "phrases.txt";

/** Which runs of words are read as one: the grammar's, the lexicon's and the user's. */
export class PhraseList {
  private readonly byFirstWord = new Map<string, string[]>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    private readonly grammar: Grammar,
    private readonly rules: ReadonlyMap<string, Rule>,
  ) {
    const usersWords = new Set(lexicon.overlay.entries?.map(({ word }) => grammar.fold?.(word) ?? word));
    const builtIn = language === "en" ? readBytes(modelPath(PHRASES_FILE)).toString().split("\n") : [];
    // No phrase of ours hides a word that the user has labelled.
    const kept =
      usersWords.size > 0 ? builtIn.filter((entry) => !entry.split(" ").some((word) => usersWords.has(word))) : builtIn;
    for (const entry of [...usersWords, ...kept]) {
      const first = entry.slice(0, Math.max(0, entry.indexOf(" ")));
      if (first !== "" && !this.byFirstWord.get(first)?.push(entry)) this.byFirstWord.set(first, [entry]);
    }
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

  /** The grammar's phrases go first, and so win over the lexicon's. */
  private fromKey(key: string, { kind }: Term): readonly string[] {
    const entries = joined(this.rules.get(key)?.phrases ?? NO_KEYS, this.byFirstWord.get(key) ?? NO_KEYS);
    if (this.language === "en" || kind === "function") return entries;
    return joined(entries, this.lexicon.phrasesFrom(key, this.language));
  }
}

function joined(first: readonly string[], second: readonly string[]): readonly string[] {
  return second.length === 0 ? first : first.concat(second);
}

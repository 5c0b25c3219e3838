import type { Language, Lexicon, Reading } from "../../lexicon/lexicon";
import { describe, type Description } from "./description";
import type { Grammar } from "../../languages/grammar";
import { PhraseList } from "./phrase-list";
import { PhraseFinder } from "./phrases";
import { Cue, Role, rolesOf, Trait, WordClass } from "./roles";
import type { Rule } from "./rules";
import { COMMA, THING } from "../scan/signs";
import { spellingOf } from "../spelling";
import { Term } from "./term";
import { TermTable } from "./term-table";

/** An unlisted spelling that English texts use more often than this is a name or slang, and no sign of another language. */
const FAMILIAR_RANK = 15_000;
const STRETCHED = /([a-z])\1\1+/;

/** Makes the term for each spelling of one language, once. */
export class Vocabulary {
  readonly table = new TermTable();
  readonly phrases: PhraseFinder;
  private readonly bySpelling = new Map<string, Term>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    readonly grammar: Grammar,
    private readonly rules: ReadonlyMap<string, Rule>,
  ) {
    this.phrases = new PhraseFinder(this.table.terms, new PhraseList(lexicon, language, grammar, rules));
  }

  word(written: string): Term {
    const spelling = spellingOf(written);
    return this.bySpelling.get(spelling) ?? this.addWord(spelling);
  }

  phrase(entry: string): Term {
    return this.bySpelling.get(entry) ?? this.addPhrase(entry);
  }

  /** An emoji, an emoticon or a hashtag. They mean the same in every language, and the English graph holds them. */
  emoji(written: string): Term {
    const spelling = written.toLowerCase().replace(/(?<=^[^#].*)([()d3])\1+$/, "$1");
    return this.bySpelling.get(spelling) ?? this.addEmoji(spelling);
  }

  private addWord(spelling: string): Term {
    const isStretched = STRETCHED.test(spelling);
    let key = this.grammar.fold?.(spelling) ?? spelling;
    const plain = isStretched ? key.replace(new RegExp(STRETCHED, "g"), "$1") : key;
    if (isStretched && this.rules.get(plain)?.cue) key = plain;
    const listed = this.listedReadingsOf(spelling);
    const word = describe(key, listed.length > 0 ? listed : this.guess(spelling), this.rules, this.grammar.fold);

    if (word.kind === "content" && (listed.length === 0 || listed[0].isLearned)) word.traits |= Trait.Guessed;
    if (isStretched) word.roles |= Role.Emphatic;
    if (word.traits & Trait.Foreign) word.roles |= Role.Unknown | Role.Alien;
    else if (word.kind === "function") word.roles |= Role.Grammatical;
    else if (listed.length === 0 && /[^ -~]/.test(spelling)) word.roles |= Role.Unknown | Role.Alien;
    else if (listed.length === 0 && !isStretched && this.lexicon.rankOf(spelling) > FAMILIAR_RANK)
      word.roles |= Role.Unknown;
    const term = this.add(spelling, key, word, this.readingsOf);
    if (word.kind !== "unknown" || this.rules.has(key) || this.lexicon.overlay.entries?.length)
      this.phrases.anchor(term);
    return term;
  }

  private addPhrase(entry: string): Term {
    const phrase = describe(entry, this.lexicon.readings(entry, this.language), this.rules, this.grammar.fold);
    const words = entry.split(" ");
    const isSlight = (word: string) => word.startsWith("@") || this.rules.get(word.split("/")[0])?.isSlight;
    if (words.every(isSlight)) phrase.roles &= ~Role.Substantial;
    const term = this.add(entry, entry, phrase, this.readingsOf);
    term.length = words.length;
    return term;
  }

  private addEmoji(spelling: string): Term {
    if (this.readingsOfEmoji(spelling).length === 0) return spelling.startsWith("#") ? THING : COMMA;
    const roles = Role.Content | Role.Substantial | rolesOf(WordClass.Edge, Cue.Break);
    return this.add(
      spelling,
      spelling,
      { kind: "emoji", roles, traits: 0, keys: [], idiom: undefined },
      this.readingsOfEmoji,
    );
  }

  private add(
    spelling: string,
    key: string,
    description: Description,
    lookUp: (spelling: string) => readonly Reading[],
  ): Term {
    const { kind, roles, traits, keys, idiom } = description;
    const term = new Term(spelling, kind, key, roles & Role.Content ? lookUp : undefined);
    term.roles = roles;
    term.keys = keys;
    // An idiom's label is a built-in one, and so goes with the built-in seeds.
    term.idiom = idiom && this.lexicon.overlay.replacesSeeds ? "neutral" : idiom;
    this.table.add(term, traits);
    this.bySpelling.set(spelling, term);
    return term;
  }

  private readonly readingsOf = (spelling: string): readonly Reading[] => {
    const listed = this.listedReadingsOf(spelling);
    return listed.length > 0 ? listed : this.guess(spelling);
  };

  private readonly readingsOfEmoji = (spelling: string): readonly Reading[] =>
    spelling.startsWith("#") ? this.lexicon.guess(spelling) : this.lexicon.readings(spelling, "en");

  private listedReadingsOf(spelling: string): readonly Reading[] {
    const listed = this.lexicon.readings(spelling, this.language);
    if (listed.length > 0 || !spelling.endsWith("'s")) return listed;
    return this.lexicon.readings(spelling.slice(0, -2), this.language);
  }

  private guess(spelling: string): readonly Reading[] {
    return this.language === "en" && !this.rules.has(spelling) ? this.lexicon.guess(spelling) : [];
  }
}

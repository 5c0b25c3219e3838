import type { Language, Lexicon, Reading } from "../lexicon/lexicon";
import { Kind, kindOf, spellingOf } from "./characters";
import type { Grammar } from "./grammar";
import { anchorPhrases, bitsOf, phraseOf, type Phrase } from "./phrases";
import { Cue, Role, Trait, WordClass } from "./roles";
import { emptyRule, entriesOf, rulesOf, type Rule } from "./rules";
import { CODE, NUMBER, punctuationOf } from "./signs";
import { sensesOf, sensesOfIdiom, Term } from "./term";

const NO_RULE = emptyRule();
const OPEN_CLASSES = { n: WordClass.Noun, v: WordClass.Verb, a: WordClass.Adjective, r: WordClass.Adverb };
const STRETCHED = /([a-z])\1\1+/gi;

/** Describes each spelling of one language once, from its grammar and the lexicon. */
export class Vocabulary {
  private readonly rules: Map<string, Rule>;
  /** The grammar's entries of several words, by the key of the word at which each is looked for. */
  private readonly anchored = new Map<string, { entry: string; anchor: number }[]>();
  private readonly slightWords: Set<string>;
  private terms = new Map<string, Term>();

  constructor(
    private readonly lexicon: Lexicon,
    readonly language: Language,
    readonly grammar: Grammar,
  ) {
    this.rules = rulesOf(grammar);
    this.slightWords = new Set(`${grammar.nonAnswers},${grammar.nothing}`.split(/[\s,/.-]+/));
    for (const entry of this.rules.keys()) if (entry.includes(" ")) this.anchor(entry);
  }

  forget(): void {
    this.terms = new Map();
  }

  /** Whether the apostrophe at `index` ends a word. */
  elides(text: string, index: number): boolean {
    if (!this.grammar.elides) return false;
    const isOneLetter = index < 2 || kindOf(text.charCodeAt(index - 2)) !== Kind.Letter;
    return isOneLetter || text.slice(index - 2, index).toLowerCase() === "qu";
  }

  word(written: string): Term {
    if (/^[a-z]+[A-Z][a-z]|^(?:[A-Z][a-z]{2,}){2,}$/.test(written)) return CODE;
    const spelling = spellingOf(written);
    if (/^\d+(?:[a-z]{0,2}$|-\d)/.test(spelling)) return NUMBER;
    let term = this.terms.get(spelling);
    if (!term) this.terms.set(spelling, (term = this.describeWord(spelling)));
    return term;
  }

  /** Anything that does not start with a letter: punctuation, an emoji, an emoticon or a hashtag. */
  sign(written: string): Term {
    const punctuation = punctuationOf(written);
    if (written.length === 1 && written < "\u2100") return punctuation;
    if (/^[.!?&@`]|^<\/?[a-z]|^--/.test(written)) return punctuation;
    // Emoji mean the same in every language, and the English graph holds them.
    const spelling = written.toLowerCase().replace(/([()d3])\1+$/, "$1");
    const isTag = spelling.startsWith("#");
    const readings = isTag ? this.lexicon.guess(spelling) : this.lexicon.readings(spelling, "en");
    if (readings.length === 0) return punctuation;
    const term = new Term(spelling, "emoji");
    term.roles = Role.Substantial;
    term.wordClass = WordClass.Edge;
    term.readings = readings;
    term.setSenses(sensesOf(readings));
    term.setCue(Cue.Break);
    return term;
  }

  /** The roles that come from the way a word is written. */
  shapeOf(written: string, term: Term): number {
    if ((term.roles & Role.Word) === 0 || written === term.spelling) return 0;
    if (written.length > 2 && /^[A-Z'’-]+$/.test(written)) return Role.Emphatic;
    return /^[A-Z][a-z]/.test(written) ? Role.Capitalised : 0;
  }

  private describeWord(spelling: string): Term {
    const key = this.keyOf(spelling);
    const isStretched = spelling.search(STRETCHED) >= 0;
    const own = this.rules.get(key);
    const listed = this.listedReadings(spelling);
    const isGuessable = listed.length === 0 && !own?.isFunction && this.language === "en";
    const readings = isGuessable ? this.lexicon.guess(spelling) : listed;
    const keys = [key];
    if (!own?.isFunction)
      for (const { lemma, share } of readings) if (share > 0.1 && !keys.includes(lemma)) keys.push(lemma);
    const term = this.describe(spelling, keys, readings);

    term.roles |= Role.Word;
    if (isStretched) term.roles |= Role.Emphatic;
    if (/[^ -~]/.test(spelling)) term.roles |= Role.Exotic;
    if (term.kind === "unknown" || term.traits & Trait.Foreign) term.roles |= Role.Unknown;
    if (!own && listed.length === 0 && spelling.includes("-")) term.roles |= Role.Splits;
    anchorPhrases(term, this.phrasesAt(term));
    return term;
  }

  /** The spelling as the grammar would list it: "sooo" as "so", and the "l" of "l'amour" as "l'". */
  private keyOf(spelling: string): string {
    const key = this.grammar.fold?.(spelling) ?? spelling;
    if (this.rules.has(key)) return key;
    if (this.grammar.elides && this.rules.has(`${key}'`)) return `${key}'`;
    const plain = key.replace(STRETCHED, "$1");
    return plain !== key && this.rules.get(plain)?.cue ? plain : key;
  }

  private listedReadings(spelling: string): readonly Reading[] {
    const readings = this.lexicon.readings(spelling, this.language);
    if (readings.length > 0 || !spelling.endsWith("'s")) return readings;
    return this.lexicon.readings(spelling.slice(0, -2), this.language);
  }

  /** A word has its own spelling's rule or else its lemma's, and the traits and sets of both. */
  private describe(spelling: string, keys: string[], readings: readonly Reading[]): Term {
    const rules = keys.flatMap((key) => this.rules.get(key) ?? []);
    const own = this.rules.get(keys[0]) ?? NO_RULE;
    const isUsers = readings.some((reading) => reading.userLabel);
    const cue = own.cue || (rules.find((rule) => rule.cue === Cue.Remedy || rule.cue === Cue.Wish)?.cue ?? Cue.None);
    const isFunction = !isUsers && (own.isFunction || (cue !== Cue.None && !keepsMeaning(cue, keys[0])));
    const isKnown = readings.length > 0 || own.idiom !== undefined;
    const term = new Term(spelling, isFunction ? "function" : isKnown ? "content" : "unknown");
    if (!isKnown && rules.length > 0) term.kind = "function";

    term.setCue(cue);
    for (const rule of rules) term.traits |= rule.traits;
    term.keys = [...keys, ...rules.flatMap((rule) => rule.sets)];
    term.keyBits = bitsOf(term.keys);
    if (term.kind === "content") {
      term.readings = readings;
      term.setSenses(own.idiom && !isUsers ? sensesOfIdiom(own.idiom) : sensesOf(readings));
    }
    const pos = term.senses[0]?.pos;
    term.wordClass =
      own.wordClass || (pos ? OPEN_CLASSES[pos] : term.kind === "unknown" ? WordClass.Noun : WordClass.Other);
    if (term.traits & Trait.Technical) term.roles |= Role.Technical;
    const isSlight = own.isFunction || term.traits & Trait.Filler || this.slightWords.has(keys[0]);
    if (!isSlight) term.roles |= Role.Substantial;
    return term;
  }

  private readonly describePhrase = (entry: string): Term => {
    const term = this.describe(entry, [entry], this.lexicon.readings(entry, this.language));
    term.roles |= Role.Word;
    if (entry.split(" ").every((word) => this.slightWords.has(word))) term.roles &= ~Role.Substantial;
    return term;
  };

  private phrasesAt({ keys, kind }: Term): Phrase[] {
    const phrases: Phrase[] = [];
    for (const key of keys) {
      for (const { entry, anchor } of this.anchored.get(key) ?? []) {
        phrases.push(phraseOf(entry, anchor, this.describePhrase));
      }
      if (kind === "function" || key.startsWith("@")) continue;
      for (const entry of this.lexicon.phrasesFrom(key, this.language)) {
        if (!this.rules.has(entry)) phrases.push(phraseOf(entry, 0, this.describePhrase));
      }
    }
    return phrases;
  }

  /** A phrase is looked for at its first word that is not among the very commonest, so that few words cost a search. */
  private anchor(entry: string): void {
    const words = entry.split(" ");
    const isCommon = (word: string) => word.startsWith("@") || this.rules.get(word)?.sets.includes("@commonest");
    const anchor = Math.max(
      0,
      words.findIndex((word) => !isCommon(word)),
    );
    for (const key of entriesOf(words[anchor].replaceAll("/", ","))) {
      const others = this.anchored.get(key);
      if (others) others.push({ entry, anchor });
      else this.anchored.set(key, [{ entry, anchor }]);
    }
  }
}

/** Whether a cue may also be a polar word in its own right, as "terribly" and "relieved" may. */
function keepsMeaning(cue: Cue, key: string): boolean {
  return (cue === Cue.Intensifier || cue === Cue.Remedy) && !key.includes(" ");
}

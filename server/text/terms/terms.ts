import { detached } from "../../common/detached";
import type { Grammar } from "../../languages/grammar";
import type { Language, Lexicon, Reading } from "../../lexicon/lexicon";
import { normalSpelling } from "../../lexicon/spelling";
import { describe, surestOf, type TermSources } from "./describe";
import { HashTable, nextCheck, nextHash } from "./hash-table";
import { PhraseBook } from "./phrases";
import { PICTURE, THING } from "./signs";
import { Term } from "./term";
import { NO_USAGE, usagesOf, type Usages } from "./usage";

/** How strongly a spelling suggests another language than the one that it is read in. */
export type Foreignness = (spelling: string) => number;

const STRETCHED = /([a-z])\1\1+/g;

/** Makes the term for each spelling of one language, once. */
export class Terms implements TermSources {
  readonly phrases: PhraseBook;
  readonly elides: boolean;
  private readonly fold: Grammar["fold"];
  private readonly usages: Usages;
  /** The words met so far, by the hashes of their spellings. */
  readonly words = new HashTable<Term>();
  private readonly phrasesAndEmoji = new Map<string, Term>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    grammar: Grammar,
    private readonly foreignnessOf?: Foreignness,
  ) {
    this.elides = grammar.elides ?? false;
    this.fold = grammar.fold;
    this.usages = usagesOf(grammar);
    this.phrases = new PhraseBook(lexicon, language, grammar);
  }

  get size(): number {
    return this.words.size + this.phrasesAndEmoji.size;
  }

  word(written: string): Term {
    const spelling = normalSpelling(written);
    let hash = 0;
    let check = 0;
    for (let i = 0; i < spelling.length; i++) {
      hash = nextHash(hash, spelling.charCodeAt(i));
      check = nextCheck(check, spelling.charCodeAt(i));
    }
    return this.words.get(hash, check) ?? this.words.add(hash, check, this.newWord(detached(spelling)));
  }

  phrase(entry: string): Term {
    return this.phrasesAndEmoji.get(entry) ?? this.add(this.newPhrase(entry));
  }

  /** An emoji or an emoticon, which the English graph holds for every language, or a hashtag. */
  emoji(written: string): Term {
    const spelling = written.toLowerCase().replace(/(?<=^[^#].*)([()d3])\1+$/, "$1");
    const known = this.phrasesAndEmoji.get(spelling);
    if (known) return known;
    const isTag = spelling.startsWith("#");
    const readings = isTag ? this.readingsOfTag(spelling) : this.lexicon.readings(spelling, "en");
    if (readings.length === 0) return isTag ? THING : PICTURE;
    const term = new Term(detached(spelling), "emoji", undefined, () => readings);
    term.cue = "Break";
    term.wordClass = "Edge";
    term.isContent = term.isSubstantial = true;
    term.surest = surestOf(readings);
    return this.add(term);
  }

  usageOf(key: string) {
    return this.usages.get(key) ?? NO_USAGE;
  }

  keyOf(spelling: string): string {
    return this.fold?.(spelling) ?? spelling;
  }

  readonly readingsOf = (spelling: string): readonly Reading[] => {
    const listed = this.listed(spelling);
    return listed.length > 0 ? listed : this.guessed(spelling);
  };

  private newWord(spelling: string): Term {
    const key = this.keyOf(spelling);
    const plain = key.replace(STRETCHED, "$1");
    const listed = this.listed(spelling);
    const readings = listed.length > 0 ? listed : this.guessed(spelling);
    const term = this.describe(spelling, plain !== key && this.usageOf(plain).cue !== "None" ? plain : key, readings);
    term.isStretched = plain !== key;
    term.isGuessed = term.isContent && (listed.length === 0 || listed[0].isLearned === true);
    term.foreignness = Math.round(10 * (this.foreignnessOf?.(spelling) ?? 0)) | 0;
    this.phrases.prepare(term);
    return term;
  }

  private newPhrase(entry: string): Term {
    const term = this.describe(entry, entry, this.lexicon.readings(entry, this.language));
    const words = entry.split(" ");
    term.words = words.length;
    if (words.every((word) => word.startsWith("@") || this.usageOf(word.split("/")[0]).isSlight))
      term.isSubstantial = false;
    return term;
  }

  private describe(spelling: string, key: string, readings: readonly Reading[]): Term {
    const term = describe(spelling, key, readings, this);
    // An idiom's label is a built-in one, and so goes with the built-in seeds.
    if (term.idiom && this.lexicon.overlay.replacesSeeds) term.idiom = "neutral";
    return term;
  }

  private add(term: Term): Term {
    this.phrasesAndEmoji.set(term.spelling, term);
    return term;
  }

  /** Only an English hashtag is taken apart. In another language it counts where it is one word. */
  private readingsOfTag(tag: string): readonly Reading[] {
    const labelled = this.lexicon.readings(tag, "en");
    if (labelled.length > 0) return labelled;
    return this.language === "en" ? this.lexicon.guess(tag) : this.lexicon.readings(tag.slice(1), this.language);
  }

  private listed(spelling: string): readonly Reading[] {
    const listed = this.lexicon.readings(spelling, this.language);
    if (listed.length > 0 || !spelling.endsWith("'s")) return listed;
    return this.lexicon.readings(spelling.slice(0, -2), this.language);
  }

  private guessed(spelling: string): readonly Reading[] {
    return this.language === "en" && !this.usages.has(spelling) ? this.lexicon.guess(spelling) : [];
  }
}

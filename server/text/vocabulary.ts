import type { Language, Lexicon, Reading } from "../lexicon/lexicon";
import { DEFAULT_GAMMA, labelOf, ratioOf } from "../walk/verdict";
import type { Grammar } from "./grammar";
import { PhraseFinder } from "./phrases";
import { Cue, interestOf, Role, rolesOfClass, Trait, WordClass } from "./roles";
import { entriesOf, Rule } from "./rules";
import { partOf, senseOfIdiom } from "./sense";
import { COMMA, SIGNS, THING } from "./signs";
import { spellingOf } from "./spelling";
import { NO_KEYS, Term } from "./term";

const NO_RULE = new Rule();
const CLASS_OF_PART = [WordClass.Noun, WordClass.Verb, WordClass.Adjective, WordClass.Adverb, WordClass.Other];
const STRETCHED = /([a-z])\1\1+/g;
/** A lemma with less of a spelling's use than this does not lend it its rules and phrases. */
const LEAST_SHARE = 0.1;
const STRONGLY_POLAR = 0.5;
const CLEARLY_POLAR = 0.72;
const NEUTRAL = 0.85;

/** Describes each spelling of one language once, from its grammar's rules and the lexicon. */
export class Vocabulary {
  /** By id. */
  readonly terms = [...SIGNS];
  readonly phrases = new PhraseFinder(
    this.terms,
    (term) => this.phrasesFrom(term),
    (entry) => this.changesReading(entry),
    (set) => entriesOf(this.grammar.sets?.[set.slice(1)]),
  );
  private readonly bySpelling = new Map<string, Term>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    readonly grammar: Grammar,
    private readonly rules: ReadonlyMap<string, Rule>,
  ) {}

  word(written: string): Term {
    return this.bySpelling.get(written) ?? this.known(spellingOf(written), this.describeWord);
  }

  phrase(entry: string): Term {
    return this.known(entry, this.describePhrase);
  }

  /** An emoji, an emoticon or a hashtag. They mean the same in every language, and the English graph holds them. */
  emoji(written: string): Term {
    return this.known(written.toLowerCase().replace(/(?<=^[^#].*)([()d3])\1+$/, "$1"), this.describeEmoji);
  }

  private known(spelling: string, describe: (spelling: string) => Term): Term {
    let term = this.bySpelling.get(spelling);
    if (!term) this.bySpelling.set(spelling, (term = describe(spelling)));
    return term;
  }

  private readonly readingsOf = (spelling: string): readonly Reading[] => {
    const listed = this.listedReadingsOf(spelling);
    return listed.length > 0 ? listed : this.guess(spelling);
  };

  private listedReadingsOf(spelling: string): readonly Reading[] {
    const listed = this.lexicon.readings(spelling, this.language);
    return listed.length === 0 && spelling.endsWith("'s")
      ? this.lexicon.readings(spelling.slice(0, -2), this.language)
      : listed;
  }

  private guess(spelling: string): readonly Reading[] {
    return this.language === "en" && !this.rules.has(spelling) ? this.lexicon.guess(spelling) : [];
  }

  private readonly readingsOfEmoji = (spelling: string): readonly Reading[] =>
    spelling.startsWith("#") ? this.lexicon.guess(spelling) : this.lexicon.readings(spelling, "en");

  private readonly describeEmoji = (spelling: string): Term => {
    const readings = this.readingsOfEmoji(spelling);
    if (readings.length === 0) return spelling.startsWith("#") ? THING : COMMA;
    const term = new Term(spelling, "emoji", spelling, this.readingsOfEmoji);
    term.id = this.terms.push(term) - 1;
    term.roles = Role.Content | Role.Substantial | rolesOfClass(WordClass.Edge) | interestOf(0);
    term.cue = Cue.Break;
    return term;
  };

  private readonly describeWord = (spelling: string): Term => {
    const isStretched = spelling.search(STRETCHED) >= 0;
    let key = this.grammar.fold?.(spelling) ?? spelling;
    if (isStretched && this.rules.get(key.replace(STRETCHED, "$1"))?.cue) key = key.replace(STRETCHED, "$1");
    const listed = this.listedReadingsOf(spelling);
    const term = this.describe(spelling, key, listed.length > 0 ? listed : this.guess(spelling));
    if (term.kind === "content" && (listed.length === 0 || listed[0].isLearned)) term.traits |= Trait.Guessed;
    if (isStretched) term.roles |= Role.Emphatic;
    if ((listed.length === 0 && term.kind !== "function") || term.traits & Trait.Foreign) term.roles |= Role.Unknown;
    else if (term.kind === "function") term.roles |= Role.Grammatical;
    this.phrases.anchor(term);
    return term;
  };

  private readonly describePhrase = (entry: string): Term => {
    const term = this.describe(entry, entry, this.lexicon.readings(entry, this.language));
    if (entry.split(" ").every((word) => this.rules.get(word.split("/")[0])?.isSlight || word.startsWith("@")))
      term.roles &= ~Role.Substantial;
    return term;
  };

  private describe(spelling: string, key: string, readings: readonly Reading[]): Term {
    const own = this.rules.get(key) ?? NO_RULE;
    let { cue, traits, sets: keys } = own;
    let surest = 1;
    let isUsers = false;
    for (const reading of readings) {
      surest = Math.min(surest, ratioOf(reading));
      isUsers ||= reading.userLabel !== undefined;
      const { share, inflection } = reading;
      const lemma = this.grammar.fold?.(reading.lemma) ?? reading.lemma;
      if (own.isFunction || lemma === key || share < LEAST_SHARE || keys.includes(lemma)) continue;
      // An inflected form takes on its lemma's traits and sets, and the cues that are verbs.
      const inherited = this.rules.get(lemma) ?? NO_RULE;
      keys = keys.concat(lemma, inherited.sets);
      traits |= inherited.traits | (inflection === "comparative" ? Trait.Comparative : 0);
      if (cue === Cue.None && (inherited.cue === Cue.Remedy || inherited.cue === Cue.Wish)) cue = inherited.cue;
    }

    const isKnown = readings.length > 0 || own.idiom !== undefined;
    const isFunction = own.isFunction || (cue !== Cue.None && !(isKnown && keepsMeaning(cue, key)));
    const kind = isFunction && !isUsers ? "function" : isKnown ? "content" : traits === 0 ? "unknown" : "function";
    const term = new Term(spelling, kind, key, kind === "content" ? this.readingsOf : undefined);
    term.id = this.terms.push(term) - 1;
    term.cue = cue;
    term.traits = traits;
    term.keys = keys.length > 0 ? keys : NO_KEYS;
    if (own.idiom && !isUsers && kind === "content") {
      term.senses = [senseOfIdiom(this.lexicon.overlay.replacesSeeds ? "neutral" : own.idiom)];
      surest = term.senses[0].ratio;
    }

    const openClass =
      kind === "content"
        ? CLASS_OF_PART[partOf(readings[0]?.pos)]
        : kind === "unknown"
          ? WordClass.Noun
          : WordClass.Other;
    const isDegree = (cue === Cue.Intensifier || cue === Cue.Diminisher) && (key.endsWith("ly") || key.includes(" "));
    term.roles = Role.Word | rolesOfClass(own.wordClass || (isDegree ? WordClass.Degree : openClass));
    if (kind === "content") term.roles |= Role.Content;
    term.roles |= interestOf(cue !== Cue.None || traits & Trait.Lengthy ? 0 : kind === "content" ? surest : 1);
    if (traits & Trait.Technical) term.roles |= Role.Technical;
    if (!own.isSlight && (traits & Trait.Filler) === 0) term.roles |= Role.Substantial;
    return term;
  }

  private phrasesFrom(term: Term): readonly string[] {
    let entries = this.phrasesFromKey(term.key, term);
    for (const key of term.keys) entries = entries.concat(this.phrasesFromKey(key, term));
    return entries;
  }

  /** The grammar's phrases go first, and so win over the lexicon's. */
  private phrasesFromKey(key: string, { kind }: Term): readonly string[] {
    const own = this.rules.get(key)?.phrases;
    if (key.startsWith("@")) return own ?? NO_KEYS;
    // WordNet's phrases that start with a function word ("in the way", "at sea") are seldom meant as it lists them.
    const listed = kind === "function" ? this.usersPhrasesFrom(key) : this.lexicon.phrasesFrom(key, this.language);
    return own?.length ? own.concat(listed) : listed;
  }

  /**
   * A phrase of the lexicon is read as one word only where that tells us something: it is clearly polar and its words
   * are not ("fed up"), or it is a neutral noun with a mildly polar word in it ("hot dog", but not "good time").
   */
  private changesReading(entry: string): boolean {
    if (this.rules.has(entry) || this.language !== "en") return true;
    const [phrase] = this.lexicon.readings(entry, this.language);
    if (!phrase || phrase.userLabel) return phrase !== undefined;
    const label = labelOf(phrase, CLEARLY_POLAR);
    const words = entry
      .split(" ")
      .flatMap((word) => (this.rules.get(word)?.isFunction ? [] : (this.lexicon.readings(word, "en")[0] ?? [])));
    if (words.some(({ userLabel }) => userLabel)) return false;
    if (label !== "neutral") return words.every((word) => labelOf(word, DEFAULT_GAMMA) !== label);
    const surest = Math.min(...words.map(ratioOf));
    return phrase.pos === "n" && ratioOf(phrase) > NEUTRAL && surest <= DEFAULT_GAMMA && surest > STRONGLY_POLAR;
  }

  private usersPhrasesFrom(key: string): readonly string[] {
    const { entries = [] } = this.lexicon.overlay;
    return entries
      .filter(({ word }) => word.startsWith(`${key} `))
      .map(({ word }) => this.grammar.fold?.(word) ?? word);
  }
}

/** Whether a cue may also be a polar word in its own right, as "terribly" and "relieved" may. */
function keepsMeaning(cue: Cue, key: string): boolean {
  return (cue === Cue.Intensifier || cue === Cue.Remedy) && !key.includes(" ");
}

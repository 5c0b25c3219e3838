import type { Language, Lexicon } from "../lexicon/lexicon";
import { DEFAULT_GAMMA, labelOf, ratioOf } from "../walk/verdict";
import type { Grammar } from "./grammar";
import { entriesOf, type Rule } from "./rules";
import { NO_KEYS, type Term } from "./term";

const STRONGLY_POLAR = 0.5;
const CLEARLY_POLAR = 0.72;
const NEUTRAL = 0.85;

/** Which runs of words are read as one: the grammar's, the user's, and those of the lexicon's that matter. */
export class PhraseList {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly language: Language,
    private readonly grammar: Grammar,
    private readonly rules: ReadonlyMap<string, Rule>,
  ) {}

  /** The entries that start with a term. Some may prove not to be `wanted`, which costs more to find out. */
  startingWith(term: Term): readonly string[] {
    let entries = this.fromKey(term.key, term);
    for (const key of term.keys) {
      const more = this.fromKey(key, term);
      if (more.length > 0) entries = entries.concat(more);
    }
    return entries;
  }

  /**
   * A phrase of WordNet is read as one word only where that tells us something: it is clearly polar and its words
   * are not ("fed up"), or it is a neutral noun with a mildly polar word in it ("hot dog", but not "good time").
   */
  isWanted(entry: string): boolean {
    if (this.rules.has(entry) || this.language !== "en") return true;
    const [phrase] = this.lexicon.readings(entry, "en");
    if (!phrase || phrase.userLabel) return phrase !== undefined;
    const label = labelOf(phrase, CLEARLY_POLAR);
    if (label === "neutral" && (phrase.pos !== "n" || ratioOf(phrase) <= NEUTRAL)) return false;
    const words = entry
      .split(" ")
      .flatMap((word) => (this.rules.get(word)?.isFunction ? [] : (this.lexicon.readings(word, "en")[0] ?? [])));
    if (words.some(({ userLabel }) => userLabel)) return false;
    if (label !== "neutral") return words.every((word) => labelOf(word, DEFAULT_GAMMA) !== label);
    const surest = Math.min(...words.map(ratioOf));
    return surest <= DEFAULT_GAMMA && surest > STRONGLY_POLAR;
  }

  /** The words that a word of an entry stands for: its choices, and the members of the sets among them. */
  choicesOf(word: string): string[] {
    return word.split("/").flatMap((one) => (one.startsWith("@") ? entriesOf(this.grammar.sets?.[one.slice(1)]) : one));
  }

  /** The grammar's phrases go first, and so win over the lexicon's. */
  private fromKey(key: string, { kind }: Term): readonly string[] {
    const own = this.rules.get(key)?.phrases ?? NO_KEYS;
    if (key.startsWith("@")) return own;
    // WordNet's phrases that start with a function word ("in the way", "at sea") are seldom meant as it lists them.
    const listed = kind === "function" ? this.usersFrom(key) : this.lexicon.phrasesFrom(key, this.language);
    return own.length > 0 ? own.concat(listed) : listed;
  }

  private usersFrom(key: string): readonly string[] {
    const { entries = [] } = this.lexicon.overlay;
    return entries
      .filter(({ word }) => word.startsWith(`${key} `))
      .map(({ word }) => this.grammar.fold?.(word) ?? word);
  }
}

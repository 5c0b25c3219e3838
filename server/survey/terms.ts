import type { Reading } from "../lexicon/lexicon";
import type { Word } from "../text/passage";

/** Past this, new terms are not kept. Any term common enough to be reported has been met long before. */
export const MOST_TERMS = 300_000;
const MOST_ENTRIES = 100_000;
/** Nouns that name no subject. */
const VAGUE_NOUNS = new Set(
  `thing lot bit way kind sort type time day week month year hour minute min moment today people person everything
  nothing anything something everyone anyone someone nobody one part end fact case point reason number couple rest
  side amount use need answer comment question none thanks other while anybody everybody somebody etc`.split(/\s+/),
);
/** WordNet has them as adjectives and nouns, but they describe nothing. */
const COUNTING =
  /^(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty|forty|fifty|first|second|third|last|next|other|same|own|few|many|several|half|whole)$/;
/** Words that make a request or a complaint of the word after them. */
const QUANTITIES = new Set(["more", "less", "fewer", "no", "too", "enough"]);
const TURNS = new Set(["but", "however", "although", "though", "except"]);

/** Something that answers are counted by. */
export interface Term {
  readonly id: number;
  readonly kind: "word" | "phrase" | "topic";
  readonly text: string;
}

/** The terms that one spelling gives rise to. An id is -1 where there is no such term. */
export interface Entry {
  readonly spelling: string;
  readonly word: number;
  negated: number | undefined;
  readonly topic: number;
  readonly role: "noun" | "adjective" | "quantity" | "other";
  readonly endsClause: boolean;
}

/** Numbers the words, phrases and topics of one survey. */
export class Terms {
  readonly all: Term[] = [];
  private readonly ids = { word: new Map<string, number>(), topic: new Map<string, number>() };
  /** For each word's term, the term that it makes with each word that has followed it. */
  private readonly pairs = new Map<number, Map<number, number>>();
  private readonly entries = new Map<Word, Entry>();

  /** The word is `text` from `start` to `end`. */
  entryOf(word: Word, text: string, start: number, end: number): Entry {
    let entry = this.entries.get(word);
    if (entry) return entry;
    // An idiom's own spelling may be a pattern, so it goes by how it was written.
    if (word.spelling.includes(" ") && word.readings.length === 0) {
      return this.describe(text.slice(start, end).toLowerCase().replaceAll("’", "'").split(/\s+/).join(" "), []);
    }
    // The analyser too forgets words, and this map would keep its old ones alive.
    if (this.entries.size >= MOST_ENTRIES) this.entries.clear();
    const hasReadings = word.kind === "content" && !COUNTING.test(word.spelling);
    this.entries.set(word, (entry = this.describe(word.spelling, hasReadings ? word.readings : [])));
    return entry;
  }

  private describe(spelling: string, readings: readonly Reading[]): Entry {
    const shareOf = (pos: string) => readings.reduce((sum, one) => sum + (one.pos === pos ? one.share : 0), 0);
    const isAdjective = shareOf("a") >= 0.5;
    const noun = !isAdjective && shareOf("n") >= 0.3 ? readings.find(({ pos }) => pos === "n") : undefined;
    const role = QUANTITIES.has(spelling) ? "quantity" : noun ? "noun" : isAdjective ? "adjective" : "other";
    const isTopic = noun && role === "noun" && noun.lemma.length > 2 && !VAGUE_NOUNS.has(noun.lemma);
    const topic = isTopic ? this.idOf("topic", noun.lemma) : -1;
    return {
      spelling,
      word: this.idOf("word", spelling),
      negated: undefined,
      topic,
      role,
      endsClause: TURNS.has(spelling),
    };
  }

  negationOf(entry: Entry, word: Word, effect: number): number {
    if (entry.negated !== undefined) return entry.negated;
    // "Could not have been kinder" keeps the word's own tone.
    const comparative = word.readings.find(({ inflection }) => inflection === "comparative");
    if (comparative?.language === "en" && effect * (comparative.toNegative - comparative.toPositive) > 0) {
      return this.idOf("word", `could not be ${entry.spelling}`);
    }
    const { language = "en", pos, lemma } = word.readings.at(0) ?? {};
    const english = pos === "n" ? `no ${entry.spelling}` : `not ${pos === "v" ? lemma : entry.spelling}`;
    const id = this.idOf("word", language === "en" ? english : `negated: ${entry.spelling}`);
    if (!comparative) entry.negated = id;
    return id;
  }

  /** What two neighbours make: a topic ("car park"), a phrase ("long wait", "more parking", "too slow") or -1. */
  pairOf(first: Entry, second: Entry): number {
    const describes =
      second.role === "noun" ? first.role !== "other" : first.spelling === "too" && second.role === "adjective";
    if (!describes || first.word < 0 || second.word < 0 || (first.role === "noun" && first.topic < 0)) return -1;
    let followers = this.pairs.get(first.word);
    let id = followers?.get(second.word);
    if (id === undefined) {
      id = this.add(first.role === "noun" ? "topic" : "phrase", `${first.spelling} ${second.spelling}`);
      if (id < 0) return id;
      if (!followers) this.pairs.set(first.word, (followers = new Map<number, number>()));
      followers.set(second.word, id);
    }
    return id;
  }

  private idOf(kind: "word" | "topic", text: string): number {
    let id = this.ids[kind].get(text);
    if (id === undefined && (id = this.add(kind, text)) >= 0) this.ids[kind].set(text, id);
    return id;
  }

  private add(kind: Term["kind"], text: string): number {
    return this.all.length < MOST_TERMS ? this.all.push({ id: this.all.length, kind, text }) - 1 : -1;
  }
}

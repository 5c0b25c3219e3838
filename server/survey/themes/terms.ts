import type { Reading } from "../../lexicon/lexicon";
import type { Word } from "../../text/passage";

/** Past this, new terms are not kept. Any term common enough to be reported has been met long before. */
export const MOST_TERMS = 300_000;
const MOST_ENTRIES = 100_000;
/** There are more slots for pairs than there can be terms, so a search always ends. */
const PAIR_BITS = 19;
const KINDS = ["word", "phrase", "topic"] as const;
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
  readonly kind: (typeof KINDS)[number];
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

/** Numbers the words, phrases and topics of one survey. Most are pairs that occur once, so none has an object. */
export class Terms {
  count = 0;
  private readonly kinds = new Uint8Array(MOST_TERMS);
  /** Two for each term: a pair's words, or -1 and a place in `texts`. */
  private readonly parts = new Int32Array(2 * MOST_TERMS);
  private readonly texts: string[] = [];
  private readonly ids = { word: new Map<string, number>(), topic: new Map<string, number>() };
  /** An open hash table of the pairs' ids. No pair is the first term, so 0 is a free slot. */
  private readonly pairs = new Int32Array(2 ** PAIR_BITS);
  private readonly entries = new Map<Word, Entry>();

  kindOf(id: number): Term["kind"] {
    return KINDS[this.kinds[id]];
  }

  textOf(id: number): string {
    const [first, second] = [this.parts[2 * id], this.parts[2 * id + 1]];
    return first < 0 ? this.texts[second] : `${this.textOf(first)} ${this.textOf(second)}`;
  }

  /** The ids that pass a test. */
  filter(test: (id: number) => boolean): number[] {
    const ids = [];
    for (let id = 0; id < this.count; id++) if (test(id)) ids.push(id);
    return ids;
  }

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
    const isAdjective = shareOf(readings, "a") >= 0.5;
    const noun = !isAdjective && shareOf(readings, "n") >= 0.3 ? readings.find(({ pos }) => pos === "n") : undefined;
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
    const { pairs, parts } = this;
    let slot = Math.imul(Math.imul(first.word, 0x85ebca6b) + second.word, 0x9e3779b1) >>> (32 - PAIR_BITS);
    for (let id; (id = pairs[slot]) > 0; slot = (slot + 1) % 2 ** PAIR_BITS) {
      if (parts[2 * id] === first.word && parts[2 * id + 1] === second.word) return id;
    }
    if (this.count === MOST_TERMS) return -1;
    return (pairs[slot] = this.add(first.role === "noun" ? "topic" : "phrase", first.word, second.word));
  }

  private idOf(kind: "word" | "topic", text: string): number {
    let id = this.ids[kind].get(text);
    if (id === undefined && this.count < MOST_TERMS)
      this.ids[kind].set(text, (id = this.add(kind, -1, this.texts.push(text) - 1)));
    return id ?? -1;
  }

  private add(kind: Term["kind"], first: number, second: number): number {
    this.kinds[this.count] = KINDS.indexOf(kind);
    this.parts[2 * this.count] = first;
    this.parts[2 * this.count + 1] = second;
    return this.count++;
  }
}

function shareOf(readings: readonly Reading[], pos: Reading["pos"]): number {
  let share = 0;
  for (const reading of readings) if (reading.pos === pos) share += reading.share;
  return share;
}

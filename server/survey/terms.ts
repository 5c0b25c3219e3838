import type { Word } from "../text/passage";
import type { Label, Polarity } from "../walk/verdict";

/** Past this, new terms are not kept. Any term common enough to be reported has been met long before. */
const MOST_TERMS = 300_000;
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
  negated?: number;
  readonly topic: number;
  readonly role: "noun" | "adjective" | "quantity" | "other";
  pairs?: Map<Entry, number>;
}

/** A term in one answer, with the tone around it: the term's id times four, plus an index into `MENTION_TONES`. */
export type Mention = number;
const MENTION_TONES = [undefined, "positive", "negative"] as const;

export function mentionOf(id: number, effect: number): Mention {
  return id * 4 + (effect > 0 ? 1 : effect < 0 ? 2 : 0);
}

export function termIdOf(mention: Mention): number {
  return mention >> 2;
}

export function toneOfMention(mention: Mention): Polarity | undefined {
  return MENTION_TONES[mention & 3];
}

/** Numbers the words, phrases and topics of one survey. */
export class Terms {
  readonly all: Term[] = [];
  /** For each term, a number that comes from its text and not, as its id does, from the order of reading. */
  readonly hashes: number[] = [];
  private readonly ids = new Map<string, number>();
  private readonly entries = new Map<Word | string, Entry>();

  find(kind: Term["kind"], text: string): number | undefined {
    return this.ids.get(`${kind} ${text}`);
  }

  /**
   * The label under which a mention is counted, in an answer with the given label. A word counts only where it pulls
   * the same way as its answer, and a topic takes the tone of its own clause where the answer has both.
   */
  countedAs(mention: Mention, answer: Label): Label | undefined {
    const tone = toneOfMention(mention);
    if (this.all[termIdOf(mention)].kind === "word") return tone === answer ? tone : undefined;
    return tone ?? answer;
  }

  /** The word is `text` from `start` to `end`. */
  entryOf(word: Word, text: string, start: number, end: number): Entry {
    const known = this.entries.get(word);
    if (known) return known;
    // An idiom's own spelling may be a pattern, so it goes by how it was written.
    if (word.spelling.includes(" ") && word.readings.length === 0) {
      const written = text.slice(start, end).toLowerCase().replaceAll("’", "'").split(/\s+/).join(" ");
      return this.entries.get(written) ?? this.addEntry(written, written, word);
    }
    return this.addEntry(word, word.spelling, word);
  }

  private addEntry(key: Word | string, spelling: string, word: Word): Entry {
    const readings = COUNTING.test(spelling) ? [] : word.readings;
    const shareOf = (pos: string) => readings.reduce((sum, one) => sum + (one.pos === pos ? one.share : 0), 0);
    const noun = shareOf("n") >= 0.3 && shareOf("a") < 0.5 ? readings.find(({ pos }) => pos === "n") : undefined;
    const isTopic = noun && noun.lemma.length > 2 && !VAGUE_NOUNS.has(noun.lemma) && !QUANTITIES.has(spelling);
    const entry: Entry = {
      spelling,
      word: this.idOf("word", spelling),
      topic: isTopic ? this.idOf("topic", noun.lemma) : -1,
      role: QUANTITIES.has(spelling) ? "quantity" : noun ? "noun" : shareOf("a") >= 0.5 ? "adjective" : "other",
    };
    if (this.entries.size < MOST_TERMS) this.entries.set(key, entry);
    return entry;
  }

  negationOf(entry: Entry, word: Word, effect: number): number {
    // "Could not have been kinder" keeps the word's own tone.
    const comparative = word.readings.find(({ inflection }) => inflection === "comparative");
    if (comparative?.language === "en" && effect * (comparative.toNegative - comparative.toPositive) > 0) {
      return this.idOf("word", `could not be ${entry.spelling}`);
    }
    if (entry.negated !== undefined) return entry.negated;
    const { language = "en", pos, lemma } = word.readings.at(0) ?? {};
    const english = pos === "n" ? `no ${entry.spelling}` : `not ${pos === "v" ? lemma : entry.spelling}`;
    return (entry.negated = this.idOf("word", language === "en" ? english : `${entry.spelling} (negated)`));
  }

  /** What two neighbours make: a topic ("car park"), a phrase ("long wait", "more parking", "too slow") or -1. */
  pairOf(first: Entry, second: Entry): number {
    const describes =
      second.role === "noun" ? first.role !== "other" : first.spelling === "too" && second.role === "adjective";
    if (!describes) return -1;
    let id = first.pairs?.get(second);
    if (id === undefined) {
      const kind = first.role === "noun" ? "topic" : "phrase";
      id = kind === "topic" && first.topic < 0 ? -1 : this.idOf(kind, `${first.spelling} ${second.spelling}`);
      if (id >= 0) (first.pairs ??= new Map()).set(second, id);
    }
    return id;
  }

  private idOf(kind: Term["kind"], text: string): number {
    const known = this.find(kind, text);
    if (known !== undefined || this.all.length >= MOST_TERMS) return known ?? -1;
    const id = this.all.length;
    this.all.push({ id, kind, text });
    this.hashes.push(hashOf(`${kind} ${text}`));
    this.ids.set(`${kind} ${text}`, id);
    return id;
  }
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Combines two numbers into 30 bits, which the engine stores without boxing. */
export function mix(first: number, second: number): number {
  const product = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ second, 0x85ebca6b);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

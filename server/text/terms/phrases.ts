import { grown } from "../scan/grown";
import type { PhraseList } from "./phrase-list";
import { Role } from "./roles";
import type { Term } from "./term";

const STEM_BITS = 9;
const STEM_MASK = (1 << STEM_BITS) - 1;
/** Each term has a row of this many 32-bit numbers: one bit for each stem. */
const ROW = 1 << (STEM_BITS - 5);

/** A hash of the first three letters of the word at `start`, which its regular inflections share. */
function stemOf(text: string, start = 0): number {
  let hash = 0;
  for (let i = start; i < start + 3 && i < text.length && text.charCodeAt(i) !== 0x20; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1);
  }
  return hash >>> (32 - STEM_BITS);
}

/** A term's number and its stem, in one: all that is needed to rule out a phrase. */
export function handleOf({ id, key }: Term): number {
  return (id << STEM_BITS) | stemOf(key);
}

export function idOf(handle: number): number {
  return handle >> STEM_BITS;
}

/** Several words that are read as one. */
export interface Phrase {
  readonly entry: string;
  /** For each word, the keys that it may answer to. */
  readonly words: readonly (readonly string[])[];
  /** The stems that its third word may have, if it has one. */
  readonly thirdStems: readonly number[] | undefined;
  /** Made when first met. */
  term: Term | undefined;
}

/** Finds phrases among tokens. Nearly every pair of tokens is ruled out by one bit. */
export class PhraseFinder {
  /** For each term, the stems of the words that follow it in some phrase. */
  private followers = new Int32Array(ROW << 10);
  /** By a term's id and the next word's stem. */
  private readonly candidates = new Map<number, readonly Phrase[]>();
  private readonly stemsOfChoices = new Map<string, readonly number[]>();

  constructor(
    private readonly terms: readonly Term[],
    private readonly list: PhraseList,
  ) {}

  /** Makes ready to find the phrases that start with a new term. */
  anchor(term: Term): void {
    const entries = this.list.startingWith(term);
    if (entries.length === 0) return;
    term.roles |= Role.Anchor;
    this.followers = grown(this.followers, ROW * (term.id + 1));
    for (const entry of entries) {
      for (const stem of this.stemsAt(entry, entry.indexOf(" ") + 1))
        this.followers[ROW * term.id + (stem >> 5)] |= 1 << stem;
    }
  }

  mayStart(handle: number, roles: number, nextHandle: number): boolean {
    // A term that starts no phrase reads the empty row 0, which spares a branch.
    const row = idOf(handle) & ((0 - (roles & Role.Anchor)) >> 31);
    return (this.followers[ROW * row + ((nextHandle & STEM_MASK) >> 5)] & (1 << nextHandle)) !== 0;
  }

  /** The longest phrase that starts at `index`. The handles end with an edge's, which no phrase holds. */
  find(handles: Int32Array, index: number): Phrase | undefined {
    const key = (handles[index] & ~STEM_MASK) | (handles[index + 1] & STEM_MASK);
    for (const phrase of this.candidates.get(key) ?? this.listCandidates(key)) {
      const { words, thirdStems } = phrase;
      if (thirdStems && !thirdStems.includes(handles[index + 2] & STEM_MASK)) continue;
      let length = 1;
      while (length < words.length && answersToAny(this.terms[idOf(handles[index + length])], words[length])) length++;
      if (length === words.length) return phrase;
    }
    return undefined;
  }

  private listCandidates(key: number): readonly Phrase[] {
    const stem = key & STEM_MASK;
    const phrases = this.list
      .startingWith(this.terms[idOf(key)])
      .filter((entry) => this.stemsAt(entry, entry.indexOf(" ") + 1).includes(stem))
      .map((entry): Phrase => {
        const words = entry.split(" ");
        const thirdStems = words.length > 2 ? this.stemsAt(words[2], 0) : undefined;
        return { entry, words: words.map((word) => word.split("/")), thirdStems, term: undefined };
      })
      .sort((a, b) => b.words.length - a.words.length);
    this.candidates.set(key, phrases);
    return phrases;
  }

  /** The stems of what the word at `start` of an entry stands for. */
  private stemsAt(entry: string, start: number): readonly number[] {
    if (!entry.includes("/", start) && !entry.includes("@", start)) return [stemOf(entry, start)];
    const [word] = entry.slice(start).split(" ", 1);
    let stems = this.stemsOfChoices.get(word);
    if (!stems) this.stemsOfChoices.set(word, (stems = this.list.choicesOf(word).map((choice) => stemOf(choice))));
    return stems;
  }
}

function answersToAny(term: Term, keys: readonly string[]): boolean {
  for (const key of keys) if (term.answersTo(key)) return true;
  return false;
}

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
  /** Made when first met. */
  term: Term | undefined;
}

/** Finds phrases among tokens. Nearly every pair of tokens is ruled out by one bit. */
export class PhraseFinder {
  /** For each term, the stems of the words that follow it in some phrase. */
  private followers = new Int32Array(ROW << 10);
  private readonly candidates = new Map<number, readonly Phrase[]>();

  /** `entriesFrom` gives the phrases that start with a term, `isWanted` sifts them when first needed, and
   * `membersOf` gives the words in a named set. */
  constructor(
    private readonly terms: readonly Term[],
    private readonly entriesFrom: (term: Term) => readonly string[],
    private readonly isWanted: (entry: string) => boolean,
    private readonly membersOf: (set: string) => readonly string[],
  ) {}

  /** Makes ready to find the phrases that start with a new term. */
  anchor(term: Term): void {
    const entries = this.entriesFrom(term);
    if (entries.length === 0) return;
    term.roles |= Role.Anchor;
    if (ROW * term.id >= this.followers.length) {
      const old = this.followers;
      (this.followers = new Int32Array(2 * ROW * term.id)).set(old);
    }
    for (const entry of entries) {
      if (!/[/@]/.test(entry)) this.allow(term, stemOf(entry, entry.indexOf(" ") + 1));
      else for (const word of this.secondWordsOf(entry)) this.allow(term, stemOf(word));
    }
  }

  mayStart(handle: number, roles: number, nextHandle: number): boolean {
    // A term that starts no phrase reads the empty row 0, which spares a branch.
    const row = idOf(handle) & -((roles / Role.Anchor) & 1);
    return (this.followers[ROW * row + ((nextHandle & STEM_MASK) >> 5)] & (1 << nextHandle)) !== 0;
  }

  /** The longest phrase that starts at `index`. The handles end with an edge's, which no phrase holds. */
  find(handles: Int32Array, index: number): Phrase | undefined {
    const key = (handles[index] & ~STEM_MASK) | (handles[index + 1] & STEM_MASK);
    const phrases = this.candidates.get(key) ?? this.listCandidates(key);
    for (const phrase of phrases) {
      const { words } = phrase;
      let length = 1;
      while (length < words.length && answersToAny(this.terms[idOf(handles[index + length])], words[length])) length++;
      if (length === words.length) return phrase;
    }
    return undefined;
  }

  private listCandidates(key: number): readonly Phrase[] {
    const stem = key & STEM_MASK;
    const phrases = this.entriesFrom(this.terms[idOf(key)])
      .filter((entry) =>
        /[/@]/.test(entry)
          ? this.secondWordsOf(entry).some((word) => stemOf(word) === stem)
          : stemOf(entry, entry.indexOf(" ") + 1) === stem,
      )
      .filter(this.isWanted)
      .map((entry) => ({ entry, words: entry.split(" ").map((word) => word.split("/")), term: undefined }))
      .sort((a, b) => b.words.length - a.words.length);
    if (phrases.length > 0) this.candidates.set(key, phrases);
    else this.followers[ROW * idOf(key) + (stem >> 5)] &= ~(1 << stem);
    return phrases;
  }

  private secondWordsOf(entry: string): string[] {
    const choices = entry.split(" ")[1].split("/");
    return choices.flatMap((choice) => (choice.startsWith("@") ? this.membersOf(choice) : choice));
  }

  private allow({ id }: Term, stem: number): void {
    this.followers[ROW * id + (stem >> 5)] |= 1 << stem;
  }
}

function answersToAny(term: Term, keys: readonly string[]): boolean {
  for (const key of keys) if (term.answersTo(key)) return true;
  return false;
}

import { Role } from "./roles";
import type { Term } from "./term";
import type { Tokens } from "./tokens";

/** Several words that are read as one. */
export interface Phrase {
  /** For each word, the keys that it may answer to. */
  readonly words: readonly (readonly string[])[];
  /** For each word, the bits of those keys. */
  readonly bits: readonly number[];
  /** The word at which it is looked for. */
  readonly anchor: number;
  /** Made when first met, since most phrases never are. */
  readonly term: () => Term;
}

export function bitsOf(keys: readonly string[]): number {
  let bits = 0;
  for (const key of keys) {
    let hash = 0;
    for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x9e3779b1);
    bits |= 1 << ((hash >>> 8) % 30);
  }
  return bits;
}

export function phraseOf(entry: string, anchor: number, makeTerm: (entry: string) => Term): Phrase {
  const words = entry.split(" ").map((word) => word.split("/"));
  let term: Term | undefined;
  return { words, bits: words.map(bitsOf), anchor, term: () => (term ??= makeTerm(entry)) };
}

export function anchorPhrases(term: Term, phrases: Phrase[]): void {
  if (phrases.length === 0) return;
  term.roles |= Role.Anchor;
  term.phrases = phrases.sort((a, b) => b.words.length - a.words.length);
  for (const { bits, anchor } of phrases) {
    if (anchor + 1 < bits.length) term.nextBits |= bits[anchor + 1];
    else term.previousBits |= bits[anchor - 1];
  }
}

/** `terms` holds the tokens before the anchor up to `written`, and the anchor and those after it from `read`. */
function matches({ words, bits, anchor }: Phrase, terms: readonly Term[], written: number, read: number): boolean {
  // Both ends of the sentence hold a token with no keys, so neither loop runs past them.
  for (let i = anchor + 1; i < bits.length; i++) if ((terms[read + i - anchor].keyBits & bits[i]) === 0) return false;
  for (let i = anchor - 1; i >= 0; i--) if ((terms[written + 1 + i - anchor].keyBits & bits[i]) === 0) return false;
  return words.every((choices, i) => {
    const { keys } = terms[(i < anchor ? written + 1 : read) + i - anchor];
    return choices.some((choice) => keys.includes(choice));
  });
}

function phraseAt(terms: readonly Term[], written: number, read: number): Phrase | undefined {
  const { nextBits, previousBits, phrases } = terms[read];
  if (((nextBits & terms[read + 1].keyBits) | (previousBits & terms[written].keyBits)) === 0) return undefined;
  for (const phrase of phrases) if (matches(phrase, terms, written, read)) return phrase;
  return undefined;
}

/** Replaces the words of each phrase by one token, in place. */
export function joinPhrases(tokens: Tokens): void {
  const { terms, roles, starts, ends, count } = tokens;
  let written = 0;
  for (let read = 1; read <= count; read++) {
    const phrase = roles[read] & Role.Anchor ? phraseAt(terms, written, read) : undefined;
    if (phrase) {
      const first = phrase.anchor > 0 ? written + 1 - phrase.anchor : read;
      const term = phrase.term();
      written += 1 - phrase.anchor;
      read += phrase.words.length - phrase.anchor - 1;
      tokens.set(written, term, term.roles | (roles[first] & Role.Emphatic), starts[first], ends[read]);
      tokens.allRoles |= term.roles;
    } else if (++written !== read) {
      tokens.set(written, terms[read], roles[read], starts[read], ends[read]);
    }
  }
  tokens.close(written);
}

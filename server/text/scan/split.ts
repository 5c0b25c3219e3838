import { restOf } from "../terms/phrases";
import { LINE_BREAK } from "../terms/signs";
import type { PhrasePattern } from "../terms/term";
import type { Terms } from "../terms/terms";
import type { Scanner } from "./scanner";
import { cutSentence } from "./sentence-ends";
import { EDGE, link, type Token } from "./token";

/** The most text that is scanned at once, and so the longest sentence. It bounds the memory and keeps the time linear. */
export const WINDOW = 1 << 14;

/** One sentence's tokens, with each phrase as one, and what is known of them before any is read in context. */
export class ScannedSentence {
  readonly last: Token;
  readonly words: number;
  /** The sum of its words' foreignness, in tenths. */
  readonly foreignness: number;
  /** The tokens that act on others, apart from the ends of clauses. */
  readonly cues: Token[] = [];
  readonly isTechnical: boolean;
  readonly isSubstantial: boolean;
  readonly isQuestion: boolean = false;
  readonly exclamation: Token | undefined = undefined;

  constructor(
    readonly first: Token,
    terms: Terms,
  ) {
    let last = first;
    let words = 0;
    let foreignness = 0;
    let isTechnical = false;
    let isSubstantial = false;
    for (let token = first; token !== EDGE; token = token.next) {
      foreignness += token.term.foreignness;
      if (token.term.followerBits & token.next.term.keyBits) foreignness += joinPhrase(token, terms);
      const { term } = token;
      last = token;
      words += term.words;
      isTechnical ||= term.isTechnical;
      isSubstantial ||= term.isSubstantial;
      if (term.cue === "None") continue;
      if (term.cue !== "Break") this.cues.push(token);
      this.isQuestion ||= term.ending === "question";
      if (term.ending === "exclamation") this.exclamation = token;
    }
    this.last = last;
    this.words = words;
    this.foreignness = foreignness;
    this.isTechnical = isTechnical;
    this.isSubstantial = isSubstantial;
  }
}

/** The sentences that start in a window, and where the next window starts. */
interface SplitWindow {
  readonly sentences: ScannedSentence[];
  readonly next: number;
}

export function splitWindow(text: string, from: number, to: number, scanner: Scanner): SplitWindow {
  const end = endOfWindow(text, from, to);
  const sentences: ScannedSentence[] = [];
  for (let first = scanner.scan(text, from, end), next; first !== EDGE; first = next) {
    if (first.term === LINE_BREAK) {
      link(EDGE, (next = first.next));
      continue;
    }
    next = cutSentence(text, first);
    // The window's last sentence may go on, so the next window starts with it.
    if (next === EDGE && end < to && first.start > from) return { sentences, next: first.start };
    sentences.push(new ScannedSentence(first, scanner.terms));
  }
  return { sentences, next: end };
}

/** Ends a window after a word if it can, and never inside a surrogate pair. */
function endOfWindow(text: string, from: number, to: number): number {
  if (to - from <= WINDOW) return to;
  const window = text.slice(from, from + WINDOW);
  const space = Math.max(window.lastIndexOf(" "), window.lastIndexOf("\n"));
  return from + (space > WINDOW / 2 ? space : WINDOW - Number(/[\ud800-\udbff]$/.test(window)));
}

/** Makes one token of the longest phrase that starts here, if any. Returns the foreignness of the words taken in. */
function joinPhrase(first: Token, terms: Terms): number {
  const second = first.next.term;
  let longest = longestAt(first, second.key, undefined);
  for (const key of second.keys) longest = longestAt(first, key, longest);
  if (!longest) return 0;
  let foreignness = 0;
  for (let taken = 1; taken < longest.length; taken++) {
    foreignness += first.next.term.foreignness;
    first.end = first.next.end;
    link(first, first.next.next);
  }
  first.term = longest.term ??= terms.phrase(longest.entry);
  if (first.shape === "capitalised") first.shape = "plain";
  return foreignness;
}

function longestAt(first: Token, secondKey: string, toBeat: PhrasePattern | undefined): PhrasePattern | undefined {
  const patterns = first.term.phrases?.get(secondKey);
  if (!patterns) return toBeat;
  let longest = toBeat;
  for (const pattern of patterns)
    if (pattern.length > (longest?.length ?? 0) && followsFromThird(pattern, first.next.next)) longest = pattern;
  return longest;
}

function followsFromThird(pattern: PhrasePattern, third: Token): boolean {
  let token = third;
  for (const keys of restOf(pattern)) {
    if (!keys.some((key) => token.is(key))) return false;
    token = token.next;
  }
  return true;
}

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
  readonly words: number = 0;
  /** The sum of its words' foreignness. */
  readonly foreignness: number;
  /** The tokens that act on others, apart from the ends of clauses. */
  readonly cues: Token[] = [];
  readonly isTechnical: boolean = false;
  readonly isSubstantial: boolean = false;
  readonly isQuestion: boolean = false;
  readonly exclamation: Token | undefined = undefined;

  constructor(
    readonly first: Token,
    terms: Terms,
  ) {
    let foreignness = 0;
    this.last = first;
    for (let token = first; token !== EDGE; token = token.next) {
      foreignness += token.term.foreignness;
      if (token.term.followerBits & token.next.term.keyBits) foreignness += joinPhrase(token, terms);
      const { term } = token;
      this.last = token;
      this.words += term.words;
      this.isTechnical ||= term.isTechnical;
      this.isSubstantial ||= term.isSubstantial;
      if (term.cue === "None") continue;
      if (term.cue !== "Break") this.cues.push(token);
      this.isQuestion ||= term.ending === "question";
      if (term.ending === "exclamation") this.exclamation = token;
    }
    this.foreignness = foreignness / 10;
  }
}

/** The sentences that start in the window at `from`, and where the next window starts. */
export function splitWindow(text: string, from: number, to: number, scanner: Scanner): [ScannedSentence[], number] {
  const end = endOfWindow(text, from, to);
  const sentences: ScannedSentence[] = [];
  for (let first = scanner.scan(text, from, end), next; first !== EDGE; first = next) {
    if (first.term === LINE_BREAK) {
      link(EDGE, (next = first.next));
      continue;
    }
    next = cutSentence(text, first);
    // The window's last sentence may go on, so the next window starts with it.
    if (next === EDGE && end < to && first.start > from) return [sentences, first.start];
    sentences.push(new ScannedSentence(first, scanner.terms));
  }
  return [sentences, end];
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
  for (let taken = 0; taken < longest.rest.length; taken++) {
    foreignness += first.next.term.foreignness;
    first.end = first.next.end;
    link(first, first.next.next);
  }
  first.term = terms.phrase(longest.entry);
  if (first.shape === "capitalised") first.shape = "plain";
  return foreignness;
}

function longestAt(first: Token, secondKey: string, toBeat: PhrasePattern | undefined): PhrasePattern | undefined {
  const phrase = first.term.phrases?.get(secondKey)?.find(({ rest }) => follows(rest, 1, first.next.next));
  return phrase && phrase.rest.length > (toBeat?.rest.length ?? 0) ? phrase : toBeat;
}

function follows(words: PhrasePattern["rest"], place: number, token: Token): boolean {
  return place === words.length || (words[place].some((key) => token.is(key)) && follows(words, place + 1, token.next));
}

import { hasOnlyAsciiLetters } from "../../lexicon/spelling";
import { mendApostrophes } from "../apostrophes";
import { CODE, DOTTED, NUMBER, punctuationOf, THING } from "../terms/signs";
import type { Term } from "../terms/term";
import type { Terms } from "../terms/terms";
import type { Shape } from "./token";

/** A token's term and its place in a chunk, with the next of that chunk. */
export interface ChunkPiece {
  readonly term: Term;
  readonly shape: Shape;
  readonly start: number;
  readonly end: number;
  next: ChunkPiece | undefined;
}

// Every repetition is bounded, or cannot fail once begun, so that no text takes quadratic time.
const ADDRESS =
  /(?:[a-z]{2,9}:\/\/|www\.)\S*[^\s.,;:!?)"'’”]|[\w.+-]{0,64}@[\w.-]*\w|[\w.-]{1,63}\.(?:com|org|net|edu|gov|io|uk|ly)\b(?:\/\S*)?/iy;
const INITIALS = /(?:[a-z]\.){2,8}/iy;
const IDENTIFIER =
  /\w{1,64}(?:(?:_|::|->|\\)\w+)+|\w{1,64}(?:\(\)|(?:\.\w{1,64}){1,8}\([\w"',.]{0,40}\)?)|[\w/.-]{1,80}\.(?:[jt]sx?|py|java|rb|rs|cs|cpp|php|json|ya?ml|xml|html?|css|md|txt|csv|sh|exe|dll|log|png|jpe?g|pdf|docx?|xlsx?)\b|`[^`]{1,80}`/y;
/** Each of those three has this, and few chunks do. */
const SIGN_OF_A_THING = /[@_\\`(>]|[.:][\w/:]|www\./i;
const NUMERAL = /(?:[vV](?=\d+\.\d))?\d+(?:[.,:/-]\d+)*[a-z]{0,2}(?![a-zA-Z\d])/y;
const ASCII_WORD = /[a-zA-Z\d]+(?:['‘’`-][a-zA-Z\d]+)*/y;
/** A variation selector is a combining sign, but belongs to an emoji. U+2060 pads an entity to its length. */
const WORD =
  /[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*(?<!\ufe0f|\u20e3)(?:['’‘´`‐‑\u00ad\u200c-\u200f\u2060-]\u2060{0,9}[\p{L}\p{M}\p{Nd}]+)*/uy;
const EMOTICON = /(?:[:;=][-'^]?(?:\)+|\(+|[\][/\\|*]|D+|[Pp])|<\/?3+|\^_*\^|-_+-)(?![\w/])|#[a-zA-Z]\w*/y;
const EMOJI = /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic}){0,12}/uy;
const PUNCTUATION = /[.!?]+["'”’)]*|&(?:[a-z]{2,6}|#\d{2,5});|<\/?[a-z]{1,10}\/?>|-+|[^]/y;
const CAMEL_CASE = /^[a-z]+[A-Z][a-z]|^(?:[A-Z][a-z]{2,}){2}/;
/** A word cut short before a vowel, as in "l'amour" and "jusqu'à". */
const ELISION = /^(?:[a-z]|[a-z]*qu)['’](?=.)/i;
const LONGEST_WORD = 80;

function endOfMatch(pattern: RegExp, chunk: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(chunk) ? pattern.lastIndex : 0;
}

/** Cuts a chunk, which is text between spaces, into pieces, and returns the first. The scanner remembers the result. */
export function tokenise(written: string, terms: Terms): ChunkPiece | undefined {
  const chunk = mendApostrophes(written);
  const pieces: ChunkPiece[] = [];
  const mayHaveThing = SIGN_OF_A_THING.test(chunk);
  const isAscii = hasOnlyAsciiLetters(chunk);

  for (let start = 0, end: number; start < chunk.length; start = end) {
    let term: Term | undefined;
    if (mayHaveThing && (end = endOfMatch(ADDRESS, chunk, start))) term = THING;
    else if (mayHaveThing && (end = endOfMatch(INITIALS, chunk, start))) term = DOTTED;
    else if (mayHaveThing && (end = endOfMatch(IDENTIFIER, chunk, start))) term = CODE;
    else if ((end = endOfMatch(NUMERAL, chunk, start))) term = NUMBER;
    else if ((end = endOfMatch(isAscii ? ASCII_WORD : WORD, chunk, start)))
      end = takeWord(chunk, start, end, terms, pieces);
    else if ((end = endOfMatch(EMOTICON, chunk, start) || (isAscii ? 0 : endOfMatch(EMOJI, chunk, start)))) {
      term = terms.emoji(chunk.slice(start, end));
    } else term = punctuationOf(chunk.slice(start, (end = endOfMatch(PUNCTUATION, chunk, start))));
    if (term) add(pieces, term, "plain", start, end);
  }
  return pieces[0];
}

function add(pieces: ChunkPiece[], term: Term, shape: Shape, start: number, end: number): void {
  const piece = { term, shape, start, end, next: undefined };
  if (pieces.length > 0) pieces[pieces.length - 1].next = piece;
  pieces.push(piece);
}

/** Returns where the next token may start. */
function takeWord(chunk: string, start: number, end: number, terms: Terms, pieces: ChunkPiece[]): number {
  const written = chunk.slice(start, Math.min(end, start + LONGEST_WORD));
  const elided = terms.elides ? ELISION.exec(written)?.[0] : undefined;
  if (elided) {
    add(pieces, terms.word(elided), shapeOf(written), start, start + elided.length);
    return start + elided.length;
  }
  const shape = shapeOf(written);
  const term = CAMEL_CASE.test(written) ? CODE : terms.word(written);
  if (term.kind === "unknown" && /[‐‑-]/.test(written)) {
    for (const { 0: part, index } of written.matchAll(/[^‐‑-]+/g)) {
      if (/^\d+$/.test(part)) add(pieces, NUMBER, "plain", start + index, start + index + part.length);
      else takeWord(chunk, start + index, start + index + part.length, terms, pieces);
    }
  } else add(pieces, term, term.isStretched ? "emphatic" : shape, start, end);
  return end;
}

function shapeOf(written: string): Shape {
  if (written[0] > "Z") return "plain";
  if (written.length > 2 && /^[A-Z'’-]+$/.test(written)) return "emphatic";
  return /^[A-Z][a-z]/.test(written) ? "capitalised" : "plain";
}

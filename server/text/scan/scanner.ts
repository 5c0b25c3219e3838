import { HashTable, nextCheck, nextHash } from "../terms/hash-table";
import { LINE_BREAK } from "../terms/signs";
import type { Term } from "../terms/term";
import type { Terms } from "../terms/terms";
import { EDGE, link, Token, type Shape } from "./token";
import { tokenise, type ChunkPiece } from "./tokenise";

const SPACE = 0x20;
const NEWLINE = 0x0a;
/** Set in a letter's code, it gives the lower case. */
const LOWER = 0x20;
const LONGEST_PLAIN_WORD = 40;
/** Past this many it starts afresh. */
const MOST_CHUNKS = 130_000;

/**
 * Finds the tokens that `tokenise` would find in each chunk between spaces. It remembers chunks by their hashes, so that
 * one met before costs no string. Most are a plain word, which is remembered apart from its capital and closing signs.
 */
export class Scanner {
  /** The first piece of each, or null where it has none. */
  private chunks = new HashTable<ChunkPiece | null>();

  constructor(readonly terms: Terms) {}

  /** The first token from `from` up to `to`, which leads to the rest. */
  scan(text: string, from: number, to: number): Token {
    const head = new Token(LINE_BREAK, "plain", from, from, EDGE);
    let last = head;
    for (let start = from, end; start < to; start = end) {
      const first = text.charCodeAt(start);
      end = start + 1;
      if (first === NEWLINE) last = append(last, LINE_BREAK, "plain", start, end);
      if (first <= SPACE) continue;

      let hash = nextHash(0, first | LOWER);
      let check = nextCheck(0, first | LOWER);
      let code = SPACE;
      for (; end < to && isLowerCase((code = text.charCodeAt(end))); end++) {
        hash = nextHash(hash, code);
        check = nextCheck(check, code);
      }
      if (
        isLowerCase(first | LOWER) &&
        end - start <= LONGEST_PLAIN_WORD &&
        (code <= SPACE || hasOnlySigns(text, end, to))
      ) {
        const term = this.terms.words.get(hash, check) ?? this.terms.word(text.slice(start, end));
        const shape = term.isStretched ? "emphatic" : isLowerCase(first) || end === start + 1 ? "plain" : "capitalised";
        last = append(last, term, shape, start, end);
        if (code === SPACE) end++;
        continue;
      }

      hash = nextHash(hash, first);
      for (; end < to && (code = text.charCodeAt(end)) > SPACE; end++) {
        hash = nextHash(hash, code);
        check = nextCheck(check, code);
      }
      let piece: ChunkPiece | null | undefined = this.chunks.get(hash, check);
      if (piece === undefined) piece = this.learn(hash, check, text.slice(start, end));
      for (; piece; piece = piece.next)
        last = append(last, piece.term, piece.shape, start + piece.start, start + piece.end);
    }
    link(EDGE, head.next);
    return head.next;
  }

  private learn(hash: number, check: number, chunk: string): ChunkPiece | null {
    if (this.chunks.size >= MOST_CHUNKS) this.chunks = new HashTable();
    return this.chunks.add(hash, check, tokenise(chunk, this.terms) ?? null);
  }
}

function append(last: Token, term: Term, shape: Shape, start: number, end: number): Token {
  const token = new Token(term, shape, start, end, EDGE);
  token.previous = last;
  return (last.next = token);
}

function isLowerCase(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

/** By their codes, the signs that may close a plain word. */
const CLOSING = Uint8Array.from({ length: 128 }, (_, code) => Number(`.,!?;:"')`.includes(String.fromCharCode(code))));

/** Whether the rest of a chunk is closing signs. */
function hasOnlySigns(text: string, from: number, to: number): boolean {
  for (let position = from, code; position < to && (code = text.charCodeAt(position)) > SPACE; position++)
    if (code >= CLOSING.length || CLOSING[code] === 0) return false;
  return true;
}

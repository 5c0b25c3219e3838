import { LINE_BREAK } from "../terms/signs";
import type { Terms } from "../terms/terms";
import { ChunkCache } from "./chunk-cache";
import { EDGE, link, Token } from "./token";
import { tokenise, type Piece } from "./tokenise";

const SPACE = 0x20;
const NEWLINE = 0x0a;
const NEW_LINE: Piece = { term: LINE_BREAK, shape: "plain", start: 0, end: 1, next: undefined };

/**
 * Finds the tokens of a text. Only `tokenise` knows what a token is: this remembers its result for each chunk between
 * spaces, so that a chunk met before costs two hashes and no string.
 */
export class Scanner {
  private readonly chunks = new ChunkCache<Piece | null>();

  constructor(readonly terms: Terms) {}

  /** The first token from `from` up to `to`, which leads to the rest. */
  scan(text: string, from: number, to: number): Token {
    let first = EDGE;
    let last = EDGE;
    for (let start = from, end = from; start < to; start = end) {
      let code = text.charCodeAt(end++);
      if (code <= SPACE && code !== NEWLINE) continue;
      let pieces: Piece | null | undefined = NEW_LINE;
      if (code !== NEWLINE) {
        let hash = Math.imul(code, 0x01000193);
        let check = Math.imul(code, 0x2c9277b5);
        for (; end < to && (code = text.charCodeAt(end)) > SPACE; end++) {
          hash = Math.imul(hash ^ code, 0x01000193);
          check = Math.imul(check + code, 0x2c9277b5);
        }
        pieces = this.chunks.get(hash, check);
        if (pieces === undefined)
          this.chunks.set(hash, check, (pieces = tokenise(text.slice(start, end), this.terms) ?? null));
      }
      for (let piece = pieces ?? undefined; piece; piece = piece.next) {
        const token = new Token(piece.term, piece.shape, start + piece.start, start + piece.end, EDGE);
        if (last === EDGE) first = token;
        link(last, token);
        last = token;
      }
    }
    return first;
  }
}

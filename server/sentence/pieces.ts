import { Tokenizer } from "@huggingface/tokenizers";
import { LRUCache } from "lru-cache";
import type { Span } from "../text/passage";

/** A model's tokenizer.json. */
export interface TokenizerFile {
  readonly tokenizer: object;
  /** The tokens around every piece, and the most that a piece may have with them. */
  readonly opening: number;
  readonly closing: number;
  readonly window: number;
  /** What is read in place of a word: an emoji's name, or the one spelling of a group of words for who someone is. */
  readonly spellings: Readonly<Record<string, string>>;
}

/** What the model reads in one pass. */
export interface Piece {
  readonly ids: Int32Array;
  /** Each word, with the place of its first token and how many it has. */
  readonly words: readonly (Span & { readonly token: number; readonly tokens: number })[];
}

/** A format pads a masked word with U+2060, which the tokenizer drops. */
const WORD = /[\p{L}\p{N}\p{M}\u2060]+|\S/gu;
const REMEMBERED_WORDS = 50_000;

/** Cuts a sentence into tokens a word at a time, as server/training/words.py does, so that each keeps its offsets. */
export class PieceCutter {
  private readonly idsOf: LRUCache<string, number[]>;

  constructor(private readonly file: TokenizerFile) {
    const tokenizer = new Tokenizer(file.tokenizer, {});
    const spellings = new Map(Object.entries(file.spellings));
    this.idsOf = new LRUCache({
      max: REMEMBERED_WORDS,
      memoMethod: (word) => {
        const spelling = spellings.get(word) ?? spellings.get(word.toLowerCase()) ?? word;
        return tokenizer.encode(spelling, { add_special_tokens: false }).ids.slice(0, file.window - 2);
      },
    });
  }

  /** At least one. A sentence longer than the window is cut between words, into pieces of like length. */
  piecesOf(sentence: string): Piece[] {
    const { opening, closing, window } = this.file;
    const words = [...sentence.matchAll(WORD)].map(({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
      ids: this.idsOf.memo(word),
    }));
    const total = words.reduce((sum, { ids }) => sum + ids.length, 0);
    const fairShare = total / Math.ceil(total / (window - 2));

    const pieces = [{ ids: [opening], words: new Array<Piece["words"][number]>() }];
    for (const { start, end, ids } of words) {
      if (ids.length === 0) continue;
      let piece = pieces[pieces.length - 1];
      if (piece.ids.length > fairShare || piece.ids.length + ids.length >= window)
        pieces.push((piece = { ids: [opening], words: [] }));
      piece.words.push({ start, end, token: piece.ids.length, tokens: ids.length });
      piece.ids.push(...ids);
    }
    return pieces.map(({ ids, words }) => ({ ids: Int32Array.from([...ids, closing]), words }));
  }
}

import { setTimeout as pause } from "node:timers/promises";
import { InputError } from "../../common/input-error";
import type { EncodedWord, EncodeOptions, Encoder, Encoding } from "../../sentence/encoder";
import { sharedEnds } from "./shared-ends";

/** Without the vector, which a draft has no use for, and with four numbers in place of an object for each word. */
interface PackedEncoding extends Omit<Encoding, "vector" | "words"> {
  readonly words: Float64Array;
}

const NO_VECTOR = new Float32Array(0);
/** Starting the model holds up this thread and takes a core, so the walk's marks are sent first. */
const HEAD_START_MS = 20;
const MOST_FORMER = 16;

/**
 * What the model has made of one document's sentences. It outlasts a change of γ or words, however long the document,
 * which the encoder's own bounded cache does not.
 */
export class DocumentEncodings {
  /** The model is loaded and keeping up, so an answer is worth a short wait. */
  isPrompt = false;
  private bySentence = new Map<string, PackedEncoding>();
  /** Sentences as they were before the latest edits. */
  private former: { sentence: string; encoding: Encoding }[] = [];

  constructor(readonly encoder: Encoder) {}

  get size(): number {
    return this.bySentence.size;
  }

  has(sentence: string): boolean {
    if (this.bySentence.has(sentence)) return true;
    const known = this.encoder.known(sentence);
    if (known) this.keep(sentence, known);
    return known !== undefined;
  }

  get(sentence: string): Encoding | undefined {
    const packed = this.has(sentence) ? this.bySentence.get(sentence) : undefined;
    return packed && { vector: NO_VECTOR, ...packed, words: unpack(packed.words) };
  }

  /** Returns false if the model has failed, which whoever opened it has already told the user. */
  async read(sentences: readonly string[], options: EncodeOptions): Promise<boolean> {
    const wanted = sentences.filter((sentence) => !this.has(sentence));
    if (wanted.length === 0) return true;
    if (!this.isPrompt) await pause(HEAD_START_MS);
    try {
      const encodings = await this.encoder.encode(wanted, options);
      wanted.forEach((sentence, place) => this.keep(sentence, encodings[place]));
      return (this.isPrompt = true);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  noteEdit(sentence: string): void {
    const encoding = this.get(sentence) ?? this.borrow(sentence);
    if (encoding) this.former = [{ sentence, encoding }, ...this.former].slice(0, MOST_FORMER);
  }

  /** Stands in for the encoding of a sentence that has just been edited, so that its marks hold still until it is read. */
  borrow(sentence: string): Encoding | undefined {
    for (const { sentence: before, encoding } of this.former) {
      const shared = sharedEnds(before, sentence);
      if (2 * (shared.head + shared.tail) > Math.min(before.length, sentence.length))
        return adapted(encoding, shared, before.length, sentence.length);
    }
    return undefined;
  }

  keepOnly(sentences: Iterable<string>): void {
    const wanted = new Set(sentences);
    this.bySentence = new Map([...this.bySentence].filter(([sentence]) => wanted.has(sentence)));
  }

  private keep(sentence: string, { tone, weight, rudeness, rudeKind, acts, words }: Encoding): void {
    const packed = new Float64Array(4 * words.length);
    words.forEach(({ start, end, toned, barb }, place) => packed.set([start, end, toned, barb], 4 * place));
    // A slice would keep alive all the text that it was cut from, so the key is a copy.
    this.bySentence.set(structuredClone(sentence), { tone, weight, rudeness, rudeKind, acts, words: packed });
  }
}

function unpack(numbers: Float64Array): EncodedWord[] {
  const words = [];
  for (let at = 0; at < numbers.length; at += 4)
    words.push({ start: numbers[at], end: numbers[at + 1], toned: numbers[at + 2], barb: numbers[at + 3] });
  return words;
}

/** New words keep the walk's marks. The sentence stays rude only while its worst word stands. */
function adapted(encoding: Encoding, { head, tail }: ReturnType<typeof sharedEnds>, was: number, length: number) {
  const shift = length - was;
  const before = encoding.words.filter(({ end }) => end <= head);
  const after = encoding.words
    .filter(({ start }) => start >= was - tail)
    .map((word) => ({ ...word, start: word.start + shift, end: word.end + shift }));
  const written = head < length - tail ? [{ start: head, end: length - tail, toned: 1, barb: 0 }] : [];
  const words = [...before, ...written, ...after];
  const worstOf = (some: readonly EncodedWord[]) => some.reduce((most, { barb }) => Math.max(most, barb), 0);
  return { ...encoding, words, rudeness: worstOf(words) < worstOf(encoding.words) ? 0 : encoding.rudeness };
}

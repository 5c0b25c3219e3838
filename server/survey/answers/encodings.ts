import {
  type Act,
  ACTS,
  type EncodedWord,
  type EncodeOptions,
  type Encoder,
  type Encoding,
} from "../../sentence/encoder";
import { RUDE_KINDS } from "../../sentence/rude-kinds";
import { hashOf } from "./hash";

/** An encoding whose vector has a byte for each number, and is no longer of unit length. */
export interface KeptEncoding extends Omit<Encoding, "vector"> {
  readonly vector: Int8Array;
}

/*
 * A record has the sentence's hash in 8 bytes, then the sentence's numbers and four for each word in 4 bytes each,
 * then the vector. The numbers are the counts of words and of the vector's bytes, the kind of rudeness, the tone's
 * three logits, the weight, the rudeness and the acts.
 */
const HASH_BYTES = 8;
const SENTENCE_NUMBERS = 8 + ACTS.length;
const WORD_NUMBERS = 4;

function bytesOf(words: number, vectorLength: number): number {
  return HASH_BYTES + 4 * (SENTENCE_NUMBERS + WORD_NUMBERS * words) + vectorLength;
}

/** Records end to end, since an object for each would cost a third as much again. */
class Page {
  readonly view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  static of(hashes: readonly number[], encodings: readonly Encoding[]): Page {
    const length = encodings.reduce((sum, { words, vector }) => sum + bytesOf(words.length, vector.length), 0);
    const page = new Page(new Uint8Array(length));
    encodings.reduce((start, encoding, place) => page.write(start, hashes[place], encoding), 0);
    return page;
  }

  endOf(start: number): number {
    return start + bytesOf(this.view.getFloat32(start + HASH_BYTES), this.view.getFloat32(start + HASH_BYTES + 4));
  }

  vectorAt(start: number): Int8Array {
    const length = this.view.getFloat32(start + HASH_BYTES + 4);
    return new Int8Array(this.bytes.buffer, this.bytes.byteOffset + this.endOf(start) - length, length);
  }

  read(start: number): KeptEncoding {
    let at = start + HASH_BYTES;
    const next = () => this.view.getFloat32((at += 4) - 4);
    const [wordCount, , rudeKind] = [next(), next(), RUDE_KINDS[next()]];
    const [tone, weight, rudeness] = [[next(), next(), next()] as const, next(), next()];
    const acts = {} as Record<Act, number>;
    for (const act of ACTS) acts[act] = next();
    const words: EncodedWord[] = [];
    while (words.length < wordCount) words.push({ start: next(), end: next(), toned: next(), barb: next() });
    return { vector: this.vectorAt(start), tone, weight, rudeness, rudeKind, acts, words };
  }

  /** Returns where the record ends. */
  private write(start: number, hash: number, encoding: Encoding): number {
    const { vector, tone, weight, rudeness, rudeKind, acts, words } = encoding;
    const numbers = [words.length, vector.length, RUDE_KINDS.indexOf(rudeKind), ...tone, weight, rudeness];
    for (const act of ACTS) numbers.push(acts[act]);
    for (const word of words) numbers.push(word.start, word.end, word.toned, word.barb);
    this.view.setFloat64(start, hash);
    for (let at = 0; at < numbers.length; at++) this.view.setFloat32(start + HASH_BYTES + 4 * at, numbers[at]);
    quantise(vector, this.vectorAt(start));
    return this.endOf(start);
  }
}

function quantise(vector: Float32Array, into: Int8Array): void {
  let most = Number.MIN_VALUE;
  for (let at = 0; at < vector.length; at++) most = Math.max(most, Math.abs(vector[at]));
  for (let at = 0; at < vector.length; at++) into[at] = Math.round((127 * vector[at]) / most);
}

/** All that the sentence model has said of a survey, packed to a sixth of its size. It holds none of the text. */
export class Encodings {
  /** By each sentence's hash, the number of its record. */
  private readonly records = new Map<number, number>();
  /** By those numbers. */
  private readonly pages: Page[] = [];
  private readonly starts: number[] = [];
  /** The hashes of those that were saved and have not been asked for since. */
  private readonly spare = new Set<number>();
  private unsaved = 0;

  /** `saved` is what `save` once gave. */
  constructor(
    readonly encoder: Encoder,
    saved: readonly Uint8Array[] = [],
  ) {
    for (const bytes of saved) this.add(new Page(bytes));
    for (const hash of this.records.keys()) this.spare.add(hash);
  }

  get isEmpty(): boolean {
    return this.records.size === 0;
  }

  /** A few edited answers are quicker to read again than a large survey is to save. */
  get isWorthSaving(): boolean {
    return this.unsaved > (this.records.size - this.spare.size) / 500;
  }

  has(sentence: string): boolean {
    return this.recordOf(hashOf(sentence)) !== undefined;
  }

  get(sentence: string): KeptEncoding | undefined {
    const record = this.recordOf(hashOf(sentence));
    return record === undefined ? undefined : this.pages[record].read(this.starts[record]);
  }

  vectorOf(hash: number): Int8Array | undefined {
    const record = this.recordOf(hash);
    return record === undefined ? undefined : this.pages[record].vectorAt(this.starts[record]);
  }

  /** Runs the model on those that it has not read. */
  async fetch(sentences: Iterable<string>, options?: EncodeOptions): Promise<void> {
    const wanted = [...new Set(sentences)].filter((sentence) => !this.has(sentence));
    if (wanted.length === 0) return;
    this.add(Page.of(wanted.map(hashOf), await this.encoder.encode(wanted, options)));
    this.unsaved += wanted.length;
  }

  /** Many that were not asked for are those of a file that has been replaced, and are left out. */
  save(): Uint8Array[] {
    this.unsaved = 0;
    if (this.spare.size <= this.records.size / 3) return [...new Set(this.pages)].map(({ bytes }) => bytes);
    return [...this.records].flatMap(([hash, record]) => {
      const [page, start] = [this.pages[record], this.starts[record]];
      return this.spare.has(hash) ? [] : [page.bytes.subarray(start, page.endOf(start))];
    });
  }

  private add(page: Page): void {
    for (let start = 0; start < page.bytes.length; start = page.endOf(start)) {
      this.records.set(page.view.getFloat64(start), this.pages.length);
      this.pages.push(page);
      this.starts.push(start);
    }
  }

  private recordOf(hash: number): number | undefined {
    this.spare.delete(hash);
    return this.records.get(hash);
  }
}

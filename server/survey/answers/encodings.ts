import { type Act, ACTS, type EncodedWord, type Encoder, type Encoding, RUDE_KINDS } from "../../sentence/encoder";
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

/** The records share one buffer, since each buffer costs more memory than a record does. */
function packed(hashes: readonly number[], encodings: readonly Encoding[]): Uint8Array[] {
  const all = new Uint8Array(
    encodings.reduce((sum, { words, vector }) => sum + bytesOf(words.length, vector.length), 0),
  );
  const view = new DataView(all.buffer);
  let at = 0;
  return encodings.map(({ vector, tone, weight, rudeness, rudeKind, acts, words }, place) => {
    const start = at;
    view.setFloat64(at, hashes[place]);
    at += HASH_BYTES;
    const put = (...numbers: number[]) => {
      for (const number of numbers) view.setFloat32((at += 4) - 4, number);
    };
    put(
      words.length,
      vector.length,
      RUDE_KINDS.indexOf(rudeKind),
      ...tone,
      weight,
      rudeness,
      ...ACTS.map((act) => acts[act]),
    );
    for (const word of words) put(word.start, word.end, word.toned, word.barb);
    let most = Number.MIN_VALUE;
    for (let index = 0; index < vector.length; index++) most = Math.max(most, Math.abs(vector[index]));
    for (let index = 0; index < vector.length; index++) all[at++] = Math.round((127 * vector[index]) / most);
    return all.subarray(start, at);
  });
}

function unpack({ buffer, byteOffset }: Uint8Array): KeptEncoding {
  const view = new DataView(buffer, byteOffset);
  let at = HASH_BYTES;
  const next = () => view.getFloat32((at += 4) - 4);
  const [wordCount, vectorLength, rudeKind] = [next(), next(), RUDE_KINDS[next()]];
  const [tone, weight, rudeness] = [[next(), next(), next()] as const, next(), next()];
  const acts = {} as Record<Act, number>;
  for (const act of ACTS) acts[act] = next();
  const words: EncodedWord[] = [];
  while (words.length < wordCount) words.push({ start: next(), end: next(), toned: next(), barb: next() });
  return {
    vector: new Int8Array(buffer, byteOffset + at, vectorLength),
    tone,
    weight,
    rudeness,
    rudeKind,
    acts,
    words,
  };
}

/** All that the sentence model has said of a survey, packed to a fifth of its size. It holds none of the text. */
export class Encodings {
  private readonly records = new Map<number, Uint8Array>();
  /** Those that were saved and have not been asked for since. */
  private readonly spare = new Map<number, Uint8Array>();
  private unsaved = 0;

  /** `saved` is what `save` once gave. */
  constructor(
    readonly encoder: Encoder,
    saved: readonly Uint8Array[] = [],
  ) {
    for (const record of saved) this.spare.set(new DataView(record.buffer, record.byteOffset).getFloat64(0), record);
  }

  get isEmpty(): boolean {
    return this.records.size + this.spare.size === 0;
  }

  /** A few edited answers are quicker to read again than a large survey is to save. */
  get isWorthSaving(): boolean {
    return this.unsaved > this.records.size / 500;
  }

  has(sentence: string): boolean {
    return this.recordOf(hashOf(sentence)) !== undefined;
  }

  get(sentence: string): KeptEncoding | undefined {
    const record = this.recordOf(hashOf(sentence));
    return record && unpack(record);
  }

  vectorOf(hash: number): Int8Array | undefined {
    const record = this.recordOf(hash);
    if (!record) return undefined;
    const length = new DataView(record.buffer, record.byteOffset).getFloat32(HASH_BYTES + 4);
    return new Int8Array(record.buffer, record.byteOffset + record.length - length, length);
  }

  /** Runs the model on those that it has not read. */
  async fetch(sentences: Iterable<string>, signal?: AbortSignal): Promise<void> {
    const wanted = [...new Set(sentences)].filter((sentence) => !this.has(sentence));
    if (wanted.length === 0) return;
    const encodings = await this.encoder.encode(wanted, { signal });
    const hashes = wanted.map(hashOf);
    for (const [place, record] of packed(hashes, encodings).entries()) this.records.set(hashes[place], record);
    this.unsaved += wanted.length;
  }

  /** Many that were not asked for are those of a file that has been replaced, and are dropped. */
  save(): Uint8Array[] {
    this.unsaved = 0;
    if (this.spare.size > this.records.size / 2) this.spare.clear();
    return [...this.records.values(), ...this.spare.values()];
  }

  private recordOf(hash: number): Uint8Array | undefined {
    const spare = this.spare.get(hash);
    if (spare && this.spare.delete(hash)) this.records.set(hash, spare);
    return spare ?? this.records.get(hash);
  }
}

import { Decoder, Encoder as Packer } from "@msgpack/msgpack";
import { ACTS, type Encoder, type Encoding, RUDE_KINDS } from "../../sentence/encoder";
import { hashOf } from "./hash";

/** An encoding whose vector has a byte for each number, and is no longer of unit length. */
export interface KeptEncoding extends Omit<Encoding, "vector"> {
  readonly vector: Int8Array;
}

/** The sentence's hash, the vector, the sentence's numbers, and four whole numbers for each word. */
type Packed = [hash: number, vector: Uint8Array, kind: number, numbers: number[], words: number[]];

const CERTAIN = 0xffff;
const packer = new Packer();
const unpacker = new Decoder();

function pack(sentence: string, { vector, tone, weight, rudeness, rudeKind, acts, words }: Encoding): Uint8Array {
  const scale = 127 / vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);
  const bytes = new Uint8Array(vector.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = Math.round(scale * vector[at]);
  return packer.encode([
    hashOf(sentence),
    bytes,
    RUDE_KINDS.indexOf(rudeKind),
    [...tone, weight, rudeness, ...ACTS.map((act) => acts[act])],
    words.flatMap(({ start, end, toned, barb }) => [start, end, Math.round(toned * CERTAIN), Math.round(barb * CERTAIN)]),
  ] satisfies Packed);
}

function unpack(record: Uint8Array): KeptEncoding {
  const [, bytes, kind, [negative, neutral, positive, weight, rudeness, ...acts], words] = unpacker.decode(record) as Packed;
  return {
    vector: new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    tone: [negative, neutral, positive],
    weight,
    rudeness,
    rudeKind: RUDE_KINDS[kind],
    acts: Object.fromEntries(ACTS.map((act, place) => [act, acts[place]])) as Encoding["acts"],
    words: Array.from({ length: words.length / 4 }, (_, word) => {
      const [start, end, toned, barb] = words.slice(4 * word, 4 * word + 4);
      return { start, end, toned: toned / CERTAIN, barb: barb / CERTAIN };
    }),
  };
}

/** All that the sentence model has said of a survey, packed to a fifth of its size. It holds none of the text. */
export class Encodings {
  /** Some have been added since it was last saved. */
  isUnsaved = false;
  private readonly records = new Map<number, Uint8Array>();

  constructor(readonly encoder: Encoder) {}

  get isEmpty(): boolean {
    return this.records.size === 0;
  }

  has(sentence: string): boolean {
    return this.records.has(hashOf(sentence));
  }

  get(sentence: string): KeptEncoding | undefined {
    const record = this.records.get(hashOf(sentence));
    return record && unpack(record);
  }

  /** Runs the model on those that it has not read. */
  async fetch(sentences: Iterable<string>, signal?: AbortSignal): Promise<void> {
    const wanted = [...new Set(sentences)].filter((sentence) => !this.has(sentence));
    if (wanted.length === 0) return;
    const encodings = await this.encoder.encode(wanted, { signal });
    wanted.forEach((sentence, place) => this.records.set(hashOf(sentence), pack(sentence, encodings[place])));
    this.isUnsaved = true;
  }

  save(): Uint8Array[] {
    this.isUnsaved = false;
    return [...this.records.values()];
  }

  /** Takes back what `save` gave. */
  restore(records: readonly Uint8Array[]): void {
    for (const record of records) this.records.set((unpacker.decode(record) as Packed)[0], record);
  }
}

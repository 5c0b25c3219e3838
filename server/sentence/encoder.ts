import type { Span } from "../text/passage";
import type { Head } from "./head";
import type { RudeKind } from "./rude-kinds";

/** What a sentence does besides having a tone. A `general` one judges the whole, and names no subject. */
export const ACTS = ["request", "nonAnswer", "general", "danger", "contact"] as const;
export type Act = (typeof ACTS)[number];

/** A word of an encoded sentence, with offsets into that sentence. */
export interface EncodedWord extends Span {
  /** The chance that it carries tone here, if it is a polar word. */
  readonly toned: number;
  /** The chance that it is among the words that make the sentence rude. */
  readonly barb: number;
}

/** What the sentence model makes of one sentence. It depends on the text alone, so it can be cached. */
export interface Encoding {
  /** Logits for negative, neutral and positive, before the walk and the question have their say. */
  readonly tone: readonly [number, number, number];
  /** How much it counts among the sentences of its passage. Above 0. */
  readonly weight: number;
  /** The chance that it is rude, and the likeliest kind if it is. */
  readonly rudeness: number;
  readonly rudeKind: RudeKind;
  /** The chance of each. */
  readonly acts: Readonly<Record<Act, number>>;
  /** Of unit length. Sentences on the same subject have a high dot product. */
  readonly vector: Float32Array;
  readonly words: readonly EncodedWord[];
}

export interface EncodeOptions {
  /** Drops what has not been started, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Someone is waiting on it, so it goes before other work. */
  readonly urgent?: boolean;
  /** It will not be asked for again, as a half-typed sentence will not, so it is not cached. */
  readonly isFleeting?: boolean;
}

/** The sentence model, running off this thread. */
export interface Encoder {
  /** Differs between models, so it can key a cache. */
  readonly id: string;
  /** The languages that it reads. It is given no others. */
  readonly languages: readonly string[];
  /** The weights that join its output with the walk's. */
  readonly head: Head;
  /** The encoding, if it is in the bounded cache of recent ones. */
  known(sentence: string): Encoding | undefined;
  /** In order. Rejects with an `InputError` if the model is missing or damaged. */
  encode(sentences: readonly string[], options?: EncodeOptions): Promise<Encoding[]>;
}

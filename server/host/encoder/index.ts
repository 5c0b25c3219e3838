import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { LRUCache } from "lru-cache";
import type { Encoder, Encoding } from "../../sentence/encoder";
import { programPath } from "../program";
import { readHead, readManifest } from "./folder";
import { WorkerPool } from "./pool";

export interface EncoderSettings {
  /** By default, the model that ships. */
  readonly folder?: string;
  /** The most processes to run it in. By default one a core, up to four. */
  readonly workers?: number;
  /** False leaves every vector empty, which spares the work of making it. */
  readonly hasVectors?: boolean;
}

export interface OpenEncoder extends Encoder {
  /** Starts loading the model, where it is sure to be needed soon. */
  warmUp(): void;
  close(): void;
}

const CACHE_BYTES = 20_000_000;

/** The vector, and an object for each word. */
function bytesOf({ vector, words }: Encoding): number {
  return 500 + vector.byteLength + 100 * words.length;
}

/** Reads only the folder's two small files, and throws an `InputError` if it cannot. The rest loads when first needed. */
export function openEncoder(settings: EncoderSettings = {}): OpenEncoder {
  const folder = resolve(settings.folder ?? programPath("sentence-model"));
  const { sha256, languages } = readManifest(folder);
  const { hasVectors = true, workers = Math.min(4, availableParallelism()) } = settings;
  const pool = new WorkerPool({ folder, hasVectors }, workers);
  const cache = new LRUCache<string, Encoding>({ maxSize: CACHE_BYTES, sizeCalculation: bytesOf });
  return {
    id: sha256,
    languages,
    head: readHead(folder),
    known: (sentence) => cache.get(sentence),
    async encode(sentences, options = {}) {
      options.signal?.throwIfAborted();
      const found = new Map(sentences.map((sentence) => [sentence, cache.get(sentence)]));
      const wanted = [...found.keys()].filter((sentence) => !found.get(sentence));
      const encodings = wanted.length > 0 ? await pool.encode(wanted, options) : [];
      wanted.forEach((sentence, place) => {
        // Copies, since a slice of a document or a view of a worker's message would keep all of it in memory.
        const encoding = { ...encodings[place], vector: encodings[place].vector.slice() };
        found.set(sentence, encoding);
        if (!options.isFleeting) cache.set(structuredClone(sentence), encoding);
      });
      return sentences.map((sentence) => found.get(sentence) as Encoding);
    },
    warmUp: () => pool.warmUp(),
    close: () => pool.close(),
  };
}

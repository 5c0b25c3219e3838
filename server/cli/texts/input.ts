import { Readable } from "node:stream";
import type { Encoder } from "../../sentence/encoder";
import { judgePassages, type WalkedText } from "../../sentence/verdict";
import type { Analyser } from "../../text/analyser";
import type { Passage } from "../../text/passage";

/** A file, or standard input, with what judges it. */
export interface TextInput {
  readonly file: string | undefined;
  readonly name: string;
  readonly analyser: Analyser;
  readonly encoder: Encoder | undefined;
  /** The user has said that this sentence is fine. */
  readonly isExcused: (sentence: string) => boolean;
}

const PASSAGES_A_SLICE = 64;
const SLICES_AT_ONCE = 8;

/** Ends the progress line of a run that the sentence model makes long. */
export function hintAtQuick({ encoder }: TextInput): string {
  return encoder ? " (--quick is much faster)" : "";
}

/**
 * Gives the items back in order, a slice at a time, each with its passage as the sentence model decides it, if there is
 * one. The walk reads on while the model works.
 */
export function judgeInSlices<T>(
  { encoder }: TextInput,
  batches: AsyncIterable<readonly T[]> | Iterable<readonly T[]>,
  walk: (item: T) => WalkedText,
): AsyncIterable<{ readonly item: T; readonly passage: Passage }[]> {
  async function* slices() {
    for await (const batch of batches)
      for (let from = 0; from < batch.length; from += PASSAGES_A_SLICE)
        yield batch.slice(from, from + PASSAGES_A_SLICE);
  }
  async function judge(items: readonly T[]) {
    const texts = items.map(walk);
    const passages = encoder ? await judgePassages(texts, encoder) : texts.map(({ passage }) => passage);
    return items.map((item, place) => ({ item, passage: passages[place] }));
  }
  return Readable.from(slices()).map(judge, { concurrency: SLICES_AT_ONCE });
}

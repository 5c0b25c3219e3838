import type { Encoder, Encoding } from "../sentence/encoder";
import type { Pace } from "./pace";

/** An unknown word, with some passages that use it. */
export interface UsedWord {
  readonly word: string;
  readonly examples: readonly string[];
}

interface Candidate extends UsedWord {
  /** Its company suggests so. */
  readonly mayHaveTone: boolean;
}

/** What the sentence model makes of a word's passages. Each is above 0 for praise, and below for blame. */
export interface Impression {
  /** How its passages read without it, from -1 to 1. */
  readonly context: number;
  /** How far the word itself moves its passages, in logits, less the standard error. It is 0 unless the word also has that tone alone. */
  readonly effect: number;
}

/** A word alone has a tone if it reads as this far from neutral. */
const TONED_ALONE = 0.5;
const WORDS_AT_ONCE = 50;

/** The chance of praise less that of blame. */
function toneOf({ tone }: Encoding): number {
  const [negative, neutral, positive] = tone.map(Math.exp);
  return (positive - negative) / (negative + neutral + positive);
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** One for each word, in order. The passages of a word are read only if it has a tone alone, or `mayHaveTone`. */
export async function impressionsOf(words: readonly Candidate[], encoder: Encoder, pace: Pace): Promise<Impression[]> {
  const impressions: Impression[] = [];
  const encode = (texts: readonly string[]) => encoder.encode(texts, { signal: pace.signal });
  for (let from = 0; from < words.length; from += WORDS_AT_ONCE) {
    await pace.pause(`Reading the sentences of word ${from + 1} of ${words.length}`, from / words.length);
    const some = words.slice(from, from + WORDS_AT_ONCE);
    const alone = await encode(some.map(({ word }) => word));
    impressions.push(...(await Promise.all(some.map((one, place) => impressionOf(one, toneOf(alone[place]), encode)))));
  }
  return impressions;
}

async function impressionOf(
  { word, examples: passages, mayHaveTone }: Candidate,
  alone: number,
  encode: (texts: readonly string[]) => Promise<Encoding[]>,
): Promise<Impression> {
  const isToned = Math.abs(alone) >= TONED_ALONE;
  if (!isToned && !mayHaveTone) return { context: 0, effect: 0 };
  // The word is in letters and digits, so it needs no escaping.
  const pattern = new RegExp(` ?\\b${word}\\b`, "gi");
  const without = await encode(passages.map((passage) => passage.replace(pattern, "").trim() || "."));
  const context = meanOf(without.map(toneOf));
  if (!isToned) return { context, effect: 0 };

  const logitOf = ({ tone }: Encoding) => tone[2] - tone[0];
  const moves = (await encode(passages)).map((whole, place) => logitOf(whole) - logitOf(without[place]));
  const mean = meanOf(moves);
  const error = Math.sqrt(meanOf(moves.map((move) => (move - mean) ** 2)) / moves.length);
  return { context, effect: Math.sign(alone) * Math.max(0, Math.sign(alone) * mean - error) };
}

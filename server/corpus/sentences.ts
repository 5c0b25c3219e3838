import type { EncodeOptions, Encoder, Encoding } from "../sentence/encoder";
import type { Pace } from "./pace";

/** An unknown word, with some passages that use it. */
export interface UsedWord {
  readonly word: string;
  readonly examples: readonly string[];
}

/** What the sentence model makes of a word's passages. Each is above 0 for praise, and below for blame. */
export interface Impression {
  /** How its passages read without it, from -1 to 1. */
  readonly context: number;
  /** How far that is from the texts' usual tone, less where there are few passages. */
  readonly lean: number;
  /** How far the word itself moves its passages, in logits. It is 0 unless the word also has that tone alone. */
  readonly effect: number;
}

/** The most passages that are read for all the words together, which keeps large texts to about a minute. */
const BUDGET = 24_000;
const LEAST_EACH = 4;
const MOST_FOR_EFFECT = 10;
/** A word alone has a tone if it reads as this far from neutral. */
const TONED_ALONE = 0.5;
/** The usual tone, and a word's own, start from this many neutral words and passages. */
const PRIOR_WORDS = 20;
const PRIOR_PASSAGES = 3;
const WORDS_AT_ONCE = 20;

/** The chance of praise less that of blame. */
function toneOf({ tone }: Encoding): number {
  const [negative, neutral, positive] = tone.map(Math.exp);
  return (positive - negative) / (negative + neutral + positive);
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** One for each word, in order. */
export async function impressionsOf(words: readonly UsedWord[], encoder: Encoder, pace: Pace): Promise<Impression[]> {
  const each = Math.max(LEAST_EACH, Math.floor(BUDGET / words.length));
  const read: Awaited<ReturnType<typeof readWord>>[] = [];
  for (let from = 0; from < words.length; from += WORDS_AT_ONCE) {
    await pace.pause(`Reading the sentences of word ${from + 1} of ${words.length}`, from / words.length);
    const some = words.slice(from, from + WORDS_AT_ONCE);
    const options = { signal: pace.signal };
    read.push(
      ...(await Promise.all(
        some.map(({ word, examples }) => readWord(word, examples.slice(0, each), encoder, options)),
      )),
    );
  }
  const usual = read.reduce((sum, { context }) => sum + context, 0) / (read.length + PRIOR_WORDS);
  return read.map(({ context, effect, count }) => ({
    context,
    effect,
    lean: ((context - usual) * count) / (count + PRIOR_PASSAGES),
  }));
}

/** The word is in letters and digits, so it needs no escaping. */
async function readWord(word: string, passages: readonly string[], encoder: Encoder, options: EncodeOptions) {
  const pattern = new RegExp(` ?\\b${word}\\b`, "gi");
  const without = passages.map((passage) => passage.replace(pattern, "").trim() || ".");
  const [alone, ...bare] = await encoder.encode([word, ...without], options);
  const read = { context: meanOf(bare.map(toneOf)), count: passages.length, effect: 0 };
  if (Math.abs(toneOf(alone)) < TONED_ALONE) return read;

  const whole = await encoder.encode(passages.slice(0, MOST_FOR_EFFECT), options);
  const logitOf = ({ tone }: Encoding) => tone[2] - tone[0];
  const effect = meanOf(whole.map((encoding, place) => logitOf(encoding) - logitOf(bare[place])));
  return effect * toneOf(alone) > 0 ? { ...read, effect } : read;
}

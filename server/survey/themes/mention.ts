import type { Label, Polarity } from "../../walk/verdict";

/**
 * A term in one answer: its id times eight, plus four if it is a word, plus the tone around it as an index into
 * `MENTION_TONES`.
 */
export type Mention = number;
const MENTION_TONES = [undefined, "positive", "negative"] as const;

export function mentionOf(id: number, isWord: boolean, effect: number): Mention {
  return id * 8 + (isWord ? 4 : 0) + (effect > 0 ? 1 : effect < 0 ? 2 : 0);
}

export function termIdOf(mention: Mention): number {
  return mention >> 3;
}

export function isWord(mention: Mention): boolean {
  return (mention & 4) !== 0;
}

export function toneOfMention(mention: Mention): Polarity | undefined {
  return MENTION_TONES[mention & 3];
}

/**
 * The label under which a mention is counted, in an answer with the given label. A word counts only where it pulls
 * the same way as its answer, and a topic takes the tone of its own clause where the answer has both.
 */
export function countedAs(mention: Mention, answer: Label): Label | undefined {
  const tone = toneOfMention(mention);
  if (isWord(mention)) return tone === answer ? tone : undefined;
  return tone ?? answer;
}

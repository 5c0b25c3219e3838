import type { EncodedWord, Encoding } from "../sentence/encoder";
import type { Head } from "../sentence/head";
import { chanceOfRudeness } from "../sentence/rudeness";
import { overlaps } from "../sentence/spans";
import type { Proposal } from "./proposal";

/** How alike the vectors of a sentence and its rewording must be. The more words go, the less alike they can be. */
export const LEAST_LIKENESS: Readonly<Record<Proposal["kind"] | "rephrasing", number>> = {
  milder: 0.6,
  stronger: 0.6,
  barb: 0.6,
  phrase: 0.35,
  clause: 0.5,
  all: 0.4,
  rephrasing: 0.4,
  sentence: 0,
};
/** A rise in the chance of rudeness means nothing below this. */
const FAINT_RUDENESS = 0.2;

/** What a change makes must be further from rude than a sentence that is merely let pass. */
const MOST_RUDENESS = 0.24;

function oddsOfRudeness({ rudeness }: Encoding): number {
  return Math.max(rudeness, FAINT_RUDENESS) / (1 - rudeness + 1e-3);
}

export function likeness(a: Encoding, b: Encoding): number {
  return a.vector.reduce((sum, value, place) => sum + value * b.vector[place], 0);
}

/** Above 0 for praise, and below it for blame. */
function leanOf({ tone: [negative, , positive] }: Encoding): number {
  return positive - negative;
}

/** How far it is from a plain statement, in logits. */
function heatOf(encoding: Encoding): number {
  const [negative, neutral, positive] = encoding.tone;
  return Math.max(negative, positive) - neutral + Math.log(oddsOfRudeness(encoding));
}

/** Of the blame that the model lays on a rude sentence's words, a doubtful change must take on at least this much. */
const LEAST_BLAME_MET = 1 / 3;

/** Taking "of course" out of a threat may lower its score, but leaves the threat. */
export function meetsBarbs({ edits }: Proposal, { words }: Encoding): boolean {
  const blameOn = (some: readonly EncodedWord[]) => some.reduce((sum, { barb }) => sum + barb, 0);
  const changed = words.filter((word) => edits.some((edit) => overlaps(edit, word)));
  return blameOn(changed) >= LEAST_BLAME_MET * blameOn(words);
}

/** Sarcasm lies in the whole sentence: without one word, it is still praise for a fault. */
function staysSarcastic(kind: Proposal["kind"], before: Encoding, after: Encoding): boolean {
  if (before.rudeKind !== "sarcasm") return false;
  return (kind === "barb" && before.rudeness >= 0.5) || (leanOf(after) > 0 && after.rudeness > FAINT_RUDENESS);
}

/** Whether the sentence model finds that a change keeps the meaning and goes the way that it should. */
export function passes(kind: Proposal["kind"], before: Encoding, after: Encoding, head: Head): boolean {
  if (likeness(before, after) < LEAST_LIKENESS[kind]) return false;
  if (staysSarcastic(kind, before, after)) return false;
  const isWordForWord = kind === "milder" || kind === "stronger";
  if (isWordForWord && leanOf(before) * leanOf(after) < 0) return false;
  if (kind === "stronger") return Math.abs(leanOf(after)) > Math.abs(leanOf(before));
  if (Math.max(after.rudeness, chanceOfRudeness(after, head)) >= MOST_RUDENESS) return false;
  // A sentence can be as negative without its barb, since the bad news stays.
  return isWordForWord ? isMilder(before, after) : isNoRuder(before, after);
}

function isNoRuder(before: Encoding, after: Encoding): boolean {
  return after.rudeness <= Math.max(before.rudeness, FAINT_RUDENESS);
}

export function isMilder(before: Encoding, after: Encoding): boolean {
  return isNoRuder(before, after) && (heatOf(after) < heatOf(before) || after.rudeness < before.rudeness / 2);
}

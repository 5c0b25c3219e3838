import type { Label } from "../../walk/verdict";
import { type Answer, TONES } from "../answer";
import { isWord, termIdOf } from "../mention";
import type { Terms } from "../terms";

/** A value for each of `TONES`. */
export type Triple = [number, number, number];

/** Terms are hashed into this many slots. */
export const SLOTS = 2 ** 18;
/** The rest of a very long answer adds nothing that its tallies do not say. */
const MOST_MENTIONS = 150;

/** What the learner sees of an answer that has a tone. */
export interface Features {
  readonly answer: Answer;
  /** The walk's label, as a place in `TONES`. */
  readonly tone: number;
  readonly question: number;
  /** Its terms, and its pairs of successive words. */
  readonly slots: readonly number[];
}

export function featuresOf(answer: Answer, question: number, terms: Terms): Features {
  const hashes = hashesOf(terms);
  const slots: number[] = [];
  let previous = -1;
  for (let at = 0; at < Math.min(answer.mentions.length, MOST_MENTIONS); at++) {
    const id = termIdOf(answer.mentions[at]);
    slots.push(hashes[id] % SLOTS);
    if (!isWord(answer.mentions[at])) continue;
    if (previous >= 0) slots.push(mix(previous, hashes[id]) % SLOTS);
    previous = hashes[id];
  }
  return { answer, tone: TONES.indexOf(answer.label as Label), question, slots };
}

export function foldOf(text: string, folds: number): number {
  return hashOf(text) % folds;
}

const knownHashes = new WeakMap<Terms, number[]>();

/** For each term, a number that comes from its text and not, as its id does, from the order of reading. */
function hashesOf(terms: Terms): number[] {
  let hashes = knownHashes.get(terms);
  if (!hashes) knownHashes.set(terms, (hashes = []));
  while (hashes.length < terms.all.length) {
    const { kind, text } = terms.all[hashes.length];
    hashes.push(mix(hashOf(kind), hashOf(text)));
  }
  return hashes;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Combines two numbers into 30 bits, which the engine stores without boxing. */
function mix(first: number, second: number): number {
  const product = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ second, 0x85ebca6b);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

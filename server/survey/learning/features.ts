import type { Label } from "../../walk/verdict";
import { type Answer, TONES } from "../answers/answer";
import { isWord, termIdOf } from "../themes/mention";
import type { Terms } from "../themes/terms";

/** A value for each of `TONES`. */
export type Triple = [number, number, number];

/** Terms are hashed into this many slots. */
export const SLOTS = 2 ** 18;
/** The rest of a very long answer adds nothing that its tallies do not say. */
const MOST_MENTIONS = 150;
/** A word's first letters stand for its family, in any language: "wait", "waited", "waiting". */
const STEM_LENGTH = 4;
/** It pairs with an answer's first and last words. */
const EDGE = 0;

/** What the learner sees of an answer that has a tone. */
export interface Features {
  readonly answer: Answer;
  /** The walk's label, as a place in `TONES`. */
  readonly tone: number;
  readonly question: number;
  /** Its terms, its words' stems, and its pairs of successive words. */
  readonly slots: readonly number[];
}

export function featuresOf(answer: Answer, question: number, terms: Terms): Features {
  const { whole, stem } = hashesOf(terms);
  const slots: number[] = [];
  let previous = EDGE;
  for (let at = 0; at < Math.min(answer.mentions.length, MOST_MENTIONS); at++) {
    const id = termIdOf(answer.mentions[at]);
    slots.push(whole[id] % SLOTS);
    if (!isWord(answer.mentions[at])) continue;
    if (stem[id] >= 0) slots.push(stem[id] % SLOTS);
    slots.push(mix(previous, whole[id]) % SLOTS);
    previous = whole[id];
  }
  slots.push(mix(previous, EDGE) % SLOTS);
  return { answer, tone: TONES.indexOf(answer.label as Label), question, slots };
}

export function foldOf(text: string, folds: number): number {
  return hashOf(text) % folds;
}

const knownHashes = new WeakMap<Terms, { whole: number[]; stem: number[] }>();

/** For each term, numbers that come from its text and not, as its id does, from the order of reading. */
function hashesOf(terms: Terms) {
  let hashes = knownHashes.get(terms);
  if (!hashes) knownHashes.set(terms, (hashes = { whole: [], stem: [] }));
  while (hashes.whole.length < terms.count) {
    const [kind, text] = [terms.kindOf(hashes.whole.length), terms.textOf(hashes.whole.length)];
    hashes.whole.push(mix(hashOf(kind), hashOf(text)));
    hashes.stem.push(text.length < STEM_LENGTH ? -1 : hashOf(text.slice(0, STEM_LENGTH)));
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

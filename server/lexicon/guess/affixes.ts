import type { PartOfSpeech } from "../forms";
import { isAdjective, isNoun, isParticiple, leaningOf, readingAs, type GuessSource, type ListedWords } from "./parts";

const PREFIXED = /^(under|un|non|anti|dis|mis|over|super|ultra|mega|hyper|uber|extra|semi)(-?)([a-z][a-z-]{2,})$/;

/** These prefixes find fault with whatever follows, and take their tone from the word that says so. */
const FAULTS = new Map([
  ["mis", "wrongly"],
  ["over", "excessive"],
  ["under", "inadequate"],
]);

/** "Unfunny", "non-fatal", "superhelpful", "misconfigured". */
export function byPrefix(words: ListedWords, word: string): GuessSource | undefined {
  const match = PREFIXED.exec(word);
  if (!match) return undefined;
  const [, prefix, hyphen, rest] = match;
  if (rest.length < 4 && !hyphen && prefix.length < 4) return undefined;
  const base = readingAs(words, rest, isAdjective, isParticiple, ({ pos }) => prefix === "mis" && pos === "v");
  if (!base) {
    const noun = hyphen && (prefix === "non" || prefix === "anti") ? readingAs(words, rest, isNoun) : undefined;
    return noun && { reading: noun, relation: "none", pos: "a" };
  }
  const pos = isParticiple(base) ? "a" : base.pos;
  const leaning = leaningOf(base);
  const fault = FAULTS.get(prefix);
  if (fault) {
    if (leaning === "negative") return { reading: base, relation: prefix === "over" ? "same" : "none", pos };
    if (leaning === "positive") return { reading: base, relation: "opposite", pos };
    // Before a plain adjective they mostly say where: "overground".
    const [reading] = rest.length > 5 && readingAs(words, rest, ({ pos }) => pos === "v") ? words.listed(fault) : [];
    return reading && { reading, relation: "same", pos };
  }
  if (!/^(?:un|non|anti|dis)$/.test(prefix))
    return isAdjective(base) ? { reading: base, relation: "same", pos } : undefined;
  // To lack a virtue is a fault, but to lack a fault is seldom praise: "non-empty", "unmocked".
  const reverses = leaning === "positive" || (prefix === "un" && isAdjective(base) && !rest.endsWith("ed"));
  return { reading: base, relation: reverses ? "opposite" : "none", pos };
}

const SUFFIXED = /^([a-z]{3,}?)(?:-?(less|ness|ish|ful)|-(free|proof)|(ly|est|e?y))$/;

/** Each suffix, with the parts of speech that it is added to and the one that it makes. */
const SUFFIXES = new Map<string, { from: string; to: PartOfSpeech; opposite?: true }>([
  ["less", { from: "n", to: "a", opposite: true }],
  ["free", { from: "n", to: "a", opposite: true }],
  ["proof", { from: "n", to: "a", opposite: true }],
  ["ness", { from: "a", to: "n" }],
  ["ly", { from: "a", to: "r" }],
  ["est", { from: "a", to: "a" }],
  ["ish", { from: "an", to: "a" }],
  ["ful", { from: "anv", to: "a" }],
  ["y", { from: "nv", to: "a" }],
  ["ey", { from: "nv", to: "a" }],
]);

/** "Hassle-free", "awesomeness", "cringey". */
export function bySuffix(words: ListedWords, word: string): GuessSource | undefined {
  const match = SUFFIXED.exec(word);
  const suffix = match && SUFFIXES.get(match[2] ?? match[3] ?? match[4]);
  if (!suffix) return undefined;
  const stem = match[1];
  // Many names end as these do: "Bentley", "Harley", "Nicely".
  if (match[4] && (stem.length < 4 || words.rankOf(word) < Infinity)) return undefined;
  const startsWithVowel = /^(?:ish|est|e?y)$/.test(match[2] ?? match[4]);
  const stems = [stem, stem.replace(/i$/, "y"), ...(startsWithVowel ? [`${stem}e`, stem.replace(/(.)\1$/, "$1")] : [])];
  for (const spelling of new Set(stems)) {
    const reading = readingAs(
      words,
      spelling,
      ({ pos, inflection }) => inflection === "base" && (pos === null || suffix.from.includes(pos)),
    );
    // A new word in -y is a complaint ("spammy") or a term of art ("truthy"), and seldom praise.
    if (reading && /^e?y$/.test(match[4]) && leaningOf(reading) !== "negative") return undefined;
    if (reading) return { reading, relation: suffix.opposite ? "opposite" : "same", pos: suffix.to };
  }
  return undefined;
}

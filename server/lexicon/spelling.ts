import type { Language } from "../languages/registry";
import type { PartOfSpeech } from "./forms";

/** A word as a user names it: `word` or `word/pos`, with `es:` or the like before a word of one language only. */
export interface WordName {
  readonly word: string;
  readonly pos?: PartOfSpeech;
  readonly language?: Language;
}

const POS_NAMES = new Map<string, PartOfSpeech>([
  ["n", "n"],
  ["noun", "n"],
  ["v", "v"],
  ["verb", "v"],
  ["a", "a"],
  ["adj", "a"],
  ["adjective", "a"],
  ["r", "r"],
  ["adv", "r"],
  ["adverb", "r"],
]);

/** Drops what only changes how an emoji is drawn: variation selectors and skin tones. */
export function plainEmoji(spelling: string): string {
  return spelling.replace(/\ufe0e|\ufe0f|\p{Emoji_Modifier}/gu, "");
}

/** A joiner between the parts of an emoji is part of its spelling. */
const INVISIBLE = /[\u00ad\u200b\u200c\u200e\u200f\u2060]|(?<![\u2190-\u2bff\udc00-\udfff])\u200d/g;

/**
 * Whether a text is ASCII, apart from quotation marks, dashes and ellipses. Patterns over all of Unicode are slow to
 * compile and to run, and such a text needs none.
 */
export function hasOnlyAsciiLetters(text: string): boolean {
  return !/[^\0-~‘’“”–—…]/.test(text);
}

/** The spelling by which the lexicon and the grammars know a word, whether it comes from a text or a word file. */
export function normalSpelling(written: string): string {
  // Most words need no pattern over all of Unicode.
  if (!/[^!-_a-~]/.test(written)) return written.toLowerCase();
  if (!/[^!-_a-~’ ]/.test(written)) return written.toLowerCase().replaceAll("’", "'").replace(/ +/g, " ").trim();
  return plainEmoji(written)
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(INVISIBLE, "")
    .replace(/[\p{L}\p{M}\p{Nd}]+/gu, (letters) => letters.normalize("NFKC"))
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}

export function parseWordName(typed: string): WordName {
  const spelling = normalSpelling(typed);
  const [, language, named = spelling] = /^([a-z]{2,3}): ?(\p{L}.*)$/u.exec(spelling) ?? [];
  // At least two characters must go before the slash, so that "n/a" is a word.
  const [, word, suffix] = /^(.+\S) ?\/ ?([a-z]+)$/.exec(named) ?? [];
  const pos = POS_NAMES.get(suffix);
  return { word: pos ? word : named, ...(pos && { pos }), ...(language && language !== "en" && { language }) };
}

export function formatWordName({ word, pos, language }: WordName): string {
  return `${language ? `${language}:` : ""}${word}${pos ? `/${pos}` : ""}`;
}

/** The phrases among some spellings, by their first word. */
export function byFirstWord(spellings: Iterable<string>): Map<string, string[]> {
  const phrases = new Map<string, string[]>();
  for (const spelling of spellings) {
    const first = spelling.slice(0, Math.max(0, spelling.indexOf(" ")));
    if (first !== "" && !phrases.get(first)?.push(spelling)) phrases.set(first, [spelling]);
  }
  return phrases;
}

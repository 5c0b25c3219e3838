import type { Span } from "../text/passage";

export interface Replacement extends Span {
  readonly text: string;
}

const VOWEL_SOUND = /^(?:[aeiou]|h(?:onest|ono|our|eir))/i;
const CONSONANT_SOUND = /^(?:eu|ewe|once|one\b|one-|u[bfkrstv][aeiou]|unanim|uni(?![mn]|dent|llu|ron|deal))/i;
/** Only spaces, quotes and masked markup come between the article and its word. */
const ARTICLE = /(?<![\p{L}\p{N}'’.-])(an?)[ \n\t\u00A0]+["'“‘([ ]*$/iu;
const SENTENCE_START = /(?:^|[.!?:\n"“(])\s*$/;

export function articleFor(word: string): "a" | "an" {
  return VOWEL_SOUND.test(word) && !CONSONANT_SOUND.test(word) ? "an" : "a";
}

function isShouted(text: string): boolean {
  return /\p{Lu}.*\p{Lu}/su.test(text) && !/\p{Ll}/u.test(text);
}

export function inCaseOf(model: string, word: string): string {
  if (isShouted(model)) return word.toUpperCase();
  return /^\p{Lu}/u.test(model) ? word.replace(/^./u, (first) => first.toUpperCase()) : word;
}

/** The edits that put an English `word` in place of `span`: in the same case, with "a" or "an" before it kept right. */
export function replaceWord(text: string, span: Span, word: string): Replacement[] {
  const old = text.slice(span.start, span.end);
  const edits = [{ start: span.start, end: span.end, text: inCaseOf(old, word) }];
  const from = Math.max(0, span.start - 40);
  const found = ARTICLE.exec(text.slice(from, span.start));
  if (!found || found[1].toLowerCase() === articleFor(word)) return edits;
  const start = from + found.index;
  const article = found[1];
  // The "A" of "plan A" is a name.
  if (article === "A" && !/^\p{Lu}/u.test(old) && !SENTENCE_START.test(text.slice(0, start))) return edits;
  const model = article === "A" && isShouted(old) ? old : article;
  return [{ start, end: start + article.length, text: inCaseOf(model, articleFor(word)) }, ...edits];
}

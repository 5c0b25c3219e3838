import { overlaps } from "../sentence/spans";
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

function inCaseOf(model: string, word: string): string {
  if (isShouted(model)) return word.toUpperCase();
  return /^\p{Lu}/u.test(model) ? word.replace(/^./u, (first) => first.toUpperCase()) : word;
}

/** The edit, if one is needed, that keeps "a" or "an" right when the text at `start` comes to begin with `word`. */
function mendArticle(text: string, start: number, word: string, old: string): Replacement[] {
  const from = Math.max(0, start - 40);
  const found = ARTICLE.exec(text.slice(from, start));
  if (!found || found[1].toLowerCase() === articleFor(word)) return [];
  const at = from + found.index;
  const article = found[1];
  // The "A" of "plan A" is a name.
  if (article === "A" && !/^\p{Lu}/u.test(old) && !SENTENCE_START.test(text.slice(0, at))) return [];
  const model = article === "A" && isShouted(old) ? old : article;
  return [{ start: at, end: at + article.length, text: inCaseOf(model, articleFor(word)) }];
}

/** The edits that put English `words` in place of `span`: in the same case, with "a" or "an" before them kept right. */
export function replaceWords(text: string, { start, end }: Span, words: string): Replacement[] {
  const old = text.slice(start, end);
  // The capitals of "I" and "WTF" say nothing of their place, and are no shout.
  const byPlace = SENTENCE_START.test(text.slice(0, start)) ? old[0] : "";
  const model = /^(?:I|WTF|RTFM)\b/.test(old) && (old.length <= 4 || !isShouted(old)) ? byPlace : old;
  return [...mendArticle(text, start, words, old), { start, end, text: inCaseOf(model, words) }];
}

const PAUSE_BEFORE = /\s*(?:[,;:—–]|\s--?\s)?\s*$/;
const PAUSE_AFTER = /^\s*(?:[,;:—–]|--?\s)?\s*/;
/** A comma between these and their neighbour came only with the aside. */
const OPEN_BEFORE =
  /(?:\b(?:and|but|n?or|so|that|which|because|is|are|was|were|have|has|had|will|would|could|please|possibly|perhaps|maybe|just|I|you|we|they)|['’](?:s|re|ve))$/i;
const OPEN_AFTER = /^(?:is|are|was|were|has|have|had)\b(?!\s+(?:you|it|this|that|there|we|they)\b)/i;

const PAST_AFTER = /^(?:[a-z]{2,}[^e\W]ed|left|took|made|wrote|went|sent|forgot|chose)\b/;
/** An aside between these stood between a subject and its verb. */
const SUBJECT_BEFORE = /^(?:the|this|that|these|those|your|his|her|their|our|my)(?:\s+[\w'’-]+){1,2}$/i;
const CLAUSE_AFTER = /^(?:I|you|we|it|he|she|they|the|and|but|so|or|which|because|please)\b/i;

/** The edits that take `span` out of a sentence, and mend its commas, its capital and its article. */
export function removeWords(sentence: string, span: Span): Replacement[] {
  const [before, after] = [sentence.slice(0, span.start), sentence.slice(span.end)];
  const start = before.search(PAUSE_BEFORE);
  const isFirst = !/[\p{L}\p{N}\uFFFC]/u.test(before);
  const end =
    span.end + ((isFirst ? /^(?:,\s+(?:but|and)\b)?[\s,;:—–.!?…-]*/ : PAUSE_AFTER).exec(after)?.[0].length ?? 0);
  const rest = sentence.slice(end);
  const old = sentence.slice(span.start, span.end);
  if (before.endsWith("(") && rest.startsWith(")")) return [{ start: before.search(/\s*\($/), end: end + 1, text: "" }];
  if (/^[.!?…)"”]*$/.test(rest) || (!isFirst && /^[.!?…]/.test(rest))) return [{ start, end, text: "" }];
  if (isFirst) {
    const isCapitalised = /^\p{Lu}/u.test(old) && /^\p{Ll}+(?![\p{L}\p{N}_(]|\.\w)/u.test(rest);
    return [{ start: span.start, end: end + Number(isCapitalised), text: isCapitalised ? rest[0].toUpperCase() : "" }];
  }
  const isBetweenCommas = before.slice(start).includes(",") && sentence.slice(span.end, end).includes(",");
  const lead = before.slice(0, start);
  const isBeforeVerb =
    OPEN_AFTER.test(rest) || PAST_AFTER.test(rest) || (SUBJECT_BEFORE.test(lead) && !CLAUSE_AFTER.test(rest));
  if (isBetweenCommas && (OPEN_BEFORE.test(lead) || isBeforeVerb)) return [{ start, end, text: " " }];
  // The pause after it belongs to the clause, unless the clause has only just begun.
  const keepsPause = /\S/.test(sentence.slice(span.end, end)) && !OPEN_BEFORE.test(before.trimEnd());
  if (keepsPause && !/[;:—–-]/.test(before.slice(start))) return [{ start, end: span.end, text: "" }];
  return [...mendArticle(sentence, span.start, rest, old), { start: span.start, end, text: "" }];
}

/** The edit, if one is needed, that makes a sentence a question or a statement. */
export function endWith(sentence: string, sign: string): Replacement[] {
  const start = sentence.search(/[.!?]*$/);
  const isRight = sentence.slice(start) === sign || (sign === "." && start === sentence.length);
  return isRight ? [] : [{ start, end: sentence.length, text: sign }];
}

/** Edits that were made apart, as one set. Undefined where they clash. */
export function joinEdits(edits: readonly Replacement[]): Replacement[] | undefined {
  const joined = edits.toSorted((a, b) => a.start - b.start);
  const [first, second] = joined;
  // A removal at the start takes in the next letter, to make it a capital. New words there get the capital instead.
  if (joined.length > 1 && second.text && /^\p{Lu}$/u.test(first.text) && first.end === second.start + 1)
    joined.splice(
      0,
      2,
      { start: first.start, end: second.start, text: "" },
      { ...second, text: inCaseOf(first.text, second.text) },
    );
  return joined.some((edit, place) => place > 0 && overlaps(joined[place - 1], edit)) ? undefined : joined;
}

/** `edits` do not overlap. */
export function applyEdits(text: string, edits: readonly Replacement[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, { start, end, text: words }) => edited.slice(0, start) + words + edited.slice(end), text);
}

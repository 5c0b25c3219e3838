/** Stands for a thing that has a place in the sentence but no tone, such as inline code. */
export const THING = "\uFFFC";
/** The scanner skips it inside a word. */
export const JOINER = "\u2060";

/** A rule replaces what it matches with text of the same length. It is tried only on text that holds its `sign`. */
export interface MaskRule {
  readonly sign: string;
  /** It must not scan past the next place where it could start again, or it would be quadratic. */
  readonly pattern: RegExp;
  readonly mask: (match: string, ...groups: string[]) => string;
}

export const blank = (text: string): string => " ".repeat(text.length);
export const thing = (text: string): string => THING.padEnd(text.length);
/** For a pattern whose first group is what comes before the words to keep, and whose second is those words. */
export const unwrap = (match: string, opener: string, inner: string): string =>
  (blank(opener) + inner).padEnd(match.length);

const LETTER = /[\p{L}\p{M}]/u;

/** What `source` stands for, such as "é" for "&eacute;", at its length. A word that it is part of stays whole. */
export function spelt(source: string, meaning: string, before = "", after = ""): string {
  if (meaning.length > source.length) return blank(source);
  const isInWord = LETTER.test(before) && LETTER.test(/^['’]?$/.test(meaning) ? after : meaning);
  if (!isInWord) return LETTER.test(meaning) ? meaning.padStart(source.length) : meaning.padEnd(source.length);
  return LETTER.test(meaning) ? meaning.padStart(source.length, JOINER) : meaning.padEnd(source.length, JOINER);
}

export function applying(rules: readonly MaskRule[]): (text: string) => string {
  return (source) =>
    rules.reduce((text, { sign, pattern, mask }) => (text.includes(sign) ? text.replace(pattern, mask) : text), source);
}

/** Words between a pair of signs, as in *this*. */
export function emphasis(sign: "*" | "_" | "#"): MaskRule {
  const pattern = String.raw`(?<![\w\\${sign}])([${sign}]{1,3})([^\s${sign}](?:[^${sign}]*[^\s${sign}])?)\1(?![\w${sign}])`;
  return { sign, pattern: new RegExp(pattern, "g"), mask: unwrap };
}

export const CODE_SPAN: MaskRule = { sign: "`", pattern: /(?<![`\\])(`+)(?!`)[^]*?(?<!`)\1(?!`)/g, mask: thing };
export const TEMPLATE_TAG: MaskRule = { sign: "{", pattern: /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g, mask: thing };
export const ADDRESSES: readonly MaskRule[] = [
  { sign: "://", pattern: /\b[a-z][a-z+]{1,15}:\/\/[^\s<>]*[^\s<>.,;:!?)\]'"*_]/gi, mask: thing },
  { sign: "www.", pattern: /\bwww\.[^\s<>]*[^\s<>.,;:!?)\]'"*_]/g, mask: thing },
  { sign: "@", pattern: /(?<![\w.+-])(?:mailto:)?[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, mask: thing },
];
const COMMENT: MaskRule = { sign: "<!--", pattern: /<!--(?:(?!<!--)[^])*?-->/g, mask: blank };

export const maskCode = applying([CODE_SPAN]);
export const maskAddresses = applying(ADDRESSES);
export const maskPlain = applying([CODE_SPAN, COMMENT, ...ADDRESSES, emphasis("_")]);

/** Stands for a thing that has a place in the sentence but no tone, such as inline code. */
const THING = "\uFFFC";
/** The scanner skips it inside a word. */
const JOINER = "\u2060";

/** A rule replaces what it matches with text of the same length. It is tried only on text that holds its `sign`. */
interface Rule {
  readonly sign: string;
  readonly pattern: RegExp;
  readonly mask: (match: string, ...groups: string[]) => string;
}

export const blank = (text: string): string => " ".repeat(text.length);
const thing = (text: string) => THING.padEnd(text.length);
const unwrap = (match: string, opener: string, inner: string) => (blank(opener) + inner).padEnd(match.length);
const join = (text: string) => JOINER.repeat(text.length);

// No pattern scans past the next place where it could start again, so none is quadratic.
const TARGET = String.raw`(?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])`;
const CODE: Rule = { sign: "`", pattern: /(?<![`\\])(`+)(?!`)[^]*?(?<!`)\1(?!`)/g, mask: thing };
const COMMENT: Rule = { sign: "<!--", pattern: /<!--(?:(?!<!--)[^])*?-->/g, mask: blank };
const ADDRESSES: Rule[] = [
  { sign: "://", pattern: /\b[a-z][a-z+]{1,15}:\/\/[^\s<>]*[^\s<>.,;:!?)\]'"*_]/gi, mask: thing },
  { sign: "www.", pattern: /\bwww\.[^\s<>]*[^\s<>.,;:!?)\]'"*_]/g, mask: thing },
  { sign: "@", pattern: /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, mask: thing },
];
const EMPHASIS: Rule[] = [
  {
    sign: "*",
    pattern: /(?<=\p{L})(\*\*?)(\p{L}+)\1(?=\p{L})/gu,
    mask: (_, stars, inner) => join(stars) + inner + join(stars),
  },
  { sign: "*", pattern: /(?<![\w*\\])(\*{1,3})([^\s*](?:[^*]*[^\s*])?)\1(?!\*)/g, mask: unwrap },
  { sign: "_", pattern: /(?<![\w\\])(_{1,3})([^\s_](?:[^_]*[^\s_])?)\1(?!\w)/g, mask: unwrap },
];

const PLAIN: Rule[] = [CODE, COMMENT, ...ADDRESSES, EMPHASIS[2]];
const MARKDOWN: Rule[] = [
  CODE,
  COMMENT,
  { sign: "</", pattern: /<(code|kbd|samp|tt|pre|script|style)\b(?:(?!<\1\b)[^])*?<\/\1>/gi, mask: thing },
  { sign: "$$", pattern: /\$\$[^$]+\$\$/g, mask: thing },
  { sign: "{", pattern: /\{\{[^{}]*\}\}|\{%[^{}]*%\}|\{#[\w-]+\}/g, mask: thing },
  { sign: "]:", pattern: /^ *\[(?!\^)[^[\]\n]+\]: *\S+(?: +["'(].*)? *$/gm, mask: blank },
  { sign: "[", pattern: /^\[[ xX]\](?= )|\[\^[^[\]\s]+\]:?|\[![A-Z]+\]/g, mask: blank },
  { sign: "![", pattern: new RegExp(String.raw`!\[[^[\]]*\]${TARGET}`, "g"), mask: thing },
  { sign: "]", pattern: new RegExp(String.raw`(\[)([^[\]]*)\]${TARGET}`, "g"), mask: unwrap },
  ...ADDRESSES,
  { sign: "<", pattern: /<\/?[a-z][\w:-]*(?:\s[^<>]*)?\/?>/gi, mask: blank },
  { sign: "&", pattern: /&(?:apos|rsquo|#0?39|#x27|#8217);/g, mask: (entity) => "'".padEnd(entity.length, JOINER) },
  { sign: "&", pattern: /&(?:#x?[\da-f]+|[a-z]\w+);/gi, mask: blank },
  // Twice, for one emphasis inside another.
  ...EMPHASIS,
  ...EMPHASIS,
  { sign: "~~", pattern: /(~~)([^~]+)~~/g, mask: unwrap },
  { sign: "\\", pattern: /(?<=\p{L})\\(?=['_-])/gu, mask: join },
  { sign: "\\", pattern: /(?<![:=])\\(?=[!-/:-@[-`{-~\n])/g, mask: blank },
];

function applying(rules: readonly Rule[]): (text: string) => string {
  return (source) =>
    rules.reduce((text, { sign, pattern, mask }) => (text.includes(sign) ? text.replace(pattern, mask) : text), source);
}

export const maskCode = applying([CODE]);
export const maskPlain = applying(PLAIN);
export const maskMarkdown = applying(MARKDOWN);

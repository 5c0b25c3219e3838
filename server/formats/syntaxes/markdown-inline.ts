import { type InlineParser, type MarkdownExtension, parser as commonMark, Strikethrough } from "@lezer/markdown";
import { decodeHTML } from "entities/decode";
import { maskAddresses, spelt, TEMPLATE_TAG, thing } from "../mask";

/** The parser is quadratic in the signs of a paragraph, so one with more than this is parsed in pieces of this length. */
const MOST_SIGNS = 1000;
const SIGNS = /[\\&`<*_[\]~${]/g;

/** Adds a node for what `pattern` matches at `sign`: a "Thing" has a place in the sentence, and "Markup" has none. */
function matching(name: string, node: "Thing" | "Markup", sign: string, pattern: RegExp): InlineParser {
  const sticky = new RegExp(pattern.source, "iy");
  return {
    name,
    ...(sign === "]" ? { after: "LinkEnd" } : { before: "Escape" }),
    parse(context, next, start) {
      if (next !== sign.charCodeAt(0)) return -1;
      sticky.lastIndex = start - context.offset;
      if (!sticky.test(context.text)) return -1;
      return context.addElement(context.elt(node, start, context.offset + sticky.lastIndex));
    },
  };
}

/** What GitHub, Pandoc and site generators add to CommonMark. */
const COMMON_EXTENSIONS = [
  matching("CodeElement", "Thing", "<", /<(code|kbd|samp|tt|var|pre|script|style)\b(?:(?!<\1\b)[^])*?<\/\1>/),
  matching("Math", "Thing", "$", /\$\$[^$]+\$\$|\$(?![\s$])[^$]*[^\s$\\]\$(?!\d)/),
  matching("TexMath", "Thing", "\\", /\\\((?=[^()]*[\\^_=][^)])[^]{1,300}?\\\)/),
  matching("Liquid", "Thing", "{", /\{%-? *(highlight|comment)\b(?:(?!\{%)[^])*\{%-? *end\1 *-?%\}/),
  matching("Template", "Thing", "{", TEMPLATE_TAG.pattern),
  matching("Attributes", "Markup", "{", /\{:? ?[#.][\w-][^{}\n]*\}/),
  matching(
    "Label",
    "Markup",
    "[",
    /(?<![^])\[[ x]\](?= )|\[\^[^[\]\s]+\]:?|\[![a-z]+\]|\[-?@[^[\]]+\]|(?<=\])\[[^[\]]*\](?!\()/,
  ),
  // The parser takes any brackets for a link, and then will not let them stand inside one.
  matching("OuterTarget", "Markup", "]", /\](?:\([^\s()]*(?: +"[^"]*")?\)|\[[^[\]]*\])/),
];

const BLOCKS =
  "LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList OrderedList ATXHeading HTMLBlock SetextHeading";
const THINGS = new Set(["Thing", "InlineCode", "Image", "Autolink"]);
/** The words inside these are prose. */
const WRAPPERS = new Set(["Document", "Paragraph", "Emphasis", "StrongEmphasis", "Strikethrough", "Link"]);
/** These may stand inside a word, as in "un*help*ful". */
const MARKS = new Set(["EmphasisMark", "StrikethroughMark"]);

function maskOf(name: string, source: string, before: string, after: string): string {
  if (THINGS.has(name)) return thing(source);
  if (name === "HTMLTag" && /^<\/?q[\s>]/i.test(source)) return '"'.padEnd(source.length);
  if (name === "Entity") return spelt(source, decodeHTML(source).replace(source, ""), before, after);
  // ":\)" is a face, and a backslash that is dropped would change it.
  if (name === "Escape")
    return /[:=]/.test(before) ? source : spelt("\\", "", before, /['_-]/.test(source) ? after : "") + source[1];
  return MARKS.has(name) ? spelt(source, "", before, after) : source.replace(/[^\n]/g, " ");
}

/** Masks what Lezer's inline parser finds in a paragraph, and bare addresses. */
export function inlineMask(extension: MarkdownExtension = []): (text: string) => string {
  const parser = commonMark.configure([
    { defineNodes: ["Thing", "Markup"], remove: BLOCKS.split(" "), parseInline: COMMON_EXTENSIONS },
    Strikethrough,
    extension,
  ]);
  function mask(text: string): string {
    let masked = "";
    // A blank line, as in a JSX tag, would end the paragraph.
    parser.parse(text.replace(/\n(?=[ \t]*\n)/g, " ")).iterate({
      enter({ name, from, to }) {
        if (WRAPPERS.has(name)) return true;
        if (from >= masked.length)
          masked +=
            text.slice(masked.length, from) +
            maskOf(name, text.slice(from, to), text.charAt(from - 1), text.charAt(to));
        return false;
      },
    });
    return masked + text.slice(masked.length);
  }
  const pieces = new RegExp(`[^]{1,${MOST_SIGNS}}`, "g");
  return (text) => {
    const signs = text.match(SIGNS)?.length ?? 0;
    return maskAddresses(signs === 0 ? text : signs > MOST_SIGNS ? text.replace(pieces, mask) : mask(text));
  };
}

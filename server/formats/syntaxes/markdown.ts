import { type BlockParser, type MarkdownExtension, type MarkdownParser, parser as commonMark } from "@lezer/markdown";
import { cellsOf, type Outline, type Stretch, type Syntax } from "../outline";
import { inlineMask } from "./markdown-inline";

/** Lists and quotations nested deeper than this are read as plain lines. The parser is quadratic in the depth. */
const DEEPEST = 64;

const tooDeep: BlockParser = {
  name: "TooDeep",
  before: "Blockquote",
  parse(context, line) {
    if (context.depth < DEEPEST) return false;
    context.addElement(context.elt("Paragraph", context.lineStart + line.pos, context.lineStart + line.text.length));
    context.nextLine();
    return true;
  },
};

/** A paragraph or table with no end in sight is ended at a line that can begin one, so that edits stay local. */
const LONG_PARAGRAPH = 4000;

const tooLong: BlockParser = {
  name: "TooLong",
  endLeaf: (context, line, { content }) => {
    if (content.length <= LONG_PARAGRAPH) return false;
    // What may be a link's definition is scanned again at each line.
    if (content.startsWith("[")) return context.depth > 1 || /^\S/.test(line.text);
    return context.depth === 1 && (content.length > 2 * LONG_PARAGRAPH ? /^[\p{L}|]/u : /^[\p{Lu}|]/u).test(line.text);
  },
};

/** How each block that is not CommonMark's opens, and how its last line ends. One with no closer is a single line. */
const FOREIGN_BLOCKS: readonly (readonly [opener: RegExp, closer?: RegExp])[] = [
  [/^\$\$ *$/, /\$\$/],
  [/^\\\[ *$/, /\\\]/],
  [/^\\begin\{(?!.*\\end\{)/, /\\end\{/],
  [/^\{%-? *(?:highlight|codeblock|comment)\b(?!.*\{%-? *end)/, /\{%-? *end(?:highlight|codeblock|comment)/],
  [/^\{\{[<%] *highlight\b(?!.*\/ *highlight)/, /\{\{[<%] *\/ *highlight/],
  [/^(?::{3,} *(?:[\w{[]|$)|(?:!!!|\?\?\?\+?) [a-z]+(?: "| *$))/],
];

function foreignBlockAt({ text, pos }: { text: string; pos: number }) {
  return /[$\\{:!?]/.test(text.charAt(pos))
    ? FOREIGN_BLOCKS.find(([opener]) => opener.test(text.slice(pos)))
    : undefined;
}

const foreignBlock: BlockParser = {
  name: "ForeignBlock",
  before: "FencedCode",
  endLeaf: (_, line) => foreignBlockAt(line) !== undefined,
  parse(context, line) {
    const found = foreignBlockAt(line);
    if (!found) return false;
    const start = context.lineStart + line.pos;
    const closer = found[1];
    while (closer && context.nextLine() && !closer.test(line.text));
    context.nextLine();
    context.addElement(context.elt("CodeBlock", start, context.prevLineEnd()));
    return true;
  },
};

const FRONT_MATTER_OPENER = /^ ?(?:--- *\n(?=[\w"' -]+:|#)|\+\+\+ *\n)/;
const FRONT_MATTER = /^ ?(?:---[^]*?\n(?:---|\.\.\.)|\+\+\+[^]*?\n\+\+\+) *\n/;
const LONGEST_FRONT_MATTER = 20_000;
const PROSE = /^(?:Paragraph|CommentBlock|HTMLBlock|(?:ATX|Setext)Heading\d)$/;
/** The line under a table's header. The parser's own tables fail where it ends in a space or a carriage return. */
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\t :|-]+$/m;
const RAW_HTML = /^<(?:script|pre|style|textarea|[?!])/i;
/** These go on past their block. Preformatted text takes in the Markdown after it, up to its closing tag. */
const UNCLOSED_TAG = /<[a-z][^<>]*(?:<[^a-z<>][^<>]*)?$/i;
const UNCLOSED_PRE = /<pre\b(?:(?!<\/?pre\b)[^])*$/i;
/** GitHub's notes and warnings are written as quotations, but are the writer's own words. */
const ALERT = /^> *\[![A-Z]+\]/;

const BEFORE_QUOTATION_TAG = /(?=<\/?blockquote[\s>])/i;

/** Follows `<blockquote>` elements, which may hold any number of Markdown's blocks. */
class HtmlQuotations {
  depth = 0;

  /** Outside a block of HTML an opening tag is more likely to be named than meant. */
  split(stretch: Stretch, isHtml: boolean): Stretch[] {
    if (stretch.kind === "comment" || (!isHtml && this.depth === 0)) return [stretch];
    let next = stretch.start;
    return stretch.text.split(BEFORE_QUOTATION_TAG).map((text) => {
      if (isHtml && /^<blockquote/i.test(text)) this.depth++;
      else if (this.depth > 0 && /^<\/blockquote/i.test(text)) this.depth--;
      next += text.length;
      return { start: next - text.length, text, kind: this.depth > 0 ? "quoted" : stretch.kind };
    });
  }
}

function outline(parser: MarkdownParser, source: string, atStart: boolean): Outline {
  const isOpened = atStart && FRONT_MATTER_OPENER.test(source);
  const skipped = isOpened ? (FRONT_MATTER.exec(`${source}\n`.slice(0, LONGEST_FRONT_MATTER))?.[0].length ?? 1) - 1 : 0;
  // Front matter that is never closed is prose, but it is one block for as far as an edit could close it.
  const unbroken = isOpened && skipped === 0 ? LONGEST_FRONT_MATTER : skipped;
  const text = skipped > 0 ? " ".repeat(skipped) + source.slice(skipped) : source;
  const breaks: number[] = [];
  const stretches: Stretch[] = [];
  const parents: string[] = [];
  const quotations = new HtmlQuotations();
  let quotedUntil = 0;
  let codeUntil = 0;
  let previous = "";

  parser.parse(text).iterate({
    enter(node) {
      const { name, from, to } = node;
      if (parents.length === 1 || (parents.length === 2 && name === "ListItem")) {
        const start = from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1;
        const standsAlone =
          name === "ListItem" || (name === "Paragraph" && previous === name) || followsBlankLine(source, start);
        const isInsideHtml = start < codeUntil || quotations.depth > 0;
        if (standsAlone && !isInsideHtml && start > (breaks.at(-1) ?? unbroken)) breaks.push(start);
        previous = name;
      }
      if (name === "Blockquote" && to > quotedUntil && !ALERT.test(text.slice(from, from + 20))) quotedUntil = to;
      const isFootnote = name === "LinkReference" && text.startsWith("[^", from);
      if (!PROSE.test(name) && !isFootnote) {
        parents.push(name);
        return true;
      }
      let own = "";
      for (let mark = node.node.firstChild; mark; mark = mark.nextSibling) {
        if (isFootnote && mark.name !== "QuoteMark") continue;
        own = (own + text.slice(from + own.length, mark.from)).padEnd(mark.to - from);
      }
      own += text.slice(from + own.length, to);
      if (from < codeUntil) own = own.slice(codeUntil - from).padStart(own.length);
      const pre = name === "HTMLBlock" && !RAW_HTML.test(own) ? own.search(UNCLOSED_PRE) : -1;
      if (pre >= 0) [own, codeUntil] = [own.slice(0, pre), endOfPre(text, to)];
      const leaf: Stretch = { start: from, text: own, kind: from < quotedUntil ? "quoted" : "own" };
      for (const stretch of stretchesOf(name, leaf))
        for (const part of quotations.split(stretch, name === "HTMLBlock")) stretches.push(part);
      return false;
    },
    leave: () => void parents.pop(),
  });
  return { breaks, stretches };
}

function endOfPre(text: string, from: number): number {
  const closer = /<\/pre\s*>/gi;
  closer.lastIndex = from;
  return closer.test(text) ? closer.lastIndex : Infinity;
}

function stretchesOf(blockName: string, leaf: Stretch): Stretch[] {
  const { start, text, kind } = leaf;
  if (blockName === "CommentBlock") {
    const end = text.includes("-->") ? text.indexOf("-->") + 3 : text.length;
    return [
      { start, text: text.slice(0, end), kind: "comment" },
      { start: start + end, text: text.slice(end), kind },
    ];
  }
  if (blockName === "HTMLBlock")
    return RAW_HTML.test(text) ? [] : [{ start, text: text.slice(0, UNCLOSED_TAG.exec(text)?.index), kind }];
  if (!text.startsWith("|") && !(text.includes("|") && TABLE_RULE.test(text))) return [leaf];
  return cellsOf(leaf, /(?<!\\)\||\n/);
}

function followsBlankLine(text: string, lineStart: number): boolean {
  let at = lineStart - 2;
  while (text[at] === " " || text[at] === "\t") at--;
  return text[at] === "\n";
}

/** A dialect of Markdown. Blocks are found first, so that each paragraph's inline markup is parsed within bounds. */
export function markdownWith(blocks: MarkdownExtension, inline: MarkdownExtension): Syntax {
  const parser = commonMark.configure([{ parseBlock: [tooDeep, tooLong, foreignBlock] }, blocks]);
  Object.assign(parser, { parseInline: () => [] });
  return { outline: (text, atStart) => outline(parser, text, atStart), mask: inlineMask(inline), mayBeEmail: true };
}

export const syntax = markdownWith([], []);

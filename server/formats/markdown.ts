import { type BlockParser, parser as commonMark } from "@lezer/markdown";
import type { Outline, Stretch } from "./block";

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
  endLeaf: (context, line, { content: { length } }) =>
    length > LONG_PARAGRAPH &&
    context.depth === 1 &&
    (length > 2 * LONG_PARAGRAPH ? /^[\p{L}|]/u : /^[\p{Lu}|]/u).test(line.text),
};

/** It finds blocks only. Inline markup is masked afterwards, by rules that also serve HTML blocks and plain text. */
const parser = Object.assign(commonMark.configure({ parseBlock: [tooDeep, tooLong], remove: ["LinkReference"] }), {
  parseInline: () => [],
});

/** Like a code fence, front matter that is never closed runs to the end. */
const FRONT_MATTER =
  /^ ?(?:--- *\n(?=[\w"' -]+:|#)[^]*?(?:\n(?:---|\.\.\.) *(?=\n|$)|$)|\+\+\+ *\n[^]*?(?:\n\+\+\+|$))/;
const PROSE = /^(?:Paragraph|CommentBlock|HTMLBlock|(?:ATX|Setext)Heading\d)$/;
/** The line under a table's header. The parser's own tables fail where it ends in a space or a carriage return. */
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\t :|-]+$/m;
const RAW_HTML = /^<(?:script|pre|style|textarea|[?!])/i;
/** GitHub's notes and warnings are written as quotations, but are the writer's own words. */
const ALERT = /^> *\[![A-Z]+\]/;

export function outlineMarkdown(source: string, atStart: boolean): Outline {
  const skipped = atStart ? (FRONT_MATTER.exec(source)?.[0].length ?? 0) : 0;
  const text = skipped > 0 ? " ".repeat(skipped) + source.slice(skipped) : source;
  const breaks: number[] = [];
  const stretches: Stretch[] = [];
  const parents: string[] = [];
  let quotedUntil = 0;
  let previous = "";

  parser.parse(text).iterate({
    enter(node) {
      const { name, from, to } = node;
      if (parents.length === 1 || (parents.length === 2 && name === "ListItem")) {
        const start = from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1;
        const standsAlone =
          name === "ListItem" || (name === "Paragraph" && previous === name) || followsBlankLine(source, start);
        if (standsAlone && start > (breaks.at(-1) ?? skipped)) breaks.push(start);
        previous = name;
      }
      if (name === "Blockquote" && to > quotedUntil && !ALERT.test(text.slice(from, from + 20))) quotedUntil = to;
      if (!PROSE.test(name)) {
        parents.push(name);
        return true;
      }
      let own = "";
      for (let mark = node.node.firstChild; mark; mark = mark.nextSibling) {
        own = (own + text.slice(from + own.length, mark.from)).padEnd(mark.to - from);
      }
      own += text.slice(from + own.length, to);
      const leaf: Stretch = { start: from, text: own, kind: from < quotedUntil ? "quoted" : "own" };
      for (const stretch of stretchesOf(name, leaf)) stretches.push(stretch);
      return false;
    },
    leave: () => void parents.pop(),
  });
  return { breaks, stretches };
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
  if (blockName === "HTMLBlock") return RAW_HTML.test(text) ? [] : [leaf];
  if (!text.startsWith("|") && !(text.includes("|") && TABLE_RULE.test(text))) return [leaf];
  let next = start;
  return text.split(/(?<!\\)\||\n/).flatMap((cell) => {
    next += cell.length + 1;
    return /[^\s:-]/.test(cell) ? { start: next - cell.length - 1, text: cell, kind } : [];
  });
}

function followsBlankLine(text: string, lineStart: number): boolean {
  let at = lineStart - 2;
  while (text[at] === " " || text[at] === "\t") at--;
  return text[at] === "\n";
}

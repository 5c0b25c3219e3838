import { type BlockParser, parser as commonMark, Table } from "@lezer/markdown";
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

/** It finds blocks only. Inline markup is masked afterwards, by rules that also serve HTML blocks and plain text. */
const parser = Object.assign(commonMark.configure([Table, { parseBlock: [tooDeep], remove: ["LinkReference"] }]), {
  parseInline: () => [],
});

/** Like a code fence, front matter that is never closed runs to the end. */
const FRONT_MATTER =
  /^ ?(?:--- *\n(?=[\w"' -]+:|#)[^]*?(?:\n(?:---|\.\.\.) *(?=\n|$)|$)|\+\+\+ *\n[^]*?(?:\n\+\+\+|$))/;
const PROSE = /^(?:Paragraph|TableCell|HTMLBlock|(?:ATX|Setext)Heading\d)$/;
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

  parser.parse(text).iterate({
    enter(node) {
      const { name, from, to } = node;
      if (parents.length === 1 || (parents.length === 2 && name === "ListItem")) {
        const start = from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1;
        if (start > (breaks.at(-1) ?? skipped) && (name === "ListItem" || followsBlankLine(source, start))) {
          breaks.push(start);
        }
      }
      if (name === "Blockquote" && to > quotedUntil && !ALERT.test(text.slice(from, from + 20))) quotedUntil = to;
      if (!PROSE.test(name) && name !== "CommentBlock") {
        parents.push(name);
        return true;
      }
      let own = "";
      for (let mark = node.node.firstChild; mark; mark = mark.nextSibling) {
        own = (own + text.slice(from + own.length, mark.from)).padEnd(mark.to - from);
      }
      own += text.slice(from + own.length, to);
      const kind = from < quotedUntil ? "quoted" : "own";
      if (name === "CommentBlock") {
        const end = own.includes("-->") ? own.indexOf("-->") + 3 : own.length;
        stretches.push({ start: from, text: own.slice(0, end), kind: "comment" });
        stretches.push({ start: from + end, text: own.slice(end), kind });
      } else if (name !== "HTMLBlock" || !RAW_HTML.test(own)) stretches.push({ start: from, text: own, kind });
      return false;
    },
    leave: () => void parents.pop(),
  });
  return { breaks, stretches };
}

function followsBlankLine(text: string, lineStart: number): boolean {
  let at = lineStart - 2;
  while (text[at] === " " || text[at] === "\t") at--;
  return text[at] === "\n";
}

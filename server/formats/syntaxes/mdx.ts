import type { BlockParser, InlineParser } from "@lezer/markdown";
import { markdownWith } from "./markdown";

const JSX = /^(?:\{|<\/?[A-Za-z>])/;
const MODULE = /^(?:import|export)\s/;
const TOKEN = /"[^"\n]*"|'[^'\n]*'|`[^`]*`|\/\*[^]*?\*\/|[{}>]/g;
/** A tag or expression that is still open after this many characters is given up. */
const LONGEST_JSX = 8000;
const DEEPEST_JSX = 24;

/** The length of the tag or expression that `text` starts with, if it ends there. */
function lengthOfJsx(text: string): number | undefined {
  const closer = text.startsWith("{") ? "}" : ">";
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth > DEEPEST_JSX) break;
    if (depth <= 0 && token === closer) return index + 1;
  }
  return undefined;
}

const isBalanced = (code: string) => lengthOfJsx(`{${code}}`) !== undefined;

/** Code may hold blank lines and what looks like Markdown, so its lines are kept together until it ends. */
const jsxBlock: BlockParser = {
  name: "JsxBlock",
  before: "FencedCode",
  endLeaf: (_, { text, pos }) => /^<\/?[A-Z][^<]*>\s*$/.test(text.slice(pos)),
  parse(context, line) {
    const start = context.lineStart + line.pos;
    let code = line.text.slice(line.pos);
    const isModule = context.depth === 1 && line.pos <= 1 && MODULE.test(code);
    if (!isModule && (!JSX.test(code) || (lengthOfJsx(code) !== undefined && !/[>}]\s*$/.test(code)))) return false;
    const isOver = () => (isModule ? line.text.trim() === "" && isBalanced(code) : lengthOfJsx(code) !== undefined);
    while (code.length < LONGEST_JSX && !isOver() && context.nextLine()) code += `\n${line.text}`;
    context.nextLine();
    context.addElement(context.elt(isModule ? "CodeBlock" : "HTMLBlock", start, context.prevLineEnd()));
    return true;
  },
};

const jsx: InlineParser = {
  name: "Jsx",
  before: "HTMLTag",
  parse(context, next, start) {
    if (next !== "<".charCodeAt(0) && next !== "{".charCodeAt(0)) return -1;
    const rest = context.slice(start, context.end);
    const length = JSX.test(rest) ? lengthOfJsx(rest) : undefined;
    if (length === undefined) return -1;
    const isValue = /^\{(?!\s*\/\*)/.test(rest) || /^<[A-Z][^]*\/>$/.test(rest.slice(0, length));
    return context.addElement(context.elt(isValue ? "Thing" : "Markup", start, start + length));
  },
};

/** Markdown with JavaScript in it, and with no code by indentation. */
export const syntax = markdownWith(
  { parseBlock: [jsxBlock], remove: ["IndentedCode", "HTMLBlock"] },
  { parseInline: [jsx] },
);

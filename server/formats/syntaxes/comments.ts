import highlighter from "highlight.js/lib/common";
import { Parser } from "htmlparser2";
import { applying, blank, maskPlain, thing } from "../mask";
import { linesOf, type Outline, type SourceLine, type Stretch, type Syntax } from "../outline";
import { outlineLines } from "./plain";

/** A longer line was written by a program, and the highlighter is slow on it. */
const MINIFIED = /^.{2000,}/gm;
const DOCSTRING = /^[rub]{0,2}(?:"""|''')/i;
const COMMENT_MARKS = /^\s*(?:\/\/[/!]*|\/\*[*!]*|\*+(?!\/)|#+'?|--(?:\[\[)?|=begin|=end|[rub]{0,2}(?:"""|'''))|(?:\*\/|"""|'''|\]\])(?=\s*$)/gi;
const FOR_A_TOOL = /^\s*(?:!|-\*-|>>>|tonewalk-|eslint|prettier-|@ts-|noqa|nolint|pylint:|type:|pragma|go:|shellcheck|rubocop:|SPDX-)/i;
const COMMENTED_CODE = /(?:[{}]|[\w)\]"'];|\w\(.*\))\s*$|^\s*(?:(?:const|let|var) )?[\w.[\]]+ [-+:]?= /;
const TAG = /^\s*(?:(?:TODO|FIXME|HACK|XXX|BUG|NOTE|WARNING)\b(?:\([^()]*\))?:?|[@\\](?:param|arg|throws|exception)\s+(?:\{[^{}]*\}\s*)?\S+|@\w+(?:\s+\{[^{}]*\})?|:\w[\w ]*:)/;

/** The highlighter gives HTML, whose text is the source's. `openLines` are the starts of lines inside a token. */
function tokensOf(code: string, language: string): { comments: SourceLine[]; openLines: Set<number> } {
  const comments: SourceLine[] = [];
  const openLines = new Set<number>();
  const open: { start: number; scope: string }[] = [];
  let at = 0;
  const parser = new Parser({
    onopentag: (_, attributes) => open.push({ start: at, scope: attributes.class }),
    ontext(text) {
      if (open.length > 0) for (const { index } of text.matchAll(/\n/g)) openLines.add(at + index + 1);
      at += text.length;
    },
    onclosetag() {
      const { start = 0, scope = "" } = open.pop() ?? {};
      const text = code.slice(start, at);
      const isDocstring =
        language === "python" && DOCSTRING.test(text) && code.slice(code.lastIndexOf("\n", start) + 1, start).trim() === "";
      const isInComment = open.some((outer) => outer.scope === "hljs-comment");
      if ((scope === "hljs-comment" && !isInComment) || (scope === "hljs-string" && isDocstring)) comments.push({ start, text });
    },
  });
  parser.end(highlighter.highlight(code, { language, ignoreIllegals: true }).value);
  return { comments, openLines };
}

function wordsOf({ start, text }: SourceLine): SourceLine {
  const words = text.replace(COMMENT_MARKS, blank);
  return { start, text: FOR_A_TOOL.test(words) || COMMENTED_CODE.test(words) ? "" : words.replace(TAG, blank) };
}

/** Comments that follow each other, with no code between them, are read together as plain text. */
function stretchesOf(comments: readonly SourceLine[], code: string): Stretch[] {
  const runs: SourceLine[][] = [];
  let end = -1;
  for (const comment of comments) {
    if (end < 0 || !/^[ \t]*\n[ \t]*$/.test(code.slice(end, comment.start))) runs.push([]);
    for (const line of linesOf(comment.text)) {
      const { start, text } = wordsOf({ start: comment.start + line.start, text: line.text });
      runs[runs.length - 1].push({ start: start + text.length - text.trimStart().length, text: text.trim() });
    }
    end = comment.start + comment.text.length;
  }
  const directives = comments.map((comment): Stretch => ({ ...comment, kind: "comment" }));
  return [...directives, ...runs.flatMap((run) => outlineLines(run).stretches)].sort((a, b) => a.start - b.start);
}

function outline(text: string, language: string): Outline {
  const code = text.replace(MINIFIED, blank);
  const { comments, openLines } = tokensOf(code, language);
  const afterGaps = [...code.matchAll(/\n[ \t]*\n(?=[ \t]*\S)/g)].map(({ 0: gap, index }) => index + gap.length);
  return { breaks: afterGaps.filter((start) => !openLines.has(start)), stretches: stretchesOf(comments, code) };
}

const maskTags = applying([
  { sign: "{@", pattern: /\{@[^{}]*\}/g, mask: thing },
  { sign: "<", pattern: /<\/?[a-z]+(?: [^<>]*=[^<>]*)?\/?>/g, mask: blank },
]);

/** The comments and docstrings of source code in one of highlight.js's languages. */
export function syntax(language: string): Syntax {
  return { outline: (text) => outline(text, language), mask: (text) => maskTags(maskPlain(text)), technical: true };
}

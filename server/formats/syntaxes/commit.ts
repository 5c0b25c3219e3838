import { blank, maskPlain } from "../mask";
import { linesOf, type Outline, type Stretch, type Syntax } from "../outline";
import { outlineLines } from "./plain";

const SCISSORS = /^(?:(\S+) -{3,} >8 -{3,}|diff --git )/m;
/** Those that Git itself picks from, and the usual choice for `core.commentString`. */
const COMMENT_SIGN = /^(?:[#;@!$%^&|:]|\/\/)(?=\s|$)/;
/** It names people, or its value is an address, a number, a commit or one word. "Note: this is bad" is prose. */
const TRAILER =
  /^(?:(?:[\w-]+-(?:by|to|with)|cc|to|from|author|reviewers?): |[\w-]+: (?:#?\d|[\da-f]{7,40}\b|\w+:\/\/)|\w+(?:-\w+)+: \S+ *$)/i;
const INDENTED_CODE = /^(?: {4}|\t)(?!\s*[-*] )/;
const COMMIT_TYPE =
  /^ ?(?:(?:build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test|[a-z]+(?=\())(?:\([^()]*\))?!?:|(?:fixup|squash|amend)!) /;

/** Git ends the file with its comments, so their sign can be told without its settings. */
function commentTest(lines: readonly string[], signOfScissors: string | undefined): (line: string) => boolean {
  const [last, ...others] = lines.filter((line) => line.trim() !== "").reverse();
  const sign = signOfScissors ?? (others.length > 0 ? COMMENT_SIGN.exec(last)?.[0] : undefined);
  // With no comments of Git's, the message came from `commit -m`, which keeps a line such as "#12 …".
  if (sign === undefined) return (line) => /^ ?#(?:\s|$)/.test(line);
  return (line) => line.replace(/^ /, "").startsWith(sign) && !/^ ?#\d/.test(line);
}

/** Leaves out Git's comments, the diff below them, trailers, code and a prefix such as "fix:". It is all one block. */
function outline(text: string): Outline {
  const scissors = SCISSORS.exec(text);
  const lines = linesOf(text.slice(0, scissors?.index));
  const isComment = commentTest(
    lines.map((line) => line.text),
    scissors?.[1],
  );
  const subject = lines.find((line) => line.text.trim() !== "" && !isComment(line.text));
  const comments = lines.filter((line) => isComment(line.text)).map((line): Stretch => ({ ...line, kind: "comment" }));
  const message = lines.map((line) => {
    const isLeftOut = isComment(line.text) || (line !== subject && (TRAILER.test(line.text) || INDENTED_CODE.test(line.text)));
    return { start: line.start, text: isLeftOut ? "" : line.text.replace(COMMIT_TYPE, blank) };
  });
  return { breaks: [], stretches: [...comments, ...outlineLines(message).stretches].sort((a, b) => a.start - b.start) };
}

export const syntax: Syntax = { outline, mask: maskPlain, technical: true };

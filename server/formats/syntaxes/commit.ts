import { blank, maskPlain } from "../mask";
import { linesOf, type Outline, type Stretch, type Syntax } from "../outline";
import { outlineLines } from "./plain";

const SCISSORS = /^(?:(\S+) -{3,} >8 -{3,}|diff --git .+\n(?:index|new file|deleted file|old mode|similarity) )/m;
/** Those that Git itself picks from, and the usual choice for `core.commentString`. */
const COMMENT_SIGN = /^(?:[#;@!$%^&|:]|\/\/)(?=\s|$)/;
/** Its value is people, an address, a number, a commit or one word. "Note: 3 tests are bad" is prose. */
const TRAILERS = [
  /^[\w-]+-(?:by|to|with): /i,
  /^(?:C[Cc]|cc|To|From|Author|Reviewers?): (?:.*@|(?!.*\b[a-z]+ [a-z]))/,
  /^[\w-]+: (?:#\d|\d[\d ,]*$|[\da-f]{7,40}\b|\w+:\/\/)/i,
  /^\w+(?:-\w+)+: \S+ *$/,
];
const INDENTED_CODE = /^(?: {4}|\t)(?!\s*[-*] )/;
const COMMIT_TYPE =
  /^ ?(?:build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test|[a-z]+(?=\())(?:\([^()]*\))?!?: /;
/** Git makes these lines of another commit's subject or a branch's name, which the writer did not choose. */
const REPEATED_SUBJECT =
  /^ ?(?:(?:Revert|Reapply) ".*" *(?:\(#\d+\) *)?$|(?:fixup|squash|amend)! |Merge (?:(?:remote-tracking )?branch(?:es)?|tag|commit) '|Merge pull request #\d+ from )/;
const REVERTED_REFERENCE = /^This reverts commit [\da-f]+ \(.*, [\d-]{10}\)\. *$/;
/** As `merge --log` lists them: a branch, and its subjects below it. */
const MERGED_SUBJECTS = /^(?:\* .*:(?: \(\d+ commits\))? *$| {2}\S)/;

/** Git ends the file with its comments, so their sign can be told without its settings. */
function commentTest(lines: readonly string[], signOfScissors: string | undefined): (line: string) => boolean {
  const [last, ...others] = lines.filter((line) => line.trim() !== "").reverse();
  const sign = signOfScissors ?? (others.length > 0 ? COMMENT_SIGN.exec(last)?.[0] : undefined);
  // With no comments of Git's, the message came from `commit -m`, which keeps a line such as "#12 …".
  if (sign === undefined) return (line) => /^ ?#(?:\s|$)/.test(line);
  return (line) => line.replace(/^ /, "").startsWith(sign) && !/^ ?#\d/.test(line);
}

function isLeftOutOfBody(line: string): boolean {
  return [...TRAILERS, INDENTED_CODE, REVERTED_REFERENCE].some((pattern) => pattern.test(line));
}

/**
 * Leaves out Git's comments, the diff below them, trailers, code, a prefix such as "fix:", and what Git repeats from
 * other commits. It is all one block.
 */
function outline(text: string): Outline {
  const scissors = SCISSORS.exec(text);
  const lines = linesOf(text.slice(0, scissors?.index));
  const isComment = commentTest(
    lines.map((line) => line.text),
    scissors?.[1],
  );
  const subject = lines.find((line) => line.text.trim() !== "" && !isComment(line.text));
  const isMerge = subject?.text.trimStart().startsWith("Merge ") === true;
  const comments = lines.filter((line) => isComment(line.text)).map((line): Stretch => ({ ...line, kind: "comment" }));
  const message = lines.map((line) => {
    const isLeftOut =
      isComment(line.text) ||
      REPEATED_SUBJECT.test(line.text) ||
      (line !== subject && (isLeftOutOfBody(line.text) || (isMerge && MERGED_SUBJECTS.test(line.text))));
    return { start: line.start, text: isLeftOut ? "" : line.text.replace(COMMIT_TYPE, blank) };
  });
  return { breaks: [], stretches: [...comments, ...outlineLines(message).stretches].sort((a, b) => a.start - b.start) };
}

export const syntax: Syntax = { outline, mask: maskPlain, technical: true };

import type { Outline, Stretch } from "./block";
import { blank } from "./mask";

const QUOTE = /^ *>[> ]*(?![:._<=])/;
const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s/;
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St))[.!?…؟।]["'”’)]?$/;
const CAPITAL = /^\s*["'“‘(]?(?!I\b)\p{Lu}/u;
/** Text that is wrapped by hand has lines between these lengths. Outside them, a line is a passage of its own. */
const WRAPPED = { shortest: 45, longest: 160 };
const MOST_LINES = 100;

const SCISSORS = /^(?:# -+ >8 -+|diff --git )/m;
const TRAILER = /^(?:[A-Z][a-z]+(?:-[A-Za-z]+)+|Fixes|Closes|Refs|Bug|Link|Cc): .*|^(?: {4}|\t)(?!\s*[-*] ).*/;
const COMMIT_TYPE = /^ ?(?:[a-z]+(?:\([^()]*\))?!?:|(?:fixup|squash|amend)!) /;

interface Line {
  readonly text: string;
  readonly kind: Stretch["kind"];
}

function readPlainLine(text: string): Line {
  return QUOTE.test(text) ? { text: text.replace(QUOTE, blank), kind: "quoted" } : { text, kind: "own" };
}

function readCommitLine(text: string): Line {
  if (text.startsWith("#")) return { text, kind: "comment" };
  return readPlainLine(text.replace(TRAILER, blank).replace(COMMIT_TYPE, blank));
}

/** Tells a paragraph that is wrapped over several lines from a list with an item or an answer on each. */
function continues(previous: Line, line: Line): boolean {
  const before = previous.text.trimEnd();
  if (previous.kind !== line.kind || before === "" || before.length > WRAPPED.longest) return false;
  if (BULLET.test(line.text)) return false;
  return !CAPITAL.test(line.text) || (before.length >= WRAPPED.shortest && !SENTENCE_END.test(before));
}

function outline(text: string, readLine: (text: string) => Line): Outline {
  const breaks: number[] = [];
  const stretches: Stretch[] = [];
  let lines: Line[] = [];
  let start = 0;
  let paragraphStart = 0;
  const endParagraph = () => {
    if (lines.length === 0) return;
    stretches.push({ start: paragraphStart, text: lines.map((line) => line.text).join("\n"), kind: lines[0].kind });
    lines = [];
  };
  for (const source of text.split("\n")) {
    const line = readLine(source);
    const isBlank = line.text.trim() === "";
    const previous = lines.at(-1);
    if (previous && (isBlank || lines.length === MOST_LINES || !continues(previous, line))) endParagraph();
    if (!isBlank) {
      if (lines.length === 0) paragraphStart = start;
      if (lines.length === 0 && start > 0) breaks.push(start);
      lines.push(line);
    }
    start += source.length + 1;
  }
  endParagraph();
  return { breaks, stretches };
}

export function outlinePlain(text: string): Outline {
  return outline(text, readPlainLine);
}

/** Leaves out Git's comments, the diff below them, trailers, indented code and a prefix such as "fix:". */
export function outlineCommit(text: string): Outline {
  return outline(text.slice(0, SCISSORS.exec(text)?.index), readCommitLine);
}

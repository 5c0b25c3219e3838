import { blank, maskPlain } from "../mask";
import { linesOf, type Outline, OutlineBuilder, type SourceLine, type Stretch, type Syntax } from "../outline";

const QUOTE = /^ *>[> ]*(?![:._<=])/;
const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s/;
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St))[.!?…؟।]["'”’)]?$/;
const CAPITAL = /^\s*["'“‘(]?(?!I\b)\p{Lu}/u;
/** Text that is wrapped by hand has lines between these lengths. Outside them, a line is a passage of its own. */
const WRAPPED = { shortest: 45, longest: 160 };
const MOST_LINES = 100;
/** A longer row of tildes underlines a heading. */
const FENCE = /^[\s>]*(`{3,}|~{3,4}(?!~))[^`~]*$/;

function readLine({ start, text }: SourceLine): Stretch {
  return QUOTE.test(text) ? { start, text: text.replace(QUOTE, blank), kind: "quoted" } : { start, text, kind: "own" };
}

/** Tells a paragraph that is wrapped over several lines from a list with an item or an answer on each. */
function continues(previous: Stretch, line: Stretch): boolean {
  const before = previous.text.trimEnd();
  if (previous.kind !== line.kind || before === "" || before.length > WRAPPED.longest) return false;
  if (BULLET.test(line.text)) return false;
  return !CAPITAL.test(line.text) || (before.length >= WRAPPED.shortest && !SENTENCE_END.test(before));
}

/** The paragraphs of lines that have no markup but ">" and fences. A fence that is never closed hides nothing. */
export function outlineLines(lines: readonly SourceLine[]): Outline {
  const outline = new OutlineBuilder();
  const unclosed = new Set<string>();
  let previous: Stretch | undefined;
  let linesInParagraph = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = readLine(lines[index]);
    const fence = FENCE.exec(line.text)?.[1];
    if (fence && !unclosed.has(fence[0])) {
      let end = index + 1;
      while (end < lines.length && !FENCE.exec(lines[end].text)?.[1].startsWith(fence)) end++;
      if (end === lines.length) unclosed.add(fence[0]);
      else index = end;
    }
    if (fence || line.text.trim() === "") previous = undefined;
    else {
      if (previous && linesInParagraph++ < MOST_LINES && continues(previous, line)) outline.add(line.start - 1, "\n", line.kind);
      else {
        // An edit anywhere below an open fence may close it.
        if (unclosed.size > 0) outline.endParagraph();
        else outline.startBlock(line.start);
        linesInParagraph = 1;
      }
      outline.add(line.start, line.text, line.kind);
      previous = line;
    }
  }
  return outline.finish();
}

export const syntax: Syntax = { outline: (text) => outlineLines(linesOf(text)), mask: maskPlain, mayBeEmail: true };

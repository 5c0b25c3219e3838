import type { CodeAction } from "vscode-languageserver";
import { alternatives, type Direction } from "../../rewording/alternatives";
import { milderIdioms } from "../../rewording/scales";
import type { Span, WordInContext } from "../../text/passage";
import { labelOf } from "../../walk/verdict";
import { type Analysis } from "../documents/analysis";
import { type Paragraph, rangeOf } from "../documents/section";
import { inCaseOf, replaceWord } from "../../rewording/replacement";
import { type FixRequest, wordToFix } from "../features/fix-request";
import { spokenText } from "../wording";

const MOST = { milder: 5, stronger: 3 };

/** Quick fixes that put a milder or a stronger word in place of an English one. */
export function rewordingFixes(request: FixRequest): CodeAction[] {
  const { analysis, paragraph } = request;
  const wordAt = ({ start }: Span) =>
    analysis.judges.analyser.wordAt(paragraph.prose.text, start, analysis.optionsFor(paragraph));
  const span = wordToFix(request, (mark) => {
    const marked = wordAt(mark);
    return marked !== undefined && othersFor(analysis, paragraph, marked, "milder").length > 0;
  });
  const word = span && wordAt(span);
  const language = word?.reading?.language ?? analysis.of(paragraph).language;
  return word && language === "en" ? rewordings(analysis, paragraph, word) : [];
}

function rewordings(analysis: Analysis, paragraph: Paragraph, word: WordInContext): CodeAction[] {
  const { document } = analysis;
  const { text } = paragraph.prose;
  const old = spokenText(text, word);
  return (["milder", "stronger"] as const).flatMap((direction) =>
    othersFor(analysis, paragraph, word, direction)
      .slice(0, MOST[direction])
      .map((other): CodeAction => {
        const edits = replaceWord(text, word, other).map((edit) => ({
          range: rangeOf(paragraph, edit),
          newText: edit.text,
        }));
        const title = `${inCaseOf("Title", direction)} than "${old}": "${inCaseOf(old, other)}"`;
        return { title, edit: { changes: { [document.uri]: edits } } };
      }),
  );
}

/** What may stand in a word's place, best first. */
function othersFor(
  analysis: Analysis,
  paragraph: Paragraph,
  word: WordInContext,
  direction: Direction,
): readonly string[] {
  const { judges } = analysis;
  const { prose } = paragraph;
  const { reading, label, effect } = word;
  if (label === "neutral") {
    // A word may be harsh and yet fall short of γ.
    if (!reading || effect || direction === "stronger" || labelOf(reading, 1) !== "negative") return [];
    let isNegated = false;
    judges.analyser.visitWords(prose.text, analysis.optionsFor(paragraph), (_word, start, _end, negated) => {
      if (start === word.start) isNegated = negated;
    });
    return isNegated ? [] : alternatives(judges.lexicon, reading, direction);
  }
  // Under a negation a milder word makes a harsher sentence: "not great" against "not decent".
  if (effect !== label) return [];
  if (reading) return alternatives(judges.lexicon, reading, direction);
  return direction === "milder" ? milderIdioms(spokenText(prose.text, word).toLowerCase()) : [];
}

import type { NegativeSentence, Paint, Position, Range } from "../../protocol/editor";
import type { Polarity } from "../../walk/verdict";
import { type Analysis, inTurns, optionsFor, shownMarks } from "../documents/analysis";
import { type Paragraph, rangeOf, startOf } from "../documents/section";
import { languageName } from "../wording";

/** The marks in some ranges. Only the paragraphs there are analysed. */
export function paint(analysis: Analysis, ranges: readonly Range[]): Paint {
  const { document, judges } = analysis;
  const spans = judges.settings.enabled ? ranges.map((range) => document.spanOf(range)) : [];
  const marks = [];
  const unsupported = [];
  for (const paragraph of new Set(spans.flatMap((span) => document.paragraphs(span)))) {
    const findings = analysis.of(paragraph);
    for (const mark of findings.marks) {
      marks.push({ range: rangeOf(paragraph, mark), effect: mark.effect, ratio: mark.ratio });
    }
    if (findings.unsupported) {
      const range = rangeOf(paragraph, { start: 0, end: paragraph.prose.text.length });
      unsupported.push({ range, language: languageName(findings.unsupported) });
    }
  }
  return { version: document.version, marks, unsupported };
}

/** How many words the document would have marked at another γ. */
export async function countMarks({ document, judges }: Analysis, gamma: number, isWanted: () => boolean) {
  const counts: Record<Polarity, number> = { positive: 0, negative: 0 };
  const count = ({ prose }: Paragraph) => {
    const { marks } = judges.analyser.analyse(prose.text, { ...optionsFor(judges, prose), gamma });
    for (const { effect } of shownMarks(marks, judges)) counts[effect]++;
  };
  return (await inTurns(document.paragraphs(), count, isWanted)) ? counts : null;
}

/** The next or previous negative sentence in the writer's own text, wrapping round at the ends. */
export function findNegative(analysis: Analysis, from: Position, backward: boolean): NegativeSentence | null {
  const sentences = analysis.document
    .paragraphs()
    .flatMap((paragraph) =>
      analysis
        .of(paragraph)
        .negativeSentences.map((span) => ({ paragraph, span, start: startOf(paragraph) + span.start })),
    );
  if (sentences.length === 0) return null;
  const offset = analysis.document.offsetAt(from);
  const found = backward
    ? sentences.findLastIndex(({ start }) => start < offset)
    : sentences.findIndex(({ start }) => start >= offset);
  const index = found >= 0 ? found : backward ? sentences.length - 1 : 0;
  const { paragraph, span } = sentences[index];
  return { range: rangeOf(paragraph, span), place: index + 1, count: sentences.length };
}

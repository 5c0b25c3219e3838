import type { Paint, Range } from "../../protocol/editor";
import type { Polarity } from "../../walk/verdict";
import type { Analysis } from "../documents/analysis";
import { shownMarks } from "../documents/appraisal";
import { type ParagraphSpan, type Paragraph, rangeOf } from "../documents/section";
import { inTurns } from "../documents/turns";
import { languageName } from "../wording";
import type { Workspace } from "../workspace/workspace";

/** The marks in some ranges. If the model has yet to read them, it does so first of all, and the client is told. */
export async function paint(workspace: Workspace, uri: string, ranges: readonly Range[]): Promise<Paint | null> {
  const judged = await workspace.documents.judged(uri);
  if (!judged) return null;
  const { analysis, reading } = judged;
  const { document, judges } = analysis;
  const inView = () =>
    (judges.settings.enabled ? ranges : []).flatMap((one) => document.excerpts(document.spanOf(one)));
  const { soon, read } = reading.catchUpWithView(analysis, inView());
  await soon;
  const excerpts = inView();
  const isFinal = excerpts.every((excerpt) => analysis.unreadIn(excerpt).length === 0);
  if (!isFinal) void read.then(() => workspace.notify("tonewalk/repaint", { uri }));
  return { version: document.version, isFinal, ...marksIn(analysis, excerpts) };
}

function marksIn(analysis: Analysis, excerpts: readonly ParagraphSpan[]): Pick<Paint, "marks" | "notes"> {
  const marks = [];
  const notes = [];
  for (const paragraph of new Set(excerpts.map((excerpt) => excerpt.paragraph))) {
    const appraisal = analysis.of(paragraph);
    for (const mark of appraisal.marks) {
      marks.push({ range: rangeOf(paragraph, mark), effect: mark.effect, ratio: mark.ratio });
    }
    const text =
      appraisal.label === "unsupported"
        ? `not scored: ${languageName(appraisal.language)}`
        : analysis.isTooLong(paragraph) && "too long for the sentence model";
    if (text) notes.push({ at: rangeOf(paragraph, { start: 0, end: paragraph.prose.text.length }).end, text });
  }
  return { marks, notes };
}

/** How many words the document would have marked at another γ. */
export async function countMarks(analysis: Analysis, gamma: number, signal: AbortSignal) {
  const counts: Record<Polarity, number> = { positive: 0, negative: 0 };
  const count = (paragraph: Paragraph) => {
    const { marks } = analysis.passageOf(paragraph, gamma);
    for (const { effect } of shownMarks(marks, analysis.judges.settings)) counts[effect]++;
  };
  await inTurns(analysis.document.paragraphs(), count, () => !signal.aborted);
  signal.throwIfAborted();
  return counts;
}

import type { FoundSentence, Position, SentenceKind } from "../../protocol/editor";
import type { Analysis } from "../documents/analysis";
import type { AppraisedSentence } from "../documents/appraisal";
import { type Paragraph, rangeOf, startOf } from "../documents/section";

export interface OwnSentence {
  readonly paragraph: Paragraph;
  readonly sentence: AppraisedSentence;
}

/** In order, without those that the writer only quotes. */
export function ownSentences(analysis: Analysis): OwnSentence[] {
  return analysis.document
    .paragraphs()
    .filter(({ prose }) => !prose.quoted)
    .flatMap((paragraph) => analysis.of(paragraph).sentences.map((sentence) => ({ paragraph, sentence })));
}

/** The next or previous sentence of a kind, wrapping round at the ends. */
export function findSentence(
  analysis: Analysis,
  { kind, from, backward }: { kind: SentenceKind; from: Position; backward: boolean },
): FoundSentence | undefined {
  const all = ownSentences(analysis).filter(({ sentence }) =>
    kind === "rude" ? sentence.rude : sentence.label === kind,
  );
  if (all.length === 0) return undefined;
  const offset = analysis.document.offsetAt(from);
  const isBefore = ({ paragraph, sentence }: OwnSentence) => startOf(paragraph) + sentence.start < offset;
  const index = (all.filter(isBefore).length + (backward ? all.length - 1 : 0)) % all.length;
  return { range: rangeOf(all[index].paragraph, all[index].sentence), place: index + 1, count: all.length };
}

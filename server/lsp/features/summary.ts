import type { ReadingState, Summary } from "../../protocol/editor";
import { toneOfDocument } from "../../sentence/document";
import type { Analysis } from "../documents/analysis";
import type { Appraisal } from "../documents/appraisal";
import { Lowest } from "../documents/lowest";
import { rangeOf } from "../documents/section";
import { languageName } from "../wording";

/** More would run together into one bar, and hide the editor's own marks. */
const MOST_IN_RULER = 100;

export function summaryOf(analysis: Analysis, reading: ReadingState): Summary {
  const { document, judges } = analysis;
  const marks = { positive: 0, negative: 0 };
  const sentences = { negative: 0, rude: 0 };
  const harshest = new Lowest(MOST_IN_RULER);
  const unsupported = new Set<string>();
  const own: Appraisal[] = [];
  let tooLong = 0;
  for (const { paragraphs } of judges.settings.enabled ? document.markedSections : []) {
    for (const paragraph of paragraphs) {
      const appraisal = analysis.of(paragraph);
      if (appraisal.label === "unsupported") unsupported.add(appraisal.language);
      if (analysis.isTooLong(paragraph)) tooLong++;
      if (paragraph.prose.quoted) continue;
      own.push(appraisal);
      for (const { effect } of appraisal.marks) marks[effect]++;
      for (const sentence of appraisal.sentences) {
        if (sentence.rude) sentences.rude++;
        if (sentence.label !== "negative") continue;
        sentences.negative++;
        harshest.offer(paragraph, sentence, sentence.score);
      }
    }
  }
  const { label, score, mixed } = toneOfDocument(own, judges.encoder?.head);
  return {
    uri: document.uri,
    version: document.version,
    gamma: judges.settings.gamma,
    reading,
    tone: { label, score, mixed },
    marks,
    negativeSentences: sentences.negative,
    rudeSentences: sentences.rude,
    ruler: harshest.inOrder().map(({ paragraph, span }) => rangeOf(paragraph, span).start),
    unsupported: [...unsupported].map(languageName),
    tooLong,
  };
}

import type { Summary } from "../../protocol/editor";
import { addTallies, NO_EVIDENCE, toneOf } from "../../text/tone";
import type { Analysis } from "../documents/analysis";
import { Lowest } from "../documents/lowest";
import { rangeOf } from "../documents/section";
import { languageName } from "../wording";

/** More would run together into one bar, and hide the editor's own marks. */
const MOST_IN_RULER = 100;

export function summaryOf(analysis: Analysis): Summary {
  const { document, judges } = analysis;
  const marks = { positive: 0, negative: 0 };
  const harshest = new Lowest(MOST_IN_RULER);
  const unsupported = new Set<string>();
  let tally = NO_EVIDENCE;
  let negativeSentences = 0;
  for (const { paragraphs } of judges.settings.enabled ? document.markedSections : []) {
    for (const paragraph of paragraphs) {
      const findings = analysis.of(paragraph);
      if (findings.unsupported) unsupported.add(findings.unsupported);
      if (paragraph.prose.quoted) continue;
      tally = addTallies(tally, findings);
      for (const { effect } of findings.marks) marks[effect]++;
      for (const sentence of findings.negativeSentences) harshest.offer(paragraph, sentence, sentence.score);
      negativeSentences += findings.negativeSentences.length;
    }
  }
  return {
    uri: document.uri,
    version: document.version,
    enabled: judges.settings.enabled,
    gamma: judges.settings.gamma,
    tone: { ...toneOf(tally), ...(unsupported.size > 0 && tally.words === 0 && { label: "unsupported" }) },
    marks,
    negativeSentences,
    ruler: harshest.inOrder().map(({ paragraph, span }) => rangeOf(paragraph, span).start),
    unsupported: [...unsupported].map(languageName),
  };
}

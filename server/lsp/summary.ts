import type { Summary } from "../protocol/editor";
import { addTallies, NO_EVIDENCE, toneOf } from "../text/tone";
import type { Analysis } from "./analysis";
import { languageName } from "./wording";

/** No overview ruler has more rows of pixels than this. */
const RULER_ROWS = 1000;

export function summaryOf(analysis: Analysis): Summary {
  const { document, reader } = analysis;
  const marks = { positive: 0, negative: 0 };
  const negativeLines: number[] = [];
  const unsupported = new Set<string>();
  const linesPerRow = Math.ceil(document.lineCount / RULER_ROWS);
  let tally = NO_EVIDENCE;
  let negativeSentences = 0;
  let nextRow = 0;
  for (const paragraph of reader.settings.enabled ? document.paragraphs() : []) {
    const { section, prose } = paragraph;
    const findings = analysis.of(paragraph);
    if (findings.unsupported) unsupported.add(findings.unsupported);
    if (prose.quoted) continue;
    tally = addTallies(tally, findings);
    for (const { effect } of findings.marks) marks[effect]++;
    negativeSentences += findings.negativeSentences.length;
    if (section.line + section.lineBreaks < nextRow) continue;
    for (const { start } of findings.negativeSentences) {
      const { line } = section.positionAt(paragraph.start + start);
      if (line < nextRow) continue;
      negativeLines.push(line);
      nextRow = line + linesPerRow;
    }
  }
  return {
    uri: document.uri,
    version: document.version,
    enabled: reader.settings.enabled,
    gamma: reader.settings.gamma,
    tone: { ...toneOf(tally), ...(unsupported.size > 0 && tally.words === 0 && { label: "unsupported" }) },
    marks,
    negativeSentences,
    negativeLines,
    unsupported: [...unsupported].map(languageName),
  };
}

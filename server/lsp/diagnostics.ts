import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import type { Mark } from "../text/passage";
import type { Analysis } from "./analysis";
import { type Paragraph, rangeOf, startOf } from "./section";
import { spokenText } from "./wording";

/** VS Code underlines a file's first 500 diagnostics, from all extensions together. */
export const MOST_DIAGNOSTICS = 200;

const SEVERITIES = {
  hint: DiagnosticSeverity.Hint,
  information: DiagnosticSeverity.Information,
  warning: DiagnosticSeverity.Warning,
};

interface Placed {
  readonly paragraph: Paragraph;
  readonly mark: Mark;
}

/** One for each of the surest marks, in the order of the text. */
export function diagnosticsOf(analysis: Analysis): Diagnostic[] {
  const { severity, enabled } = analysis.reader.settings;
  if (!enabled || severity === "off") return [];
  return surestMarks(analysis)
    .sort((a, b) => startOf(a.paragraph) + a.mark.start - startOf(b.paragraph) - b.mark.start)
    .map(({ paragraph, mark }) => ({
      range: rangeOf(paragraph, mark),
      severity: SEVERITIES[severity],
      source: "tonewalk",
      code: mark.effect,
      message: `"${spokenText(paragraph.prose.text, mark)}" is ${mark.effect}${mark.effect === mark.label ? "" : " here"} (ratio ${mark.ratio.toFixed(2)})`,
    }));
}

/** Once enough are held, a section with nothing surer is passed over unread. Ties go to the earlier mark. */
function surestMarks(analysis: Analysis): Placed[] {
  const kept: Placed[] = [];
  let bar = Infinity;
  const trim = () => {
    if (kept.length <= MOST_DIAGNOSTICS) return;
    kept.sort((a, b) => a.mark.ratio - b.mark.ratio).length = MOST_DIAGNOSTICS;
    bar = kept[MOST_DIAGNOSTICS - 1].mark.ratio;
  };
  for (const section of analysis.document.markedSections) {
    if (analysis.surestIn(section) >= bar) continue;
    for (const paragraph of section.paragraphs) {
      for (const mark of analysis.of(paragraph).marks) if (mark.ratio < bar) kept.push({ paragraph, mark });
    }
    if (kept.length >= 2 * MOST_DIAGNOSTICS) trim();
  }
  trim();
  return kept;
}

import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import type { Mark } from "../../text/passage";
import type { Analysis } from "../documents/analysis";
import { Lowest } from "../documents/lowest";
import { rangeOf } from "../documents/section";
import { spokenText } from "../wording";

/** VS Code underlines a file's first 500 diagnostics, from all extensions together. */
const MOST_DIAGNOSTICS = 200;

const SEVERITIES = {
  hint: DiagnosticSeverity.Hint,
  information: DiagnosticSeverity.Information,
  warning: DiagnosticSeverity.Warning,
};

/** One for each of the surest marks, in the order of the text. */
export function diagnosticsOf(analysis: Analysis): Diagnostic[] {
  const { severity, enabled } = analysis.judges.settings;
  if (!enabled || severity === "off") return [];
  const surest = new Lowest<Mark>(MOST_DIAGNOSTICS);
  for (const section of analysis.document.markedSections) {
    if (analysis.surestIn(section) >= surest.bar) continue;
    for (const paragraph of section.paragraphs) {
      for (const mark of analysis.of(paragraph).marks) surest.offer(paragraph, mark, mark.ratio);
    }
  }
  return surest.inOrder().map(({ paragraph, span: mark }) => ({
    range: rangeOf(paragraph, mark),
    severity: SEVERITIES[severity],
    source: "tonewalk",
    code: mark.effect,
    message: messageOf(spokenText(paragraph.prose.text, mark), mark),
  }));
}

function messageOf(word: string, { effect, label, ratio }: Mark): string {
  return `"${word}" is ${effect}${effect === label ? "" : " here"} (ratio ${ratio.toFixed(2)})`;
}

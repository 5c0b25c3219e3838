import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import { shortened } from "../../common/wording";
import { adviceFor } from "../../rewording/advice";
import { RUDE_KIND_NOTES, type Rudeness } from "../../sentence/rudeness";
import type { Mark, Span } from "../../text/passage";
import type { Analysis } from "../documents/analysis";
import { Lowest } from "../documents/lowest";
import { rangeOf } from "../documents/section";
import { isolate, spokenText } from "../wording";

/** Of words, and as many of sentences. VS Code underlines a file's first 500, from all extensions together. */
const MOST_DIAGNOSTICS = 200;

const SEVERITIES = {
  hint: DiagnosticSeverity.Hint,
  information: DiagnosticSeverity.Information,
  warning: DiagnosticSeverity.Warning,
  error: DiagnosticSeverity.Error,
};

/** The rudest sentences and then the surest marks, each in the order of the text. */
export function diagnosticsOf(analysis: Analysis): Diagnostic[] {
  const { severity, rudeSeverity, enabled } = analysis.judges.settings;
  if (!enabled || severity === "off") return [];
  const rude = rudeSeverity === "off" ? [] : ofRudeSentences(analysis, SEVERITIES[rudeSeverity]);
  return [...rude, ...ofMarks(analysis, SEVERITIES[severity])];
}

function ofRudeSentences(analysis: Analysis, severity: DiagnosticSeverity): Diagnostic[] {
  const rudest = new Lowest<Span & Rudeness>(MOST_DIAGNOSTICS);
  for (const section of analysis.document.markedSections) {
    for (const paragraph of analysis.totalsIn(section).rude > 0 ? section.paragraphs : []) {
      for (const { start, end, rude } of analysis.of(paragraph).sentences)
        if (rude) rudest.offer(paragraph, { start, end, ...rude }, -rude.chance);
    }
  }
  return rudest.inOrder().map(({ paragraph, span }) => ({
    range: rangeOf(paragraph, span),
    severity,
    source: "tonewalk",
    code: "rude",
    message: `${describeRudeness(paragraph.prose.text, span)} ${adviceFor(paragraph.prose.text.slice(span.start, span.end), span.kind)}`,
  }));
}

function ofMarks(analysis: Analysis, severity: DiagnosticSeverity): Diagnostic[] {
  const surest = new Lowest<Mark>(MOST_DIAGNOSTICS);
  for (const section of analysis.document.markedSections) {
    if (analysis.totalsIn(section).surest >= surest.bar) continue;
    for (const paragraph of section.paragraphs) {
      for (const mark of analysis.of(paragraph).marks) surest.offer(paragraph, mark, mark.ratio);
    }
  }
  return surest.inOrder().map(({ paragraph, span: mark }) => ({
    range: rangeOf(paragraph, mark),
    severity,
    source: "tonewalk",
    code: mark.effect,
    message: describeMark(spokenText(paragraph.prose.text, mark), mark),
  }));
}

/** One line on the kind, and the words that weigh most. `text` is the paragraph's. */
export function describeRudeness(text: string, { kind, words }: Rudeness): string {
  const quoted = words.map((word) => `"${isolate(shortened(spokenText(text, word), 80))}"`);
  return `${RUDE_KIND_NOTES[kind]} Weighing most: ${quoted.join(", ")}.`;
}

function describeMark(word: string, { effect, label, ratio }: Mark): string {
  return `"${word}" is ${effect}${effect === label ? "" : " here"} (ratio ${ratio.toFixed(2)})`;
}

import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver/node";
import { shortened } from "../../common/wording";
import { adviceFor } from "../../rewording/advice";
import type { Rudeness } from "../../sentence/rudeness";
import { RUDE_KIND_NOTES } from "../../sentence/rude-kinds";
import type { Mark } from "../../text/passage";
import type { Analysis } from "../documents/analysis";
import type { AppraisedSentence } from "../documents/appraisal";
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

type RudeSentence = AppraisedSentence & { readonly rude: object };

/** Finding the advice for each would take longer than all the rest of an edit. */
const rudeMessages = new WeakMap<RudeSentence, string>();

/** The rudest sentences and then the surest marks, each in the order of the text. */
export function diagnosticsOf(analysis: Analysis): Diagnostic[] {
  const { severity, rudeSeverity, enabled } = analysis.judges.settings;
  if (!enabled || severity === "off") return [];
  const rude = rudeSeverity === "off" ? [] : ofRudeSentences(analysis, SEVERITIES[rudeSeverity]);
  return [...rude, ...ofMarks(analysis, SEVERITIES[severity])];
}

function ofRudeSentences(analysis: Analysis, severity: DiagnosticSeverity): Diagnostic[] {
  const rudest = new Lowest<RudeSentence>(MOST_DIAGNOSTICS);
  for (const section of analysis.document.markedSections) {
    for (const paragraph of analysis.totalsIn(section).rude > 0 ? section.paragraphs : []) {
      for (const sentence of analysis.of(paragraph).sentences)
        if (isRude(sentence)) rudest.offer(paragraph, sentence, -sentence.rude.chance);
    }
  }
  return rudest.inOrder().map(({ paragraph, span }) => ({
    range: rangeOf(paragraph, span),
    severity,
    source: "tonewalk",
    code: "rude",
    message: messageOn(paragraph.prose.text, span),
  }));
}

function isRude(sentence: AppraisedSentence): sentence is RudeSentence {
  return sentence.rude !== undefined;
}

function messageOn(text: string, sentence: RudeSentence): string {
  const { start, end, rude } = sentence;
  const message =
    rudeMessages.get(sentence) ?? `${describeRudeness(text, rude)}\n${adviceFor(text.slice(start, end), rude.kind)}`;
  rudeMessages.set(sentence, message);
  return message;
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

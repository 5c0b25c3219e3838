import type { Hover, MarkupContent, MarkupKind, Position } from "vscode-languageserver";
import type { Explanation, Language, PartOfSpeech, PathStep } from "../../lexicon/lexicon";
import type { WordInContext } from "../../text/passage";
import { type Analysis, optionsFor } from "../documents/analysis";
import { type Paragraph, rangeOf, startOf } from "../documents/section";
import { escapeMarkdown, isolate, languageName, spokenText } from "../wording";

const PARTS_OF_SPEECH: Record<PartOfSpeech, string> = { n: "noun", v: "verb", a: "adjective", r: "adverb" };

/** The paragraph at a position, and the offset in its text. */
export function locate(
  { document }: Analysis,
  position: Position,
): { paragraph: Paragraph; offset: number } | undefined {
  const at = document.offsetAt(position);
  const paragraph = document.paragraphs({ start: at, end: at }).at(-1);
  return paragraph && { paragraph, offset: at - startOf(paragraph) };
}

export function hoverAt(analysis: Analysis, position: Position, kind: MarkupKind): Hover | null {
  const { judges } = analysis;
  const place = judges.settings.enabled && locate(analysis, position);
  if (!place) return null;
  const { paragraph, offset } = place;
  const { unsupported } = analysis.of(paragraph);
  if (unsupported) {
    const name = escapeMarkdown(languageName(unsupported));
    const value = `This paragraph seems to be in ${name}, which Tonewalk cannot read, so it is not scored. If that is wrong, set \`tonewalk.language\`.`;
    return { contents: contentOf(value, kind) };
  }
  const word = judges.analyser.wordAt(paragraph.prose.text, offset, optionsFor(judges, paragraph.prose));
  if (!word) return null;
  const explanation = word.reading && judges.lexicon.explain(word.reading);
  const text = spokenText(paragraph.prose.text, word);
  const isPhrase = text.includes(" ");
  const lines = [
    heading(word, text, isPhrase),
    explanation?.gloss && `*${escapeMarkdown(explanation.gloss.trim())}*`,
    context(word, paragraph.prose.quoted),
    why(word, explanation, isPhrase),
    word.reading && walk(word, judges.settings.gamma),
  ];
  return { contents: contentOf(lines.filter(Boolean).join("\n\n"), kind), range: rangeOf(paragraph, word) };
}

function contentOf(markdown: string, kind: MarkupKind): MarkupContent {
  return { kind, value: kind === "markdown" ? markdown : markdown.replace(/\\(.)|[*`]/g, "$1") };
}

function heading({ reading, label }: WordInContext, text: string, isPhrase: boolean): string {
  const language = reading && reading.language !== "en" ? languageName(reading.language) : "";
  const kind = reading
    ? [language, reading.pos && PARTS_OF_SPEECH[reading.pos]].filter(Boolean).join(" ")
    : isPhrase && "expression";
  return [`**${escapeMarkdown(isolate(reading?.lemma ?? text))}**`, kind, label].filter(Boolean).join(" · ");
}

function context({ label, effect, notes }: WordInContext, quoted: boolean): string {
  const counts = effect ? `counts as **${effect}**` : "does not count";
  const changes = [
    ...((effect ?? "neutral") === label ? [] : [counts]),
    ...notes.map(escapeMarkdown),
    ...(quoted && effect ? ["quoted, so not part of your own tone"] : []),
  ];
  return changes.length > 0 ? `**Here:** ${changes.join("; ")}` : "";
}

function why({ reading, label }: WordInContext, explanation: Explanation | undefined, isPhrase: boolean): string {
  if (!reading || !explanation) {
    return `**Why:** Tonewalk lists the everyday tone of this ${isPhrase ? "expression as a whole" : "word"}`;
  }
  const { path, sources } = explanation;
  const listed = sources.length > 0 ? `listed in ${escapeMarkdown(sources.join(", "))}` : "";
  const title = label === "neutral" && !reading.userLabel ? "**Nearest seed:**" : "**Why:**";
  if (path.length < 2) return listed && `${title} ${listed}`;
  const steps = path.map((step, index) => stepText(step, path[index - 1]?.language)).join(" → ");
  return `${title} ${steps}${listed && `, which is ${listed}`}`;
}

function stepText({ lemma, language, opposite }: PathStep, from: Language | undefined): string {
  const remarks = [opposite && "opposite", from !== undefined && from !== language && languageName(language)];
  const remark = remarks.filter(Boolean).join(", ");
  return escapeMarkdown(isolate(lemma) + (remark && ` (${remark})`));
}

function walk({ toPositive, toNegative, ratio }: WordInContext, gamma: number): string {
  // Enough digits that the comparison reads as true.
  const shown = ratio.toFixed(ratio.toFixed(2) === gamma.toFixed(2) ? 4 : 2);
  const steps = `${toPositive.toFixed(1)} steps to a positive seed, ${toNegative.toFixed(1)} to a negative`;
  return `**Walk:** ${steps}: ratio ${shown} ${ratio > gamma ? ">" : "≤"} γ ${gamma}`;
}

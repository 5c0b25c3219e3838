import type { Hover, HoverParams, MarkupContent, MarkupKind } from "vscode-languageserver";
import type { PartOfSpeech } from "../../lexicon/forms";
import type { Explanation, Language, PathStep } from "../../lexicon/lexicon";
import { overlaps } from "../../sentence/spans";
import type { WordInContext } from "../../text/passage";
import { labelOf } from "../../walk/verdict";
import type { Analysis } from "../documents/analysis";
import { PATIENCE_MS } from "../documents/reading";
import { type ParagraphSpan, rangeOf } from "../documents/section";
import { escapeMarkdown, isolate, languageName, spokenText } from "../wording";
import type { Workspace } from "../workspace/workspace";

const PARTS_OF_SPEECH: Record<PartOfSpeech, string> = { n: "noun", v: "verb", a: "adjective", r: "adverb" };

export async function hoverAt(
  workspace: Workspace,
  { textDocument, position }: HoverParams,
  signal: AbortSignal,
): Promise<Hover | null> {
  const analysis = (await workspace.documents.judged(textDocument.uri))?.analysis;
  if (!analysis?.judges.settings.enabled) return null;
  const excerpt = analysis.document.excerptAt(analysis.document.spanOf({ start: position, end: position }));
  if (!excerpt) return null;
  const { paragraph, span } = excerpt;
  const { label, language } = analysis.of(paragraph);
  const { hoverFormat } = workspace.client;
  if (label === "unsupported") {
    const name = escapeMarkdown(languageName(language));
    const value = `This paragraph seems to be in ${name}, which Tonewalk cannot read, so it is not scored. If that is wrong, set \`tonewalk.language\`.`;
    return { contents: contentOf(value, hoverFormat) };
  }
  const word = analysis.judges.analyser.wordAt(paragraph.prose.text, span.start, analysis.optionsFor(paragraph));
  if (!word) return null;
  // The model has a say only where the walk has made a mark.
  if (word.effect) await workspace.documents.readNow(analysis, [excerpt], signal, PATIENCE_MS);
  return { contents: contentOf(explain(word, excerpt, analysis), hoverFormat), range: rangeOf(paragraph, word) };
}

function explain(word: WordInContext, excerpt: ParagraphSpan, analysis: Analysis): string {
  const { lexicon, settings } = analysis.judges;
  const explanation = word.reading && lexicon.explain(word.reading);
  const text = spokenText(excerpt.paragraph.prose.text, word);
  const isPhrase = text.includes(" ");
  // Where a rule sets a word aside, as "kill" in "kill the process", its own label is still the walk's.
  const isSetAside = word.label === "neutral" && !word.reading?.userLabel;
  const own = { ...word, label: isSetAside ? labelOf(word, settings.gamma) : word.label };
  const lines = [
    heading(own, text, isPhrase),
    explanation?.gloss && `*${escapeMarkdown(explanation.gloss.trim())}*`,
    context(own, excerpt, analysis),
    why(own, explanation, isPhrase),
    walk(own, settings.gamma),
  ];
  return lines.filter(Boolean).join("\n\n");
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

function context(word: WordInContext, excerpt: ParagraphSpan, analysis: Analysis): string {
  const { label, effect, notes } = word;
  const { paragraph } = excerpt;
  const withdrawn = effect ? analysis.passageOf(paragraph).sentences.flatMap((one) => one.withdrawn ?? []) : [];
  if (withdrawn.some((mark) => overlaps(mark, word)))
    return "**Here:** not marked: the sentence model finds that it carries no tone in this sentence";
  const counts = effect ? `counts as **${effect}**` : "does not count";
  const changes = [
    (effect ?? "neutral") !== label && counts,
    ...notes.map(escapeMarkdown),
    effect && paragraph.prose.quoted && "quoted, so not part of your own tone",
    effect && analysis.isTooLong(paragraph) && "by the walk alone, as this passage is too long for the sentence model",
    effect && analysis.unreadIn(excerpt).length > 0 && "the sentence model has yet to read this sentence",
  ].filter(Boolean);
  return changes.length > 0 ? `**Here:** ${changes.join("; ")}` : "";
}

function why({ reading, label }: WordInContext, explanation: Explanation | undefined, isPhrase: boolean): string {
  if (!reading || !explanation) {
    return `**Why:** Tonewalk lists the everyday tone of this ${isPhrase ? "expression as a whole" : "word"}`;
  }
  const { path, sources } = explanation;
  const listed = sources.length > 0 ? `listed in ${escapeMarkdown(sources.join(", "))}` : "";
  const isNearest = label === "neutral" && !reading.userLabel;
  const title = isNearest ? "**Nearest seed:**" : "**Why:**";
  const itself = isNearest ? `${escapeMarkdown(isolate(reading.lemma))} itself, which is ` : "";
  if (path.length < 2) return listed && `${title} ${itself}${listed}`;
  const steps = path.map((step, index) => stepText(step, path[index - 1]?.language)).join(" → ");
  return `${title} ${steps}${listed && `, which is ${listed}`}`;
}

function stepText({ lemma, language, opposite }: PathStep, from: Language | undefined): string {
  const remarks = [opposite && "opposite", from !== undefined && from !== language && languageName(language)];
  const remark = remarks.filter(Boolean).join(", ");
  return escapeMarkdown(isolate(lemma) + (remark && ` (${remark})`));
}

function walk({ toPositive, toNegative, ratio, reading }: WordInContext, gamma: number): string {
  // Enough digits that the comparison reads as true.
  const shown = ratio.toFixed(ratio.toFixed(2) === gamma.toFixed(2) ? 4 : 2);
  const comparison = `ratio ${shown} ${ratio > gamma ? ">" : "≤"} γ ${gamma}`;
  if (!reading) return `**As listed:** ${comparison}`;
  const steps = `${toPositive.toFixed(1)} steps to a positive seed, ${toNegative.toFixed(1)} to a negative`;
  return `**Walk:** ${steps}: ${comparison}`;
}

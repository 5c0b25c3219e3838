import { InputError } from "../../common/input-error";
import { splitterOf } from "../../formats/prose";
import type { Classification, ClassifiedSentence, Position, SelectedText } from "../../protocol/editor";
import { toneOfDocument } from "../../sentence/document";
import { sumOfOpinions, opinionOfWalk } from "../../sentence/opinion";
import { overlaps } from "../../sentence/spans";
import type { Mark, Span } from "../../text/passage";
import { sumOfTallies, toneOf } from "../../text/tone";
import type { Judges } from "../context";
import { Analysis } from "../documents/analysis";
import type { JudgedPassage, JudgedSentence } from "../documents/appraisal";
import { ProseDocument } from "../documents/document";
import { type ParagraphSpan, rangeOf, sourceOf } from "../documents/section";
import { inTurns } from "../documents/turns";
import { isolate, languageName, spokenText } from "../wording";
import type { Workspace } from "../workspace/workspace";
import { describeRudeness } from "./diagnostics";
import { maskCode } from "./mask-code";

/** In characters: about a long novel. */
const LARGEST_SELECTION = 2_000_000;
const PARAGRAPHS_AT_ONCE = 30;
const WORDING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

/** A paragraph that a selection takes in. */
interface Selected extends ParagraphSpan {
  readonly analysis: Analysis;
  /** From the analysis's document to the user's. */
  readonly move: (position: Position) => Position;
}

/** Each paragraph is judged whole, as it is for its marks, and only then cut to what is selected. */
export async function classify(
  workspace: Workspace,
  { uri, selections }: { uri: string; selections: readonly SelectedText[] },
  signal: AbortSignal,
): Promise<Classification> {
  if (selections.reduce((sum, { text }) => sum + text.length, 0) > LARGEST_SELECTION) {
    throw new InputError("the selection is over 2 million characters. Select less, or run tonewalk text on the file");
  }
  const judges = await workspace.judgesFor(uri);
  const open = (await workspace.documents.judged(uri))?.analysis;
  const all = selections.flatMap((selection) => selectedBy(selection, open, judges));
  const onlyQuoted = all.every(({ paragraph }) => paragraph.prose.quoted);
  const own: JudgedPassage[] = [];
  const sentences: ClassifiedSentence[] = [];
  const add = (selected: Selected) => {
    const passage = clipped(selected.analysis.passageOf(selected.paragraph), selected);
    const counts = onlyQuoted || !selected.paragraph.prose.quoted;
    if (counts) own.push(passage);
    for (const row of rowsOf(passage, selected, counts ? [] : ["quoted, so left out of the total"]))
      sentences.push(row);
  };
  for (let done = 0; done < all.length; done += PARAGRAPHS_AT_ONCE) {
    if (done > 0) workspace.notify("tonewalk/classifying", { done: done / all.length });
    const some = all.slice(done, done + PARAGRAPHS_AT_ONCE);
    for (const analysis of new Set(some.map((one) => one.analysis))) {
      const excerpts = some.filter((one) => one.analysis === analysis);
      await workspace.documents.readNow(analysis, excerpts, signal);
    }
    await inTurns(some, add, () => !signal.aborted);
    signal.throwIfAborted();
  }
  const { label, score, mixed } =
    own.length === 1 && sentences.length === 1 ? sentences[0] : toneOfDocument(own, judges.encoder?.head);
  return { label, score, mixed, sentences };
}

/** The selected prose of an open document. Where there is none, as in code, its comments and strings are read. */
function selectedBy({ range, text }: SelectedText, open: Analysis | undefined, judges: Judges): Selected[] {
  const prose = open ? selectedIn(open, open.document.spanOf(range), (position) => position) : [];
  if (prose.length > 0) return prose;
  const alone = new Analysis(new ProseDocument("", "", 0, maskCode(text), splitterOf("plain")), judges);
  return selectedIn(alone, { start: 0, end: text.length }, ({ line, character }) => ({
    line: range.start.line + line,
    character: line === 0 ? range.start.character + character : character,
  }));
}

function selectedIn(analysis: Analysis, selection: Span, move: Selected["move"]): Selected[] {
  return analysis.document
    .excerpts(selection)
    .filter(({ paragraph, span }) => /[^\s\uFFFC]/.test(paragraph.prose.text.slice(span.start, span.end)))
    .map((excerpt) => ({ ...excerpt, analysis, move }));
}

function clipped(passage: JudgedPassage, { paragraph: { prose }, span }: ParagraphSpan): JudgedPassage {
  if (coversWording(span, { start: 0, end: prose.text.length }, prose.text)) return passage;
  const sentences = passage.sentences
    .filter((sentence) => overlaps(sentence, span))
    .map((sentence) => (coversWording(span, sentence, prose.text) ? sentence : partOf(sentence, span, prose.text)));
  const opinions = sentences.map((sentence) => sentence.opinion ?? opinionOfWalk(sentence));
  const opinion = passage.opinion && { opinion: sumOfOpinions(opinions) };
  return { ...passage, ...sumOfTallies(sentences), ...opinion, sentences };
}

function coversWording(span: Span, whole: Span, text: string): boolean {
  return !WORDING.test(text.slice(whole.start, span.start)) && !WORDING.test(text.slice(span.end, whole.end));
}

/** The model judges only whole sentences, so a part of one is what its marks add up to. */
function partOf(sentence: JudgedSentence, span: Span, text: string): JudgedSentence {
  const [start, end] = [Math.max(sentence.start, span.start), Math.min(sentence.end, span.end)];
  const marks = sentence.marks.filter((mark) => overlaps(mark, span));
  const weightOf = (side: string) => marks.reduce((sum, { effect, weight }) => sum + (effect === side ? weight : 0), 0);
  const words = text.slice(start, end).split(/\s+/).length;
  const tally = { positive: weightOf("positive"), negative: weightOf("negative"), words };
  const withdrawn = sentence.withdrawn?.filter((mark) => overlaps(mark, span));
  const reasons = [`part of a sentence, which as a whole is ${sentence.rude ? "rude" : sentence.label}`];
  return {
    start,
    end,
    ...tally,
    ...toneOf(tally),
    language: sentence.language,
    marks,
    withdrawn,
    usersNeutral: [],
    reasons,
  };
}

function rowsOf(passage: JudgedPassage, selected: Selected, remarks: readonly string[]): ClassifiedSentence[] {
  const { analysis, paragraph, move } = selected;
  const { text } = paragraph.prose;
  const source = (span: Span) => {
    const { start, end } = rangeOf(paragraph, span);
    return { text: sourceOf(paragraph, span), range: { start: move(start), end: move(end) } };
  };
  if (passage.label === "unsupported") {
    const reasons = [`it seems to be in ${languageName(passage.language)}, which Tonewalk cannot read`];
    return [{ ...source(selected.span), label: "unsupported", score: 0, mixed: false, reasons }];
  }
  return passage.sentences.map((sentence) => {
    const { label, score, mixed, marks, withdrawn = [], rude } = sentence;
    const reasons = [
      ...marks.map((mark) => reasonOf(mark, text)),
      ...withdrawn.map((mark) => `"${isolate(spokenText(text, mark))}" has no tone here`),
      ...sentence.reasons,
      ...(analysis.isTooLong(paragraph) ? ["its paragraph is too long for the sentence model"] : []),
      ...remarks,
    ];
    return { ...source(sentence), label, score, mixed, reasons, rudeness: rude && describeRudeness(text, rude) };
  });
}

function reasonOf(mark: Mark, text: string): string {
  const notes = mark.notes.length > 0 ? ` (${mark.notes.join("; ")})` : "";
  return `${mark.effect === "positive" ? "+" : "−"} ${isolate(spokenText(text, mark))}${notes}`;
}

import { InputError } from "../../common/input-error";
import { splitterOf } from "../../formats/prose";
import type { Classification, ClassifiedSentence, Position, Range, Selection } from "../../protocol/editor";
import type { Mark, Span } from "../../text/passage";
import { addTallies, NO_EVIDENCE, toneOf } from "../../text/tone";
import { inTurns, optionsFor } from "../documents/analysis";
import type { Judges } from "../context";
import { ProseDocument } from "../documents/document";
import { type Paragraph, startOf } from "../documents/section";
import { isolate, languageName, spokenText } from "../wording";

/** In characters: about a long novel. */
const LARGEST_SELECTION = 2_000_000;

/** The part of a paragraph that is selected. */
interface Excerpt {
  readonly text: string;
  readonly question: string | undefined;
  readonly technical: boolean | undefined;
  readonly quoted: boolean;
  source(span: Span): { text: string; range: Range };
}

export async function classify(
  judges: Judges,
  document: ProseDocument | undefined,
  selections: readonly Selection[],
): Promise<Classification> {
  if (selections.reduce((sum, { text }) => sum + text.length, 0) > LARGEST_SELECTION) {
    throw new InputError("the selection is over 2 million characters. Select less, or run tonewalk text on the file");
  }
  const excerpts = selections.flatMap((selection) => excerptsOf(selection, document));
  const onlyQuoted = excerpts.every(({ quoted }) => quoted);
  const sentences: ClassifiedSentence[] = [];
  let tally = NO_EVIDENCE;
  const read = (excerpt: Excerpt) => {
    const { text } = excerpt;
    const passage = judges.analyser.analyse(text, optionsFor(judges, excerpt));
    const counts = onlyQuoted || !excerpt.quoted;
    if (counts) tally = addTallies(tally, passage);
    if (passage.label === "unsupported") {
      const reasons = [`it seems to be in ${languageName(passage.language)}, which Tonewalk cannot read`];
      sentences.push({
        ...excerpt.source({ start: 0, end: text.length }),
        label: "unsupported",
        score: 0,
        mixed: false,
        reasons,
      });
    }
    for (const sentence of passage.sentences) {
      const { label, score, mixed } = sentence;
      const reasons = [...sentence.marks.map((mark) => reasonOf(mark, text)), ...sentence.reasons];
      if (!counts) reasons.push("quoted, so left out of the total");
      sentences.push({ ...excerpt.source(sentence), label, score, mixed, reasons });
    }
  };
  await inTurns(excerpts, read, () => true);
  const unsupported = sentences.length > 0 && sentences.every(({ label }) => label === "unsupported");
  return { ...toneOf(tally), ...(unsupported && { label: "unsupported" }), sentences };
}

function reasonOf(mark: Mark, text: string): string {
  const notes = mark.notes.length > 0 ? ` (${mark.notes.join("; ")})` : "";
  return `${mark.effect === "positive" ? "+" : "−"} ${isolate(spokenText(text, mark))}${notes}`;
}

/** The selected prose of an open document. Where there is none, as in code, the selection is read as plain text. */
function excerptsOf({ range, text }: Selection, document: ProseDocument | undefined): Excerpt[] {
  const prose = document ? excerptsIn(document, document.spanOf(range), (position) => position) : [];
  if (prose.length > 0) return prose;
  const uncommented = text.replace(COMMENT_MARKS, (marks) => " ".repeat(marks.length));
  const alone = new ProseDocument("", "", 0, uncommented, splitterOf("plain"));
  return excerptsIn(alone, { start: 0, end: text.length }, ({ line, character }) => ({
    line: range.start.line + line,
    character: line === 0 ? range.start.character + character : character,
  }));
}

const COMMENT_MARKS = /^[ \t]*(?:\/\/+|\/?\*+\/?|#+|--|;+|%+)(?= |$)/gm;

function excerptsIn(document: ProseDocument, selected: Span, move: (position: Position) => Position): Excerpt[] {
  const clip = (paragraph: Paragraph): Excerpt => {
    const { prose, section } = paragraph;
    const from = Math.max(0, selected.start - startOf(paragraph));
    const base = paragraph.start + from;
    return {
      text: prose.text.slice(from, selected.end - startOf(paragraph)),
      question: prose.question,
      technical: prose.technical,
      quoted: prose.quoted,
      source: ({ start, end }) => ({
        text: section.text
          .slice(base + start, base + end)
          .replace(/\s+/g, " ")
          .trim(),
        range: { start: move(section.positionAt(base + start)), end: move(section.positionAt(base + end)) },
      }),
    };
  };
  return document
    .paragraphs(selected)
    .map(clip)
    .filter(({ text }) => /[^\s\uFFFC]/.test(text));
}

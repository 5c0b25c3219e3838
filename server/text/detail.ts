import type { Clue, Evidence, Note } from "./context/evidence";
import type { Opening } from "./context/opening";
import { senseAt } from "./context/part-of-speech";
import type { Mark, Sentence, Span, WordInContext, WordVisitor } from "./passage";
import type { LanguageReader } from "./reader";
import type { ScannedSentence } from "./scan/split";
import { EDGE, type Token } from "./scan/token";
import { sensesOf, type Sense } from "./terms/sense";
import { toneOf } from "./tone";

/** A sentence that has been read. Each function here tells something of it, for callers that want more than a verdict. */
export interface ReadSentence {
  readonly text: string;
  readonly reader: LanguageReader;
  readonly evidence: Evidence;
  /** Present for a passage's first sentence. */
  readonly opening: Opening | undefined;
}

function quoted({ start, end }: Token, text: string): string {
  return `"${text.slice(start, end).replace(/\s+/g, " ")}"`;
}

function inWords(note: Note | undefined, text: string): string[] {
  if (!note) return [];
  return [...inWords(note.earlier, text), note.cause ? `${note.wording} ${quoted(note.cause, text)}` : note.wording];
}

function markOf({ token, sense, value, note }: Clue, read: ReadSentence): Mark {
  return {
    start: token.start,
    end: token.end,
    label: sense ? (sense.sign > 0 ? "positive" : "negative") : "neutral",
    effect: value > 0 ? "positive" : "negative",
    ratio: (sense ?? senseOf(token, read))?.ratio ?? 1,
    weight: Math.abs(value),
    isUsers: sense !== undefined && (sense.isUsers || sense.reading?.isLearned === true),
    notes: inWords(note, read.text),
  };
}

/** For a function word it is what the graph says, which context never asks. */
function senseOf(token: Token, { reader }: ReadSentence): Sense | undefined {
  const { isContent, kind, spelling } = token.term;
  if (isContent) return senseAt(token);
  return kind === "function" ? sensesOf(reader.lexicon.readings(spelling, reader.language))[0] : undefined;
}

/** With the quotation marks and the like around it, which are no tokens. */
export function spanOf({ first, last }: ScannedSentence, text: string): Span {
  let { start } = first;
  let { end } = last;
  while (start > 0 && `"'“‘«„¿¡`.includes(text[start - 1]) && !/[.!?]/.test(text.charAt(start - 2))) start--;
  while (end < text.length && `"'”’»“`.includes(text[end]) && !/\w/.test(text.charAt(end + 1))) end++;
  return { start, end };
}

export function sentenceOf(read: ReadSentence): Sentence {
  const { text, evidence, opening, reader } = read;
  const { sentence } = evidence;
  const shift = opening?.shift ?? 0;
  const marks: Mark[] = [];
  const reasons = opening?.shift ? [opening.reason] : [];
  let positive = 0;
  let negative = 0;
  for (const clue of evidence.clues.toSorted((a, b) => a.token.start - b.token.start)) {
    if (clue.value === 0) continue;
    if (clue.value > 0) positive += clue.value;
    else negative -= clue.value;
    if (clue.isHint) reasons.push(`${quoted(clue.token, text)} ${inWords(clue.note, text)[0]}`);
    else marks.push(markOf(clue, read));
  }
  const { words } = sentence;
  const shifted = { positive: positive + Math.max(0, shift), negative: negative + Math.max(0, -shift), words };
  const { label, score, mixed } = toneOf(shifted, shift);
  const { start, end } = spanOf(sentence, text);
  const { language, lexicon } = reader;
  const usersNeutral = lexicon.overlay.entries?.length ? usersNeutralIn(sentence) : [];
  return { start, end, label, score, mixed, positive, negative, words, language, marks, usersNeutral, reasons };
}

function usersNeutralIn({ first }: ScannedSentence): Span[] {
  const spans = [];
  for (let token = first; token !== EDGE; token = token.next) {
    const { term, start, end } = token;
    if (term.isContent && senseAt(token).reading?.userLabel === "neutral") spans.push({ start, end });
  }
  return spans;
}

export function wordOf(read: ReadSentence, offset: number): WordInContext | undefined {
  let token = read.evidence.sentence.first;
  while (token.next !== EDGE && token.end <= offset && (token.end < offset || token.next.term.isContent))
    token = token.next;
  const { start, end, term } = token;
  const sense = offset >= start && offset <= end ? senseOf(token, read) : undefined;
  if (!sense) return undefined;
  const clue = read.evidence.clueOf(token);
  const mark = clue?.value ? markOf(clue, read) : undefined;
  const plainNotes = term.kind === "function" ? ["a word of grammar, which is never marked"] : [];
  const notes = clue ? inWords(clue.note, read.text) : plainNotes;
  const { ratio, reading, times } = sense;
  const { toPositive, toNegative } = times;
  const label = mark?.label ?? "neutral";
  return { start, end, label, ratio, toPositive, toNegative, reading, effect: mark?.effect, notes };
}

export function visitWordsOf({ evidence }: ReadSentence, visit: WordVisitor): void {
  for (let token = evidence.sentence.first; token !== EDGE; token = token.next) {
    const { term, start, end, isNegated } = token;
    if (term.words > 0 || term.isContent) visit(term, start, end, isNegated, evidence.clueOf(token)?.value ?? 0);
  }
}

import { UNMARKED, type Clue } from "./evidence";
import { NO_NOTES, notesOf, reasonOf } from "./notes";
import { senseAt } from "./part-of-speech";
import type { Mark, Sentence, WordInContext, WordVisitor } from "./passage";
import type { Reader } from "./reader";
import { Role } from "./roles";
import { toneOf } from "./tone";

// Each function here copies something out of the sentence that a reader has just read.

function quoter({ tokens }: Reader, text: string): (token: number) => string {
  return (token) => `"${text.slice(tokens.starts[token], tokens.ends[token]).replace(/\s+/g, " ")}"`;
}

function isMark({ value, notes }: Clue): boolean {
  return value !== 0 && (notes & UNMARKED) === 0;
}

function markOf(clue: Clue, reader: Reader, text: string): Mark {
  const { token, sense, value } = clue;
  const { starts, ends, terms } = reader.tokens;
  return {
    start: starts[token],
    end: ends[token],
    label: sense ? (sense.sign > 0 ? "positive" : "negative") : "neutral",
    effect: value > 0 ? "positive" : "negative",
    ratio: sense?.ratio ?? (terms[token].senses.length > 0 ? senseAt(reader.tokens, token).ratio : 1),
    weight: Math.abs(value),
    notes: notesOf(clue, quoter(reader, text)),
  };
}

export function sentenceOf(reader: Reader, text: string): Sentence {
  const { tokens, evidence } = reader;
  const prior = reader.isFirstSentence ? reader.prior : 0;
  const marks: Mark[] = [];
  const reasons = prior === 0 ? [] : [reader.priorReason];
  const tally = { positive: Math.max(0, prior), negative: Math.max(0, -prior), words: tokens.words };
  for (let i = 0; i < evidence.count; i++) {
    const clue = evidence.clues[i];
    if (clue.value === 0) continue;
    if (clue.value > 0) tally.positive += clue.value;
    else tally.negative -= clue.value;
    if (isMark(clue)) marks.push(markOf(clue, reader, text));
    else reasons.push(reasonOf(clue, quoter(reader, text)));
  }
  marks.sort((a, b) => a.start - b.start);
  const { label, score, mixed } = toneOf(tally, prior);
  return { start: tokens.starts[1], end: tokens.ends[tokens.count], label, score, mixed, marks, reasons };
}

function clueAt({ evidence }: Reader, token: number): Clue | undefined {
  for (let i = 0; i < evidence.count; i++) {
    const clue = evidence.clues[i];
    if (clue.token === token && (clue.notes & UNMARKED) === 0) return clue;
  }
  return undefined;
}

export function wordOf(reader: Reader, text: string, offset: number): WordInContext | undefined {
  const { starts, ends, terms, count } = reader.tokens;
  let token = 1;
  while (token < count && ends[token] <= offset && (ends[token] < offset || terms[token + 1].senses.length > 0))
    token++;
  if (offset < starts[token] || offset > ends[token]) return undefined;
  const clue = clueAt(reader, token);
  const mark = clue && isMark(clue) ? markOf(clue, reader, text) : undefined;
  const sense = terms[token].senses.length > 0 ? senseAt(reader.tokens, token) : reader.plainSenseOf(terms[token]);
  if (!sense) return undefined;
  const { ratio, reading } = sense;
  const { toPositive, toNegative } = sense.times;
  const isRuledOut = clue?.value === 0 && !clue.sense;
  const plainNotes = terms[token].kind === "function" ? ["a word of grammar, which is never marked"] : NO_NOTES;
  const notes = mark?.notes ?? (isRuledOut ? notesOf(clue, quoter(reader, text)) : plainNotes);
  const label = mark?.label ?? "neutral";
  return {
    start: starts[token],
    end: ends[token],
    label,
    ratio,
    toPositive,
    toNegative,
    reading,
    effect: mark?.effect,
    notes,
  };
}

export function visitWordsOf(reader: Reader, visit: WordVisitor): void {
  const { starts, ends, terms, roles, count } = reader.tokens;
  for (let token = 1; token <= count; token++) {
    if ((roles[token] & (Role.Word | Role.Content)) === 0) continue;
    const clue = clueAt(reader, token);
    const isNegated = (roles[token] & Role.Negated) !== 0;
    visit(terms[token], starts[token], ends[token], isNegated, clue && isMark(clue) ? clue.value : 0);
  }
}

import { UNMARKED, type Clue } from "./context/evidence";
import { NO_NOTES, notesOf, reasonOf } from "./context/notes";
import { senseAt } from "./context/part-of-speech";
import type { Mark, Sentence, WordInContext, WordVisitor } from "./passage";
import type { Reader } from "./reader";
import { Role } from "./terms/roles";
import { Leaning, sensesOf, type Sense } from "./terms/sense";
import { addTallies, toneOf } from "./tone";

// Each function here copies something out of the sentence that a reader has just read.

function quoter({ tokens }: Reader, text: string): (token: number) => string {
  return (token) => `"${text.slice(tokens.start(token), tokens.end(token)).replace(/\s+/g, " ")}"`;
}

function isMark({ value, notes }: Clue): boolean {
  return value !== 0 && (notes & UNMARKED) === 0;
}

function markOf(clue: Clue, reader: Reader, text: string): Mark {
  const { token, isPolar, sense, value } = clue;
  const { tokens } = reader;
  return {
    start: tokens.start(token),
    end: tokens.end(token),
    label: isPolar ? (sense.sign > 0 ? "positive" : "negative") : "neutral",
    effect: value > 0 ? "positive" : "negative",
    ratio: isPolar ? sense.ratio : (senseOf(reader, token)?.ratio ?? 1),
    weight: Math.abs(value),
    isUsers: isPolar && sense.isUsers,
    notes: notesOf(clue, quoter(reader, text)),
  };
}

export function sentenceOf(reader: Reader, text: string): Sentence {
  const { tokens, evidence } = reader;
  const prior = reader.isFirstSentence ? reader.opening.prior : 0;
  const marks: Mark[] = [];
  const reasons = prior === 0 ? [] : [reader.opening.reason];
  const tally = { positive: 0, negative: 0, words: tokens.words };
  for (let i = 0; i < evidence.count; i++) {
    const clue = evidence.clues[i];
    if (clue.value === 0) continue;
    if (clue.value > 0) tally.positive += clue.value;
    else tally.negative -= clue.value;
    if (isMark(clue)) marks.push(markOf(clue, reader, text));
    else reasons.push(reasonOf(clue, quoter(reader, text)));
  }
  marks.sort((a, b) => a.start - b.start);
  const tone = toneOf(
    addTallies(tally, { positive: Math.max(0, prior), negative: Math.max(0, -prior), words: 0 }),
    prior,
  );
  const usersNeutral = [];
  for (let token = 1; token <= tokens.count && reader.lexicon.overlay.entries?.length; token++) {
    if (tokens.plays(token, Role.Content) && senseOf(reader, token)?.reading?.userLabel === "neutral")
      usersNeutral.push({ start: tokens.start(token), end: tokens.end(token) });
  }
  const { language } = reader;
  return {
    start: tokens.start(1),
    end: tokens.end(tokens.count),
    ...tone,
    ...tally,
    language,
    marks,
    usersNeutral,
    reasons,
  };
}

function clueAt({ evidence }: Reader, token: number): Clue | undefined {
  for (let i = 0; i < evidence.count; i++) {
    const clue = evidence.clues[i];
    if (clue.token === token && (clue.notes & UNMARKED) === 0) return clue;
  }
  return undefined;
}

/** A token's sense in full. For a function word it is what the graph says, which context never asks. */
function senseOf({ tokens, lexicon, language }: Reader, token: number): Sense | undefined {
  const { senses, kind, spelling } = tokens.term(token);
  if (senses.length === 0) return kind === "function" ? sensesOf(lexicon.readings(spelling, language))[0] : undefined;
  const { part } = senseAt(tokens, token, new Leaning());
  return senses.find((sense) => sense.part === part);
}

export function wordOf(reader: Reader, text: string, offset: number): WordInContext | undefined {
  const { tokens } = reader;
  let token = 1;
  while (
    token < tokens.count &&
    tokens.end(token) <= offset &&
    (tokens.end(token) < offset || tokens.plays(token + 1, Role.Content))
  )
    token++;
  if (offset < tokens.start(token) || offset > tokens.end(token)) return undefined;
  const clue = clueAt(reader, token);
  const mark = clue && isMark(clue) ? markOf(clue, reader, text) : undefined;
  const sense = senseOf(reader, token);
  if (!sense) return undefined;
  const { ratio, reading } = sense;
  const { toPositive, toNegative } = sense.times;
  const isRuledOut = clue?.value === 0 && !clue.isPolar;
  const plainNotes = tokens.term(token).kind === "function" ? ["a word of grammar, which is never marked"] : NO_NOTES;
  const notes = mark?.notes ?? (isRuledOut ? notesOf(clue, quoter(reader, text)) : plainNotes);
  const label = mark?.label ?? "neutral";
  return {
    start: tokens.start(token),
    end: tokens.end(token),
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
  const { tokens } = reader;
  for (let token = 1; token <= tokens.count; token++) {
    if (!tokens.plays(token, Role.Word | Role.Content)) continue;
    const clue = clueAt(reader, token);
    const isNegated = tokens.plays(token, Role.Negated);
    visit(tokens.term(token), tokens.start(token), tokens.end(token), isNegated, clue && isMark(clue) ? clue.value : 0);
  }
}

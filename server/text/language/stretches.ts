import type { Language } from "../../languages/registry";
import type { Span } from "../passage";
import type { ScannedSentence } from "../scan/split";
import { type Detection, type Detector, NOT_ENGLISH, SURE_LEAD } from "./detector";
import { documentPriors } from "./priors";

/** Sentences in a row that are in one language. */
export interface LanguageStretch extends Span {
  readonly language: Language;
}

interface Part extends Span, Detection {}

/** Where a sentence may go over into another language, as it does to quote. */
const TURN = /: |\s(?=["“„«])|(?<=["”“»])[,.]?\s| [-–—] /g;
/** Each side of a turn needs about this many characters to show its language. */
const SHORTEST_SIDE = 16;
const MOST_TURNS = 4;

/** Whether a passage needs no closer look. */
export function isPlainlyEnglish(sentences: Iterable<ScannedSentence>, prior: Language): boolean {
  if (prior !== "en") return false;
  for (const { foreignness } of sentences) if (foreignness > NOT_ENGLISH) return false;
  return true;
}

/**
 * Cuts a passage, whose sentences were found as English ones, where its language changes. A sentence that is too
 * short to tell leans to the language of its neighbours, and they to `prior`.
 */
export function stretchesOf(
  text: string,
  sentences: Iterable<ScannedSentence>,
  prior: Language,
  detector: Detector,
): LanguageStretch[] {
  const parts: Part[] = [];
  for (const { first, last, foreignness } of sentences) {
    const span = { start: first.start, end: last.end };
    if (foreignness <= -SURE_LEAD) parts.push({ ...span, language: "en", isSure: true });
    else parts.push(...partsOf(text, span, prior, detector));
  }
  if (parts.length <= 1) return [{ start: 0, end: text.length, language: parts[0]?.language ?? prior }];

  const sure = parts.map(({ language, isSure }) => (isSure ? language : undefined));
  const around = sure.some(Boolean) ? documentPriors(sure) : sure.fill(detector.detect(text, prior).language);
  const starts: { start: number; language: Language }[] = [];
  parts.forEach(({ start, end, isSure, language: own }, place) => {
    const language =
      isSure || around[place] === prior ? own : detector.detect(text.slice(start, end), around[place]).language;
    if (language !== starts.at(-1)?.language) starts.push({ start: place === 0 ? 0 : start, language });
  });
  return starts.map((stretch, place) => ({ ...stretch, end: starts.at(place + 1)?.start ?? text.length }));
}

/** A sentence whole or, where each side of a turn is surely in a language of its own, in parts. */
function partsOf(text: string, { start, end }: Span, prior: Language, detector: Detector): Part[] {
  const partOf = (from: number, to: number) => ({
    start: from,
    end: to,
    ...detector.detect(text.slice(from, to), prior),
  });
  const turns = end - start < 2 * SHORTEST_SIDE ? [] : [...text.slice(start, end).matchAll(TURN)];
  for (const turn of turns.slice(0, MOST_TURNS)) {
    const cut = start + turn.index + turn[0].length;
    if (Math.min(cut - start, end - cut) < SHORTEST_SIDE) continue;
    const [before, after] = [partOf(start, cut), partOf(cut, end)];
    if (before.isSure && after.isSure && before.language !== after.language) return [before, after];
  }
  return [partOf(start, end)];
}

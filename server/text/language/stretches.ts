import type { Language } from "../../languages/registry";
import type { Span } from "../passage";
import type { ScannedSentence } from "../scan/split";
import { AT_HOME, type Detection, type Detector, NOT_ENGLISH, SURE_LEAD } from "./detector";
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
  for (const { foreignness } of sentences) if (foreignness / 10 > NOT_ENGLISH) return false;
  return true;
}

/** Whether some text is English in any surroundings. Its English words count double, and so must its lead. */
export function isSurelyEnglish(sentences: Iterable<ScannedSentence>): boolean {
  let sum = 0;
  for (const { foreignness } of sentences) sum += foreignness;
  return sum / 10 <= -AT_HOME * SURE_LEAD;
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
    if (foreignness / 10 <= -SURE_LEAD) parts.push({ start: first.start, end: last.end, language: "en", isSure: true });
    else parts.push(...partsOf(text, first.start, last.end, prior, detector));
  }
  if (parts.length <= 1) return [{ start: 0, end: text.length, language: parts[0]?.language ?? prior }];

  const sure = Array.from(parts, ({ language, isSure }) => (isSure ? language : undefined));
  const around = sure.some(Boolean) ? documentPriors(sure) : sure.fill(detector.detect(text, prior).language);
  const starts: { start: number; language: Language }[] = [];
  parts.forEach(({ start, end, isSure, language: own }, place) => {
    const language =
      isSure || around[place] === prior ? own : detector.detect(text.slice(start, end), around[place]).language;
    if (language !== starts.at(-1)?.language) starts.push({ start: place === 0 ? 0 : start, language });
  });
  return Array.from(starts, ({ start, language }, place) => ({
    start,
    end: starts.at(place + 1)?.start ?? text.length,
    language,
  }));
}

/** A sentence whole or, where each side of a turn is surely in a language of its own, in parts. */
function partsOf(text: string, start: number, end: number, prior: Language, detector: Detector): Part[] {
  function partOf(from: number, to: number): Part {
    const { language, isSure } = detector.detect(text.slice(from, to), prior);
    return { start: from, end: to, language, isSure };
  }
  const sentence = end - start < 2 * SHORTEST_SIDE ? "" : text.slice(start, end);
  TURN.lastIndex = 0;
  for (let turns = 0; turns < MOST_TURNS && TURN.test(sentence); turns++) {
    const cut = start + TURN.lastIndex;
    if (Math.min(cut - start, end - cut) < SHORTEST_SIDE) continue;
    const before = partOf(start, cut);
    const after = before.isSure && partOf(cut, end);
    if (after && after.isSure && before.language !== after.language) return [before, after];
  }
  return [partOf(start, end)];
}

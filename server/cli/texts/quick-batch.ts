import type { Language } from "../../languages/registry";
import type { Analyser, AnalysisOptions } from "../../text/analyser";
import { briefNumberOf } from "./brief";

/** The walk's verdicts on some lines, each with English as its prior, in a form that is cheap to send between threads. */
export interface QuickBatch {
  readonly briefNumbers: Uint16Array;
  readonly words: Uint32Array;
  /** By their places, the lines that are not English. */
  readonly languages: ReadonlyMap<number, Language>;
}

export function judgeBatch(lines: readonly string[], analyser: Analyser, options: AnalysisOptions): QuickBatch {
  const briefNumbers = new Uint16Array(lines.length);
  const words = new Uint32Array(lines.length);
  const languages = new Map<number, Language>();
  lines.forEach((line, place) => {
    const judgement = analyser.judge(line, options);
    briefNumbers[place] = briefNumberOf(judgement);
    words[place] = judgement.words + judgement.unsupportedWords;
    if (judgement.language !== "en") languages.set(place, judgement.language);
  });
  return { briefNumbers, words, languages };
}

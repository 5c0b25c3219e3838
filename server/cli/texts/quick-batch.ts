import type { Analyser, AnalysisOptions } from "../../text/analyser";
import { briefNumberOf } from "./brief";

/** In place of a brief number, for a line whose language needs a closer look. */
export const UNJUDGED = -1;

/** The walk's verdicts on those of some lines whose language is plain, in a form that is cheap to send between threads. */
export interface QuickBatch {
  readonly briefNumbers: Int16Array;
  readonly words: Uint32Array;
}

export function judgeBatch(joinedLines: string, analyser: Analyser, options: AnalysisOptions): QuickBatch {
  const lines = joinedLines.split("\n");
  const briefNumbers = new Int16Array(lines.length);
  const words = new Uint32Array(lines.length);
  lines.forEach((line, place) => {
    const judgement = analyser.judgeIfPlain(line, options);
    briefNumbers[place] = judgement ? briefNumberOf(judgement) : UNJUDGED;
    words[place] = judgement?.words ?? 0;
  });
  return { briefNumbers, words };
}

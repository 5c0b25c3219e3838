import assert from "node:assert/strict";
import { openLexicon } from "../../server/host/lexicon";
import { Analyser, type AnalysisOptions } from "../../server/text/analyser";
import { DEFAULT_GAMMA } from "../../server/walk/verdict";

let shared: Analyser | undefined;

/** An analyser of the built model, with no user's words. */
export function analyser(): Analyser {
  return (shared ??= new Analyser(openLexicon()));
}

export function analyse(text: string, options: Partial<AnalysisOptions> = {}) {
  return analyser().analyse(text, { gamma: DEFAULT_GAMMA, ...options });
}

/** The text with each mark's effect written in: "Not [-helpful], but [+lovely]." */
function withMarks(text: string, options: Partial<AnalysisOptions> = {}): string {
  return analyse(text, options).marks.reduceRight(
    (rest, { start, end, effect }) =>
      `${rest.slice(0, start)}[${effect === "positive" ? "+" : "-"}${rest.slice(start, end)}]${rest.slice(end)}`,
    text,
  );
}

/** Asserts that a text, given with its marks written in, has those marks and no others. */
export function check(marked: string, options: Partial<AnalysisOptions> = {}): void {
  assert.equal(withMarks(marked.replace(/\[[+-]([^\]]+)\]/g, "$1"), options), marked);
}

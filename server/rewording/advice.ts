import type { RudeKind } from "../sentence/rude-kinds";
import { linesIn, patternOf } from "./english/patterns";
import { ADVICE, STINGS } from "./english/stings";
import { LONGEST_SENTENCE, QUOTATION } from "./proposal";

const stings = STINGS.map(({ advice, patterns }) => ({
  advice,
  patterns: linesIn(patterns).map((one) => patternOf(one)),
}));

/** The first of the listed ways of being rude that the writer's own words show. */
export function stingIn(sentence: string): { readonly advice: string } | undefined {
  const own = sentence.slice(0, LONGEST_SENTENCE).replace(QUOTATION, '""');
  return stings.find(({ patterns }) => patterns.some((pattern) => pattern.test(own)));
}

/** One line on how to mend a rude sentence. */
export function adviceFor(sentence: string, kind: RudeKind): string {
  return stingIn(sentence)?.advice ?? ADVICE[kind];
}

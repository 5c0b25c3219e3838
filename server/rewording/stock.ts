import { ASIDES, NEEDLESS } from "./english/barbs";
import { linesIn, patternOf } from "./english/patterns";
import { PHRASES } from "./english/phrases";
import type { Proposal } from "./proposal";
import { endWith, removeWords, replaceWords } from "./replacement";

interface StockRule {
  readonly pattern: RegExp;
  readonly needsRudeness: boolean;
  /** None, where the words are removed. */
  readonly substitutes: readonly string[];
}

function rulesIn(table: string, frame = (pattern: string) => pattern): StockRule[] {
  return linesIn(table).map((line) => {
    const [pattern, substitutes] = line.replace(/^~/, "").split(" => ");
    return {
      pattern: patternOf(frame(pattern), "g"),
      needsRudeness: line.startsWith("~"),
      substitutes: substitutes?.split(" | ") ?? [],
    };
  });
}

const RULES = [
  ...rulesIn(PHRASES),
  ...rulesIn(ASIDES, (aside) => String.raw`{start}(?:${aside})(?=\s*(?:[,;:.!?…—–)]|\s-\s|$))`),
  ...rulesIn(NEEDLESS),
];
const FEWEST_WORDS_LEFT = 2;

/** Removes each needless barb that the tables list, and rewords each stock phrase. */
export function stockProposals(sentence: string, isSharp: boolean): Proposal[] {
  return RULES.filter(({ needsRudeness }) => isSharp || !needsRudeness).flatMap(({ pattern, substitutes }) =>
    [...sentence.matchAll(pattern)].flatMap((match): Proposal[] => {
      const words = { start: match.index, end: match.index + match[0].length };
      if (substitutes.length === 0) {
        const left = sentence.replace(match[0], "").match(/[\w'’\uFFFC]+/g) ?? [];
        return left.length < FEWEST_WORDS_LEFT
          ? []
          : [{ kind: "barb", words, substitute: "", edits: removeWords(sentence, words) }];
      }
      return substitutes.map((given) => {
        const [text, sign] = given.split(/ (?=[.?]$)/);
        const substitute = text.replace("$1", () => match[1]);
        const edits = [...replaceWords(sentence, words, substitute), ...(sign ? endWith(sentence, sign) : [])];
        return { kind: "phrase", words, substitute, edits };
      });
    }),
  );
}

import type { Grammar } from "../languages/grammar";
import { entriesOf } from "../languages/lists";
import { hasOnlyAsciiLetters, normalSpelling } from "../lexicon/spelling";
import type { Asked } from "./passage";

/** Text as the grammar's lists write it: folded words, with single spaces and no punctuation. */
export function plainWordsOf(text: string, grammar: Grammar): string {
  const pattern = hasOnlyAsciiLetters(text) ? /[a-z\d]+(?:'[a-z]+)?/g : /[\p{L}\p{M}\d]+(?:'\p{L}+)?/gu;
  const words = normalSpelling(text).match(pattern) ?? [];
  return words.map((word) => grammar.fold?.(word) ?? word).join(" ");
}

/** Words that show what a question asks for, or that use up such a word and ask for nothing. */
interface QuestionSign {
  readonly pattern: RegExp;
  readonly asked: Asked | undefined;
}

const compiled = new WeakMap<Grammar, readonly QuestionSign[]>();

/** Longer entries go first and use their words up, so that "like least" is not also "like". */
function compile(grammar: Grammar): QuestionSign[] {
  const { praise, complaint, open, idle } = grammar.questions;
  const lists = [
    [praise, "praise"],
    [complaint, "complaint"],
    [open, "anything"],
    [idle, undefined],
  ] as const;
  const choices = (word: string) => word.split("/").map((one) => plainWordsOf(one, grammar) || `\\${one}`);
  return lists
    .flatMap(([list, asked]) => entriesOf(list).map((entry) => ({ asked, words: entry.split(" ") })))
    .sort((a, b) => b.words.length - a.words.length)
    .map(({ asked, words }) => {
      const source = words.map((word) => `(?:${choices(word).join("|")})`).join(" ");
      return { asked, pattern: new RegExp(` ${source}(?= )`, "g") };
    });
}

/** A question that asks for both praise and complaints, or has no telling word, asks for anything. */
export function askedIn(question: string, grammar: Grammar): Asked {
  if (!compiled.has(grammar)) compiled.set(grammar, compile(grammar));
  const found = new Set<Asked>();
  let rest = ` ^ ${plainWordsOf(question, grammar)} $ `;
  for (const { pattern, asked } of compiled.get(grammar) ?? []) {
    const left = rest.replace(pattern, " |");
    if (asked && left !== rest) found.add(asked);
    rest = left;
  }
  return found.size === 1 ? [...found][0] : "anything";
}

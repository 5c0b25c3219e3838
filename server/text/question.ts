import type { Grammar } from "../languages/grammar";
import { entriesOf } from "../languages/lists";
import { normalSpelling } from "../lexicon/spelling";
import type { Asked } from "./passage";

/** Text as the grammar's lists write it: folded words, with single spaces and no punctuation. */
export function plainWordsOf(text: string, grammar: Grammar): string {
  const words = normalSpelling(text).match(/[\p{L}\p{M}\d]+(?:'\p{L}+)?/gu) ?? [];
  return words.map((word) => grammar.fold?.(word) ?? word).join(" ");
}

/** A question that asks for both praise and complaints, or has no telling word, asks for anything. */
export function askedIn(question: string, grammar: Grammar): Asked {
  const { praise, complaint, open, idle } = grammar.questions;
  const lists = [
    [praise, "praise"],
    [complaint, "complaint"],
    [open, "anything"],
    [idle, undefined],
  ] as const;
  const signs = lists.flatMap(([list, asked]) => entriesOf(list).map((entry) => ({ asked, words: entry.split(" ") })));
  const choices = (word: string) => word.split("/").map((one) => plainWordsOf(one, grammar) || `\\${one}`);
  const found = new Set<Asked>();
  let rest = ` ^ ${plainWordsOf(question, grammar)} $ `;
  // Longer entries go first and use their words up, so that "like least" is not also "like".
  for (const { asked, words } of signs.sort((a, b) => b.words.length - a.words.length)) {
    const pattern = words.map((word) => `(?:${choices(word).join("|")})`).join(" ");
    const left = rest.replace(new RegExp(` ${pattern}(?= )`, "g"), " |");
    if (asked && left !== rest) found.add(asked);
    rest = left;
  }
  return found.size === 1 ? [...found][0] : "anything";
}

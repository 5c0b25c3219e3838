import { spellingOf } from "./spelling";
import type { Grammar } from "../languages/grammar";
import { entriesOf } from "./terms/rules";

/** What a passage was asked for. Undefined where it answers no question. */
export type Asked = "praise" | "complaint" | "anything" | undefined;

/** Text as the grammar's lists write it: folded words, with single spaces and no punctuation. */
export function plainWordsOf(text: string, grammar: Grammar): string {
  const words = spellingOf(text).match(/[\p{L}\p{M}\d]+(?:'\p{L}+)?/gu) ?? [];
  return words.map((word) => grammar.fold?.(word) ?? word).join(" ");
}

/** Undefined where the question has none of this grammar's telling words. */
export function askedIn(question: string, grammar: Grammar): Asked {
  let words = ` ${plainWordsOf(question, grammar)} `;
  const { praise, complaint, open } = grammar.questions;
  const entries = [
    ...entriesOf(praise).map((entry) => ({ entry, asked: "praise" as const })),
    ...entriesOf(complaint).map((entry) => ({ entry, asked: "complaint" as const })),
    ...entriesOf(open).map((entry) => ({ entry, asked: "anything" as const })),
  ];
  const found = new Set<Asked>();
  // Longer entries go first and use their words up, so that "like least" is not also "like".
  for (const { entry, asked } of entries.sort((a, b) => b.entry.length - a.entry.length)) {
    const rest = words.replaceAll(` ${plainWordsOf(entry, grammar)} `, " | ");
    if (rest !== words) found.add(asked);
    words = rest;
  }
  return found.size > 1 ? "anything" : [...found][0];
}

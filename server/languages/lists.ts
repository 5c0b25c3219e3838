import { looseSpelling } from "./spelling";
import type { Grammar } from "./grammar";

export type WrittenGrammar = Grammar & Required<Pick<Grammar, "fold">>;

/** The entries of a grammar's list. */
export function entriesOf(list = ""): string[] {
  return list.match(/[^\s,](?:[^,\n]*[^\s,])?/g) ?? [];
}

/** Turns single words with spaces between into a grammar's list. */
export function words(list: string): string {
  return list.trim().split(/\s+/).join(",");
}

/** Folds away the accents that people leave out, except in the words that would then be other words. */
export function looseExcept(kept: string): (spelling: string) => string {
  const keeps = new Set(kept.split(" "));
  return (spelling) => (keeps.has(spelling) ? spelling : looseSpelling(spelling));
}

/** Lets a grammar be written in the language's own spelling, by folding every word of its lists. */
export function folded(grammar: WrittenGrammar): Grammar {
  function fold<Value>(value: Value): Value {
    if (typeof value === "string") return value.replace(/[\p{L}\p{M}]+/gu, grammar.fold) as Value;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, fold(inner)])) as Value;
  }
  return fold(grammar);
}

import { Term, type SentenceSign } from "./term";

// The terms that every language shares.

function sign(fields: Partial<Term>): Term {
  return Object.assign(new Term("", "function"), fields);
}

const clauseEnd = (ending: SentenceSign = "none") => sign({ wordClass: "Edge", cue: "Break", ending });

/** What lies before a sentence's first token and after its last. */
export const OUTSIDE = clauseEnd();
export const LINE_BREAK = clauseEnd("line");
export const COMMA = clauseEnd();
/** An emoji that the graph lacks. */
export const PICTURE = clauseEnd();
/** An address, a mention or anything else that stands in a sentence as a noun does, but has no tone. */
export const THING = sign({ wordClass: "Noun", isSubstantial: true });
export const DOTTED = sign({ wordClass: "Noun", isSubstantial: true, ending: "dotted" });
export const CODE = sign({ wordClass: "Noun", isSubstantial: true, isTechnical: true });
export const NUMBER = sign({ wordClass: "Determiner", isSubstantial: true });

const PUNCTUATION: readonly (readonly [RegExp, Term])[] = [
  [/^,/, COMMA],
  [/^[.।॥۔。](?![.!?])/, clauseEnd("stop")],
  [/^[.!]*[?؟？]/, clauseEnd("question")],
  [/^\.*[!！]/, clauseEnd("exclamation")],
  [/^[.…]/, clauseEnd("ellipsis")],
  [/^[;:()[\]{}|–—•،؛，、-]/, clauseEnd()],
  [/^&(?:amp;)?$/, sign({ cue: "Conjunction" })],
  [/^[\ufffc`]/, CODE],
];

/** Undefined for quotation marks, asterisks and the like, which a sentence reads straight through. */
export function punctuationOf(written: string): Term | undefined {
  return PUNCTUATION.find(([pattern]) => pattern.test(written))?.[1];
}

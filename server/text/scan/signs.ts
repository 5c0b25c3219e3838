import { Cue, Role, rolesOf, WordClass } from "../terms/roles";
import { Term } from "../terms/term";

/** The terms that every language shares. They take the first places in each vocabulary. */
export const SIGNS: Term[] = [];

function sign(roles: number, wordClass: WordClass, cue = Cue.None): Term {
  const term = new Term("", "function");
  term.id = SIGNS.push(term) - 1;
  term.roles = roles | rolesOf(wordClass, cue);
  return term;
}

/** Stands before a sentence's first token and after its last, so that rules can look at neighbours unchecked. */
export const EDGE = sign(0, WordClass.Edge, Cue.Break);
export const LINE_BREAK = sign(Role.LineBreak, WordClass.Edge);
const FULL_STOP = sign(Role.Stop, WordClass.Edge, Cue.Break);
export const COMMA = sign(0, WordClass.Edge, Cue.Break);
/** An address, a mention or anything else that stands in a sentence as a noun does, but has no tone. */
export const THING = sign(Role.Substantial, WordClass.Noun);
export const CODE = sign(Role.Substantial | Role.Technical, WordClass.Noun);
export const NUMBER = sign(Role.Substantial, WordClass.Determiner);

const QUESTION = sign(Role.Stop | Role.Question, WordClass.Edge, Cue.Break);
const EXCLAMATION = sign(Role.Stop | Role.Exclamation, WordClass.Edge, Cue.Break);
export const CLAUSE_ENDS = [COMMA, FULL_STOP, QUESTION, EXCLAMATION];

const PUNCTUATION: readonly (readonly [RegExp, Term])[] = [
  [/^[.!]*[?؟？]/, QUESTION],
  [/^\.*[!！]/, EXCLAMATION],
  [/^[.।॥۔。](?!\.)/, FULL_STOP],
  [/^[,;:()[\]{}|.…–—•،؛，、-]/, COMMA],
  [/^&(?:amp;)?$/, sign(0, WordClass.Other, Cue.Conjunction)],
  [/^[\ufffc`]/, CODE],
];

/** Undefined for quotation marks, asterisks and the like, which a sentence reads straight through. */
export function punctuationOf(written: string): Term | undefined {
  return PUNCTUATION.find(([pattern]) => pattern.test(written))?.[1];
}

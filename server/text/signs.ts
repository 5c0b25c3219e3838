import { Cue, Role, WordClass } from "./roles";
import { Term } from "./term";

function sign(roles: number, cue: Cue, wordClass: WordClass): Term {
  const term = new Term("", "function");
  term.roles = roles;
  term.wordClass = wordClass;
  term.setCue(cue);
  return term;
}

export const FULL_STOP = sign(Role.Stop, Cue.Break, WordClass.Edge);
export const COMMA = sign(0, Cue.Break, WordClass.Edge);
/** An address, a mention or anything else that stands in a sentence as a noun does, but has no tone. */
export const THING = sign(Role.Substantial, Cue.None, WordClass.Noun);
export const CODE = sign(Role.Substantial | Role.Technical, Cue.None, WordClass.Noun);
export const NUMBER = sign(Role.Substantial, Cue.None, WordClass.Determiner);
/** Quotation marks, asterisks and the like, which a sentence reads straight through. */
export const IGNORED = sign(0, Cue.None, WordClass.Other);

const QUESTION = sign(Role.Stop | Role.Question, Cue.Break, WordClass.Edge);
const EXCLAMATION = sign(Role.Stop | Role.Exclamation, Cue.Break, WordClass.Edge);
const AMPERSAND = sign(0, Cue.Conjunction, WordClass.Other);

const SIGNS: readonly (readonly [RegExp, Term])[] = [
  [/^[.!?]*[?؟？]/, QUESTION],
  [/^\.*[!！]/, EXCLAMATION],
  [/^[.।॥۔。]$/, FULL_STOP],
  [/^[,;:()[\]{}|.…–—•،؛，、-]/, COMMA],
  [/^&$/, AMPERSAND],
  [/^[\ufffc`]/, CODE],
  [/^@./, THING],
];

export function punctuationOf(text: string): Term {
  return SIGNS.find(([pattern]) => pattern.test(text))?.[1] ?? IGNORED;
}

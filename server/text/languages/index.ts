import type { Language } from "../../lexicon/lexicon";
import { looseSpelling } from "../../lexicon/foreign/spelling";
import type { Grammar } from "../../languages/grammar";
import { ARABIC } from "./arabic";
import { folded } from "./define";
import { FRENCH } from "./french";
import { GERMAN } from "./german";
import { HINDI } from "./hindi";
import { PORTUGUESE } from "./portuguese";
import { SPANISH } from "./spanish";

const WRITTEN = new Map(Object.entries({ ar: ARABIC, hi: HINDI, es: SPANISH, fr: FRENCH, de: GERMAN, pt: PORTUGUESE }));

const NO_GRAMMAR: Grammar = {
  fold: looseSpelling,
  functionWords: "",
  negators: "",
  contrasts: "",
  concessions: "",
  intensifiers: "",
  diminishers: "",
  nonAnswers: "n/a",
  nothing: "",
  questions: { praise: "", complaint: "" },
};

const grammars = new Map<Language, Grammar>();

/** The grammar of a language other than English. One that the user added has none: its words are read one by one. */
export function grammarOf(language: Language): Grammar {
  const written = WRITTEN.get(language);
  if (!written) return NO_GRAMMAR;
  let grammar = grammars.get(language);
  if (!grammar) grammars.set(language, (grammar = folded(written)));
  return grammar;
}

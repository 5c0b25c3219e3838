import type { LanguageDefinition } from "./definition";
import type { Grammar } from "./grammar";
import { folded } from "./lists";
import type { Morphology } from "./morphology";
import { looseSpelling } from "./spelling";

/* eslint-disable @typescript-eslint/no-require-imports -- English text never pays for loading another language. */
const FOLDERS: Readonly<Record<string, () => unknown>> = {
  ar: (): unknown => require("./ar"),
  de: (): unknown => require("./de"),
  es: (): unknown => require("./es"),
  fr: (): unknown => require("./fr"),
  hi: (): unknown => require("./hi"),
  it: (): unknown => require("./it"),
  nl: (): unknown => require("./nl"),
  pt: (): unknown => require("./pt"),
};
/* eslint-enable @typescript-eslint/no-require-imports */

/** An ISO 639 code: one of `LANGUAGES`, one that the user added with a bilingual word list, or one that we lack. */
export type Language = string;

export const FOREIGN_LANGUAGES: readonly Language[] = Object.keys(FOLDERS);
export const LANGUAGES: readonly Language[] = ["en", ...FOREIGN_LANGUAGES];

/** Of one of `FOREIGN_LANGUAGES`. */
export function definitionOf(language: Language): LanguageDefinition {
  return (FOLDERS[language]() as { DEFINITION: LanguageDefinition }).DEFINITION;
}

/** In a language that the user added, words are found only as they are listed. */
export function morphologyOf(language: Language): Morphology {
  if (FOREIGN_LANGUAGES.includes(language)) return definitionOf(language).morphology;
  return { endings: [], irregular: "", comparatives: "" };
}

/** The grammar of a language other than English. One that the user added has none: its words are read one by one. */
export function grammarOf(language: Language): Grammar {
  if (FOREIGN_LANGUAGES.includes(language)) return folded(definitionOf(language).grammar);
  return {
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
}

import { SCRIPT_NEIGHBOURS } from "../../languages/lacked";
import { definitionOf, FOREIGN_LANGUAGES, type Language, LANGUAGES } from "../../languages/registry";
import type { Lexicon } from "../../lexicon/lexicon";
import { askLibrary } from "./library";

/** ISO 639's code for a language that cannot be named. */
export const UNDETERMINED = "und";

/** Some dialects write a few sounds with their neighbours' letters, in up to this share of their words. */
const FEW_ALIEN = 0.25;
const LEAST_KNOWN = 0.55;
/** With fewer words than this, the library cannot tell a language from its neighbours. */
const ENOUGH_WORDS = 5;

/** The language of some words that are not in Latin letters. */
export function languageInOtherScript(words: readonly string[], lexicon: Lexicon): Language {
  const shareOf = (test: (word: string) => boolean) => words.filter(test).length / words.length;
  const knowsMost = (language: Language) =>
    shareOf((word) => lexicon.readings(word, language)[0]?.language === language) >= LEAST_KNOWN;
  const added = lexicon.languages.filter((language) => !LANGUAGES.includes(language)).find(knowsMost);
  const neighbour = SCRIPT_NEIGHBOURS.find(([, telling]) => words.some((word) => telling.has(word)))?.[0];
  const named = added ?? neighbour;
  if (named) return named;

  const ours = FOREIGN_LANGUAGES.find((language) => {
    const { script, signs } = definitionOf(language);
    if (shareOf((word) => script.test(word)) <= 1 / 2) return false;
    const alien = shareOf((word) => signs?.alien?.test(word) ?? false);
    if (alien === 0 && (words.some((word) => signs?.own.test(word)) || knowsMost(language))) return true;
    if (alien === 0 && words.length < ENOUGH_WORDS) return true;
    return alien < FEW_ALIEN && signs?.alien !== undefined && (askLibrary(words).language ?? language) === language;
  });
  if (ours) return ours;
  const { language } = askLibrary(words);
  return language === undefined || LANGUAGES.includes(language) ? UNDETERMINED : language;
}

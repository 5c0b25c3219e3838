import { SCRIPT_NEIGHBOURS } from "../../languages/lacked";
import { definitionOf, FOREIGN_LANGUAGES, type Language, LANGUAGES } from "../../languages/registry";
import type { Lexicon } from "../../lexicon/lexicon";
import { askLibrary } from "./library";

/** ISO 639's code for a language that cannot be named. */
export const UNDETERMINED = "und";

/** Some dialects write a few sounds with their neighbours' letters, so a few such words do not rule a language out. */
const OWN_TO_ALIEN = 2;
const LEAST_KNOWN = 0.55;
/** Fewer words than this, with no sign either way, are taken to be in the language that we have. */
const ENOUGH_WORDS = 5;

/** The language of some words that are not in Latin letters. */
export function languageInOtherScript(words: readonly string[], lexicon: Lexicon): Language {
  const shareOf = (test: (word: string) => boolean) => words.filter(test).length / words.length;
  const knowsMost = (language: Language) =>
    shareOf((word) => lexicon.readings(word, language)[0]?.language === language) >= LEAST_KNOWN;
  const added = lexicon.languages.filter((language) => !LANGUAGES.includes(language)).find(knowsMost);
  const neighbour = Object.keys(SCRIPT_NEIGHBOURS).find((code) =>
    words.some((word) => SCRIPT_NEIGHBOURS[code].test(word)),
  );
  const isNeighbours = (word: string) => neighbour !== undefined && SCRIPT_NEIGHBOURS[neighbour].test(word);
  if (added) return added;

  const ours = FOREIGN_LANGUAGES.find((language) => {
    const { script, signs } = definitionOf(language);
    if (shareOf((word) => script.test(word)) <= 1 / 2) return false;
    const own = shareOf((word) => signs?.own.test(word) ?? false);
    const alien = shareOf((word) => (signs?.alien?.test(word) ?? false) || isNeighbours(word));
    return alien === 0 ? own > 0 || words.length < ENOUGH_WORDS || knowsMost(language) : own > OWN_TO_ALIEN * alien;
  });
  if (ours) return ours;
  const language = neighbour ?? askLibrary(words).language;
  return language === undefined || LANGUAGES.includes(language) ? UNDETERMINED : language;
}

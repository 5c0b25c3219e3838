import type { Language, Lexicon } from "../../lexicon/lexicon";

/** The language of a passage that does not look English. Undefined where it is English after all, or too short to tell. */
export function detectLanguage(text: string, lexicon: Lexicon): Language | undefined {
  const language = /\p{sc=Arabic}/u.test(text) ? "ar" : /\p{sc=Devanagari}/u.test(text) ? "hi" : undefined;
  return language && lexicon.languages.includes(language) ? language : undefined;
}

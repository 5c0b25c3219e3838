import type { WrittenGrammar } from "./lists";
import type { Morphology } from "./morphology";

/** All that is written down about a language other than English. Its folder's index exports one as `DEFINITION`. */
export interface LanguageDefinition {
  /** Matches one of its letters. */
  readonly script: RegExp;
  /** Outside Latin letters: words that show a text to be its own, or in another language with the same script. */
  readonly signs?: { readonly own: RegExp; readonly alien?: RegExp };
  /** In the language's own spelling. */
  readonly grammar: WrittenGrammar;
  readonly morphology: Morphology;
  readonly seeds: SeedLists;
  readonly sources: LanguageSources;
}

/**
 * Lemmas whose tone is lost in translation, or that no dictionary has, with spaces between. A lemma may end in a part
 * of speech, as in "sale/a". They become seeds of the language's graph.
 */
export interface SeedLists {
  readonly strongPraise: string;
  readonly praise: string;
  readonly blame: string;
  readonly strongBlame: string;
}

/** What server/compile/foreign/reduce needs, to make the language's tables in resources/data. */
export interface LanguageSources {
  /** The three letters by which wordnets and dictionaries name it. */
  readonly longCode: string;
  /** Its file in the Open Multilingual Wordnet, where the licence lets us ship it. */
  readonly wordnet?: string;
  /** Which package counts its words. */
  readonly frequencies?: "wordstats" | "pyspellchecker";
  /** Its dictionaries are small, so rare words are kept too, and a translation of AFINN fills some gaps. */
  readonly isThinlyCovered?: boolean;
  /** A capital does not make a word a name. */
  readonly capitalisesNouns?: boolean;
}

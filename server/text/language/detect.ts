import { isShipped } from "../../lexicon/foreign/model";
import type { Language, Lexicon } from "../../lexicon/lexicon";
import { spellingOf } from "../spelling";
import { coverageOf } from "./coverage";
import { askLibrary } from "./library";

/** ISO 639's code for a language that cannot be named. */
const UNDETERMINED = "und";
const SAMPLE_LENGTH = 250;
const LATIN_LANGUAGES = ["es", "pt", "fr", "de", "it", "nl"];

/** A language must have this share of a passage's words, and this much more of them than English has. */
const LEAST_COVERAGE = 0.55;
const LEAD = 0.2;
/** With this share, and the same lead over every other language, there is no need to ask the library. */
const CLEAR_COVERAGE = 0.85;
/** In choosing a language, how much its coverage counts beside the library's score. */
const COVERAGE_WEIGHT = 0.3;
/** What the coverage of a language that we lack is taken to be. */
const ASSUMED_COVERAGE = 0.75;
/** Below this many words, the library is believed only when its score is high. */
const ENOUGH_WORDS = 5;
const HIGH_SCORE = 0.7;
/** A spelling that English texts use more often than this is a name, slang or jargon. */
const FAMILIAR_RANK = 30_000;

const NOT_PROSE = /[\d_@#\\=<>{}[\]]|\w[./:]+\w|[a-z][A-Z]/;
const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;
const LATIN = /^[\p{sc=Latin}\p{M}'’]+$/u;
const DRAWN_OUT = /(.)\1\1|(..)\2\2/;

/** What tells our languages from neighbours that the library confuses with them, or does not know. */
const ONLY_ARABIC = /[ةيكأإ]/;
const NOT_ARABIC = /[\u0679-\u06d3\u06d5]/g;
const setOf = (list: string) => new Set(list.split(" "));
const ONLY_HINDI = setOf("है हैं में से के को ने पर नहीं और बहुत था थी थे लिए यह इस किसी कोई लेकिन");
const NEIGHBOURS = Object.entries({
  mr: setOf("आहे आहेत आणि नाही खूप किंवा छान चांगले चांगली वाईट"),
  ne: setOf("छ छन् छैन र पनि धेरै राम्रो नराम्रो थियो लागि"),
  gl: setOf("moi xa coa dunha nunha cunha ningunha tamén cando persoa dereito grazas"),
});

/** The language of a passage that does not look English. Undefined where it is English, or too short to tell. */
export function detectLanguage(text: string, lexicon: Lexicon): Language | undefined {
  const chunks = text.trimStart().slice(0, SAMPLE_LENGTH).split(/\s+/);
  // Scripts without spaces run their words into numbers and signs.
  const prose = chunks.filter((chunk) => !NOT_PROSE.test(chunk) || /[^\0-\u024f]/.test(chunk));
  const written = prose.join(" ").match(WORD) ?? [];
  const latin = written.filter((word) => LATIN.test(word));
  if (latin.length < written.length) {
    // A lone letter of another script is a symbol, or part of a face. In Chinese and Korean it may be a word.
    const others = written.filter((word) => !LATIN.test(word) && /..|[\p{sc=Han}\p{sc=Hangul}]/u.test(word));
    if (2 * others.join("").length > latin.join("").length) return inOtherScript(others.map(spellingOf), lexicon);
  }
  return latin.length > 0 ? inLatinScript(latin, lexicon) : undefined;
}

function neighbourOf(words: readonly string[]): Language | undefined {
  return NEIGHBOURS.find(([, telling]) => words.some((word) => telling.has(word)))?.[0];
}

/** A language that the user added, if it has most of these words. The library may not know it. */
function addedLanguageOf(words: readonly string[], lexicon: Lexicon, toBeat = 0): Language | undefined {
  const added = lexicon.languages.filter((language) => !isShipped(language));
  return added.find((language) => coverageOf(words, language, lexicon) > Math.max(toBeat, LEAST_COVERAGE));
}

function inOtherScript(words: readonly string[], lexicon: Lexicon): Language {
  const letters = words.join("");
  const isIn = (script: RegExp) => 2 * (letters.match(script)?.length ?? 0) > letters.length;
  if (isIn(/\p{sc=Arabic}/gu) && isArabic(words, lexicon)) return "ar";
  if (isIn(/\p{sc=Devanagari}/gu) && isHindi(words, lexicon)) return "hi";
  const language = addedLanguageOf(words, lexicon) ?? neighbourOf(words) ?? askLibrary(words, lexicon.model).language;
  return language === "" || isShipped(language) ? UNDETERMINED : language;
}

function isArabic(words: readonly string[], lexicon: Lexicon): boolean {
  const letters = words.join("");
  const strange = letters.match(NOT_ARABIC)?.length ?? 0;
  if (strange === 0 && ONLY_ARABIC.test(letters)) return true;
  if (strange === 0 && words.length < 3 && coverageOf(words, "ar", lexicon) >= LEAST_COVERAGE) return true;
  // Some dialects write a few sounds with Persian letters.
  return 20 * strange < letters.length && ["ar", ""].includes(askLibrary(words, lexicon.model).language);
}

function isHindi(words: readonly string[], lexicon: Lexicon): boolean {
  if (neighbourOf(words)) return false;
  if (words.some((word) => ONLY_HINDI.has(word))) return true;
  if (coverageOf(words, "hi", lexicon) >= LEAST_COVERAGE) return true;
  return words.length < ENOUGH_WORDS && askLibrary(words, lexicon.model).language !== "mr";
}

/** The distinct words that are neither English nor names, nor the noises that people type. */
function strangeWordsOf(written: readonly string[], lexicon: Lexicon): Set<string> {
  const isCapital = (word = "A") => /^\p{Lu}/u.test(word);
  const plain = written.filter((word, index) => !isCapital(word) || (index === 0 && !isCapital(written[1])));
  const isStrange = (word: string) =>
    coverageOf([word], "en", lexicon) === 0 && (word.length < 4 || lexicon.rankOf(word) > FAMILIAR_RANK);
  return new Set(plain.map(spellingOf).filter((word) => isStrange(word) && !DRAWN_OUT.test(word)));
}

function inLatinScript(written: readonly string[], lexicon: Lexicon): Language | undefined {
  const words = written.map(spellingOf);
  const english = coverageOf(words, "en", lexicon);
  if (english + LEAD > 1) return undefined;
  if (words.length === 1 && (words[0].length < 4 || lexicon.rankOf(words[0]) < FAMILIAR_RANK / 2)) return undefined;

  const coverages = new Map(LATIN_LANGUAGES.map((language) => [language, coverageOf(words, language, lexicon)]));
  const coverage = (language: Language) => coverages.get(language) ?? (language === "en" ? english : 0);
  const [first, second] = LATIN_LANGUAGES.toSorted((a, b) => coverage(b) - coverage(a));
  const added = addedLanguageOf(words, lexicon, Math.max(english, coverage(first)));
  if (added) return added;
  const fitting = LATIN_LANGUAGES.filter((language) => coverage(language) >= Math.max(LEAST_COVERAGE, english + LEAD));
  if (words.length === 1) return fitting[0];
  if (fitting.includes(first) && coverage(first) >= Math.max(CLEAR_COVERAGE, coverage(second) + LEAD)) {
    return neighbourOf(words) ?? first;
  }

  const strange = english < 0.5 ? strangeWordsOf(written, lexicon).size : 0;
  const hasAll = (language: Language) => words.every((word) => coverageOf([word], language, lexicon) > 0);
  const mayBeOther = strange >= Math.max(2, 0.3 * words.length) && !fitting.some(hasAll);
  if (fitting.length === 0 && !mayBeOther) return undefined;

  const guess = askLibrary(words, lexicon.model);
  const scores = guess.getScores();
  const isSure = guess.isReliable() && (words.length >= ENOUGH_WORDS || (scores[guess.language] ?? 0) >= HIGH_SCORE);
  const isCandidate = isShipped(guess.language)
    ? isSure && coverage(guess.language) > Math.max(english, 0.4)
    : guess.language !== "" && mayBeOther && (isSure || fitting.length > 0);
  const meritOf = (language: Language) =>
    (scores[language] ?? 0) + COVERAGE_WEIGHT * (isShipped(language) ? coverage(language) : ASSUMED_COVERAGE);
  const candidates = ["en", ...fitting, ...(isCandidate ? [guess.language] : [])];
  const best = candidates.reduce((a, b) => (meritOf(b) > meritOf(a) ? b : a));
  if (best !== "en") return (isShipped(best) && neighbourOf(words)) || best;
  return strange >= ENOUGH_WORDS && english < 0.25 ? UNDETERMINED : undefined;
}

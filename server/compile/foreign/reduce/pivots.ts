import { readdirSync } from "node:fs";
import { join } from "node:path";
import { definitionOf } from "../../../languages/registry";
import { writeTable } from "../../sources/tables";
import { addVotes, sumOf } from "../sources";
import { readWikDict } from "./dictd";
import { readWiktionaryLinks } from "./wordnets";
import { isName, lemmaOf, type Sieve } from "./words";

/*
 * WikDict has no dictionary between English and our languages, but many between those and others. So we translate
 * through every other language, and count how many agree: the translation graph of the paper's section 4.1.
 */

type Votes = Map<string, number>;
/** For a word ("fra", "beau", "a", with tabs between), its translations in each language. */
export type Translations = Map<string, Map<string, Votes>>;

const LINKED_TO_SYNSETS = ["bul", "deu", "ell", "fin", "fra", "ita", "nld", "pol", "por", "rus", "spa", "swe"];
const MOST_TRANSLATIONS = 5;
/** A translation needs this share of the best one's votes. */
const LEAST_SHARE = 0.25;
/** A word whose best translation has this many votes is worth having, though subtitles never use it. */
const WELL_AGREED = 2;
/** The worth of a translation that went through two languages. */
const SECOND_HAND = 0.4;

function sharesOf(votes: Votes = new Map()): [string, number][] {
  const total = sumOf(votes);
  return [...votes].map(([word, weight]) => [word, weight / total]);
}

export function readTranslations(dictd: string, nltkData: string): Translations {
  const translations: Translations = new Map();
  const add = (from: string, word: string, pos: string, to: string, translation: string, weight: number) => {
    const key = `${from}\t${word}\t${pos}`;
    const byLanguage = translations.get(key) ?? new Map<string, Votes>();
    const votes = byLanguage.get(to) ?? new Map<string, number>();
    addVotes(votes, translation, weight);
    translations.set(key, byLanguage.set(to, votes));
  };

  for (const file of readdirSync(dictd).sort()) {
    const [, name, from, to] = /^(freedict-(\w+)-(\w+))\.index$/.exec(file) ?? [];
    for (const entry of name ? readWikDict(join(dictd, name)) : []) {
      if (isName(entry.headword, from)) continue;
      for (const translation of entry.translations.filter((word) => !isName(word, to))) {
        add(from, lemmaOf(entry.headword), entry.pos, to, lemmaOf(translation), 1);
        add(to, lemmaOf(translation), entry.pos, from, lemmaOf(entry.headword), 1);
      }
    }
  }

  const english = new Map<string, string[]>();
  for (const { lemma, pos, offset } of readWiktionaryLinks(nltkData, "eng")) {
    english.set(pos + offset, [...(english.get(pos + offset) ?? []), lemma]);
  }
  for (const language of LINKED_TO_SYNSETS) {
    for (const { lemma, pos, offset } of readWiktionaryLinks(nltkData, language)) {
      const words = english.get(pos + offset) ?? [];
      for (const word of words) add(language, lemma, pos, "eng", word, 1 / words.length);
    }
  }
  return translations;
}

/** Each other language has one vote, spread over what its own translations of the word mean in English. */
function throughOthers(translations: Translations, key: string, again: boolean): Votes {
  const [, , pos] = key.split("\t");
  const votes: Votes = new Map();
  for (const [language, pivots] of translations.get(key) ?? []) {
    for (const [pivot, share] of language === "eng" ? [] : sharesOf(pivots)) {
      const pivotKey = `${language}\t${pivot}\t${pos}`;
      const direct = translations.get(pivotKey)?.get("eng");
      const meanings = direct ?? (again ? throughOthers(translations, pivotKey, false) : undefined);
      for (const [word, part] of sharesOf(meanings)) addVotes(votes, word, share * part * (direct ? 1 : SECOND_HAND));
    }
  }
  return votes;
}

/** Writes a row for each word: its lemma, its part of speech, then each English word and its votes in hundredths. */
export function reducePivots(translations: Translations, language: string, sieve: Sieve): void {
  const { longCode } = definitionOf(language).sources;
  const keys = [...translations.keys()].filter((key) => key.startsWith(`${longCode}\t`)).sort();
  const rows = keys.flatMap((key) => {
    const [, lemma, pos] = key.split("\t");
    const votes = [...throughOthers(translations, key, true)].sort((a, b) => b[1] - a[1]);
    if (votes.length === 0 || !sieve.keeps(lemma, votes[0][1] >= WELL_AGREED)) return [];
    const best = votes.slice(0, MOST_TRANSLATIONS).filter(([, weight]) => weight >= LEAST_SHARE * votes[0][1]);
    return [[lemma, pos, ...best.flatMap(([word, weight]) => [word, Math.ceil(100 * weight)])]];
  });
  if (rows.length > 0) writeTable(`wikdict/${language}.tsv.gz`, rows);
}

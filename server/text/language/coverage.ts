import { Finder } from "../../lexicon/foreign/finder";
import { foreignModel, isShipped, wordArraysOf } from "../../lexicon/foreign/model";
import { grammarOf, morphologyOf } from "../../languages/registry";
import { looseSpelling, plainSpelling } from "../../languages/spelling";
import { Words } from "../../lexicon/foreign/words";
import type { Language, Lexicon } from "../../lexicon/lexicon";
import { ENGLISH } from "../../languages/en/grammar";
import { Trait } from "../terms/roles";
import { rulesOf } from "../terms/rules";

/** How surely a spelling belongs to a language, from 0 to 1. */
type Test = (spelling: string) => number;

const REMEMBERED_SPELLINGS = 50_000;
/** English words rarer than this are often another language's everyday words: "bien", "pas", "nada". */
const COMMON_RANK = 12_000;
const RARE = 0.5;
/** The weight of a foreign word that is met a few times in a million words. */
const COMMON_WEIGHT = 30;

const tests = new Map<Language, Test>();
const lexiconTests = new WeakMap<Lexicon, Map<Language, Test>>();

/** When full it starts afresh, which is several times quicker than keeping track of what was used last. */
function remembering(test: Test): Test {
  const known = new Map<string, number>();
  return (spelling) => {
    let sureness = known.get(spelling);
    if (sureness === undefined) {
      if (known.size >= REMEMBERED_SPELLINGS) known.clear();
      known.set(spelling, (sureness = test(spelling)));
    }
    return sureness;
  };
}

function englishTest(lexicon: Lexicon): Test {
  const rules = rulesOf(ENGLISH);
  return (spelling) => {
    const rule = rules.get(spelling);
    if (rule) return rule.traits & Trait.Foreign ? 0 : 1;
    if (lexicon.readings(spelling, "en").length === 0) return 0;
    return lexicon.rankOf(spelling) <= COMMON_RANK ? 1 : RARE;
  };
}

/** Reads only the language's words, so that a language which turns out not to be needed is never solved. */
function shippedTest(language: Language, { model }: Lexicon): Test {
  const grammar = grammarOf(language);
  const rules = rulesOf(grammar);
  const words = new Words(wordArraysOf(foreignModel(model, language)));
  const finder = new Finder(words, morphologyOf(language));
  return (spelling) => {
    const key = grammar.fold?.(spelling) ?? spelling;
    if (rules.has(key) || (grammar.elides && rules.has(`${key.split("'")[0]}'`))) return 1;
    const [best] = finder.forms(plainSpelling(spelling));
    if (!best) return 0;
    // People leave accents out, and that should not count against the language.
    const { lemma, weight } = words.at(best.word);
    return (looseSpelling(lemma) === spelling ? weight : best.weight) >= COMMON_WEIGHT ? 1 : RARE;
  };
}

function testOf(language: Language, lexicon: Lexicon): Test {
  const isFixed = language !== "en" && isShipped(language);
  const known = isFixed ? tests : (lexiconTests.get(lexicon) ?? new Map<Language, Test>());
  let test = known.get(language);
  if (!test) {
    const added: Test = (spelling) => Number(lexicon.readings(spelling, language)[0]?.language === language);
    test = remembering(isFixed ? shippedTest(language, lexicon) : language === "en" ? englishTest(lexicon) : added);
    known.set(language, test);
    if (!isFixed) lexiconTests.set(lexicon, known);
  }
  return test;
}

/** The share of these words that a language has, its rare words counting half. */
export function coverageOf(spellings: readonly string[], language: Language, lexicon: Lexicon): number {
  const test = testOf(language, lexicon);
  return spellings.reduce((sum, spelling) => sum + test(spelling), 0) / spellings.length;
}

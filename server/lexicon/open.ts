import { LRUCache } from "lru-cache";
import { EnglishLexicon } from "./english/english-lexicon";
import { ForeignLexicon } from "./foreign";
import type { Language } from "../languages/registry";
import type { Explanation, Lexicon, Reading } from "./lexicon";
import type { WordModel } from "./model/word-model";
import type { Overlay } from "./overlay/overlay";
import { planOverlay } from "./overlay/plan";
import { solveJob, type Solver } from "./overlay/solver";
import { explain, sample } from "./walking";

const REMEMBERED_EXPLANATIONS = 500;

/** A word model under an overlay. With nothing to lay over it, this solves nothing and reads no edges. */
export function lexiconOver(model: WordModel, overlay: Overlay): Lexicon {
  const plan = planOverlay(model.english, overlay);
  const english = new EnglishLexicon(plan, plan.job && solveJob(plan.job));
  return lexiconOf(model, overlay, english, new ForeignLexicon(model, english, overlay));
}

/** The same, with what needs solving left to `solver`. */
export async function lexiconSolvedBy(solver: Solver, model: WordModel, overlay: Overlay): Promise<Lexicon> {
  const plan = planOverlay(model.english, overlay);
  const english = new EnglishLexicon(plan, plan.job && (await solver(plan.job)));
  const foreign = new ForeignLexicon(model, english, overlay);
  await foreign.prepare(solver);
  return lexiconOf(model, overlay, english, foreign);
}

function lexiconOf(model: WordModel, overlay: Overlay, english: EnglishLexicon, foreign: ForeignLexicon): Lexicon {
  const ownerOf = (language: Language) => (language === "en" ? english : foreign);
  const wordsOf = ({ language }: Reading) => (language === "en" ? english : foreign.load(language));
  const explanations = new LRUCache<string, Explanation>({ max: REMEMBERED_EXPLANATIONS });
  return {
    model,
    overlay,
    languages: foreign.languages,
    readings: (spelling, language) => ownerOf(language).readings(spelling, language),
    guess: (spelling) => english.guesser.guess(spelling),
    phrasesFrom: (word, language) => ownerOf(language).phrasesFrom(word, language),
    rankOf: (spelling) => model.english.rankOf(spelling),
    sample: (reading, options) => sample(reading, wordsOf(reading), options),
    neighbours: (reading) => english.neighbours(reading),
    formsOf: ({ node }) => model.english.formsOf(node),
    explain(reading) {
      const key = `${reading.language} ${reading.node} ${reading.lemma}`;
      const explanation = explanations.get(key) ?? explain(reading, wordsOf(reading));
      explanations.set(key, explanation);
      return explanation;
    },
  };
}

import { LRUCache } from "lru-cache";
import { EnglishLexicon } from "./english/english-lexicon";
import { ForeignLexicon } from "./foreign";
import type { Explanation, Language, Lexicon } from "./lexicon";
import { englishModel } from "./model/english";
import type { Overlay } from "./overlay/overlay";
import { planOverlay } from "./overlay/plan";
import { solveInWorker, solveJob } from "./overlay/solver";

const REMEMBERED_EXPLANATIONS = 500;

/** The built model under an overlay. With nothing to lay over it, this solves nothing and reads no edges. */
export function openLexicon(overlay: Overlay = {}): Lexicon {
  const plan = planOverlay(englishModel(), overlay);
  const english = new EnglishLexicon(plan, plan.job && solveJob(plan.job));
  return lexiconOf(overlay, english, new ForeignLexicon(english, overlay));
}

/** The same, without holding up this thread while the graph is solved. */
export async function openLexiconInBackground(overlay: Overlay): Promise<Lexicon> {
  const plan = planOverlay(englishModel(), overlay);
  const english = new EnglishLexicon(plan, plan.job && (await solveInWorker(plan.job)));
  const foreign = new ForeignLexicon(english, overlay);
  await foreign.prepare();
  return lexiconOf(overlay, english, foreign);
}

function lexiconOf(overlay: Overlay, english: EnglishLexicon, foreign: ForeignLexicon): Lexicon {
  const ownerOf = (language: Language) => (language === "en" ? english : foreign);
  const model = englishModel();
  const explanations = new LRUCache<string, Explanation>({ max: REMEMBERED_EXPLANATIONS });
  return {
    overlay,
    languages: foreign.languages,
    readings: (spelling, language) => ownerOf(language).readings(spelling, language),
    guess: (spelling) => english.guesser.guess(spelling),
    phrasesFrom: (word, language) => ownerOf(language).phrasesFrom(word, language),
    rankOf: (spelling) => model.rankOf(spelling),
    sample: (reading, options) => ownerOf(reading.language).sample(reading, options),
    neighbours: (reading) => english.neighbours(reading),
    formsOf: ({ node }) => model.formsOf(node),
    explain(reading) {
      const key = `${reading.language} ${reading.node} ${reading.lemma}`;
      const explanation = explanations.get(key) ?? ownerOf(reading.language).explain(reading);
      explanations.set(key, explanation);
      return explanation;
    },
  };
}

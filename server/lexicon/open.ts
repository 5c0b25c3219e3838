import type { LRUCache } from "lru-cache";
import { EnglishLexicon } from "./english";
import { type Explanation, LANGUAGES, type Lexicon } from "./lexicon";
import { englishModel } from "./model/english";
import type { Overlay } from "./overlay";
import { planOverlay } from "./plan";
import { solveInWorker, solveJob } from "./solver";

const REMEMBERED_EXPLANATIONS = 500;

/** The built model under an overlay. With nothing to lay over it, this solves nothing and reads no edges. */
export function openLexicon(overlay: Overlay = {}): Lexicon {
  const plan = planOverlay(englishModel(), overlay);
  return lexiconOf(overlay, new EnglishLexicon(plan, plan.job && solveJob(plan.job)));
}

/** The same, without holding up this thread while the graph is solved. */
export async function openLexiconInBackground(overlay: Overlay): Promise<Lexicon> {
  const plan = planOverlay(englishModel(), overlay);
  return lexiconOf(overlay, new EnglishLexicon(plan, plan.job && (await solveInWorker(plan.job))));
}

function lexiconOf(overlay: Overlay, english: EnglishLexicon): Lexicon {
  const model = englishModel();
  let explanations: LRUCache<string, Explanation> | undefined;
  return {
    overlay,
    languages: LANGUAGES,
    readings: (spelling, language) => (language === "en" ? english.readings(spelling) : []),
    guess: (spelling) => english.guesser.guess(spelling),
    phrasesFrom: (word, language) => (language === "en" ? english.phrasesFrom(word) : []),
    rankOf: (spelling) => model.rankOf(spelling),
    sample: (reading, options) => english.sample(reading, options),
    substitutes: ({ node }) =>
      model
        .substitutesOf(node)
        .map(({ node, fit }) => ({ reading: english.readingOf({ node, inflection: "base", share: 1 }), fit })),
    formsOf: ({ node }) => model.formsOf(node),
    explain(reading) {
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- Start-up has no need of it.
      explanations ??= new (require("lru-cache") as typeof import("lru-cache")).LRUCache({
        max: REMEMBERED_EXPLANATIONS,
      });
      const key = `${reading.language} ${reading.node} ${reading.lemma}`;
      const explanation = explanations.get(key) ?? english.explain(reading);
      explanations.set(key, explanation);
      return explanation;
    },
  };
}

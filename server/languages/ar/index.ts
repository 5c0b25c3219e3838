import type { LanguageDefinition } from "../definition";
import { GRAMMAR } from "./grammar";
import { MORPHOLOGY } from "./morphology";
import { SEEDS } from "./seeds";

export const DEFINITION: LanguageDefinition = {
  script: /\p{sc=Arabic}/u,
  signs: { own: /[ةيكأإ]/, alien: /[\u0679-\u06d3\u06d5]/ },
  grammar: GRAMMAR,
  morphology: MORPHOLOGY,
  seeds: SEEDS,
  sources: { longCode: "arb", wordnet: "arb/wn-data-arb.tab", frequencies: "pyspellchecker", isThinlyCovered: true },
};

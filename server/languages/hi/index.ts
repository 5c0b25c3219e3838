import type { LanguageDefinition } from "../definition";
import { GRAMMAR } from "./grammar";
import { MORPHOLOGY } from "./morphology";
import { SEEDS } from "./seeds";

export const DEFINITION: LanguageDefinition = {
  script: /\p{sc=Devanagari}/u,
  signs: {
    own: /^(?:है|हैं|का|की|एक|गया|रहा|तथा|अथवा|उसके|अपने|में|से|के|को|ने|पर|नहीं|और|बहुत|था|थी|थे|लिए|यह|इस|किसी|कोई|लेकिन)$/,
  },
  grammar: GRAMMAR,
  morphology: MORPHOLOGY,
  seeds: SEEDS,
  sources: { longCode: "hin", isThinlyCovered: true },
};

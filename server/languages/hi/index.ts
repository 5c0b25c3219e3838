import type { LanguageDefinition } from "../definition";
import { GRAMMAR } from "./grammar";
import { MORPHOLOGY } from "./morphology";
import { SEEDS } from "./seeds";

export const DEFINITION: LanguageDefinition = {
  script: "Devanagari",
  grammar: GRAMMAR,
  morphology: MORPHOLOGY,
  seeds: SEEDS,
  sources: { longCode: "hin", isThinlyCovered: true },
};

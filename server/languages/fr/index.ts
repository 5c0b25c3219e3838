import type { LanguageDefinition } from "../definition";
import { GRAMMAR } from "./grammar";
import { MORPHOLOGY } from "./morphology";
import { SEEDS } from "./seeds";

export const DEFINITION: LanguageDefinition = {
  script: /\p{sc=Latin}/u,
  grammar: GRAMMAR,
  morphology: MORPHOLOGY,
  seeds: SEEDS,
  sources: { longCode: "fra", frequencies: "wordstats" },
};

import type { Language } from "../../lexicon";
import { ARABIC } from "./arabic";
import { FRENCH } from "./french";
import { GERMAN } from "./german";
import { HINDI } from "./hindi";
import type { Morphology } from "./morphology";
import { PORTUGUESE } from "./portuguese";
import { SPANISH } from "./spanish";

const MORPHOLOGIES = new Map(
  Object.entries({ ar: ARABIC, hi: HINDI, es: SPANISH, fr: FRENCH, de: GERMAN, pt: PORTUGUESE }),
);

/** In a language that the user added, words are found only as they are listed. */
export function morphologyOf(language: Language): Morphology {
  return MORPHOLOGIES.get(language) ?? { endings: [], irregular: "", comparatives: "" };
}

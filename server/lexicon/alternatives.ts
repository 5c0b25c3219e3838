import { labelOf, ratioOf } from "../walk/verdict";
import type { Lexicon, Reading } from "./lexicon";

export function alternatives(lexicon: Lexicon, reading: Reading, direction: "milder" | "stronger"): string[] {
  if (reading.language !== "en" || reading.builtOn || reading.inflection !== "base") return [];
  const fits = (other: Reading) =>
    labelOf(other, 1) === labelOf(reading, 1) &&
    (ratioOf(other) - ratioOf(reading)) * (direction === "milder" ? 1 : -1) > 0.1;
  return lexicon
    .substitutes(reading)
    .filter(fits)
    .map(({ lemma }) => lemma);
}

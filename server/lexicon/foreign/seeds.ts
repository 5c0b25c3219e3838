import type { SeedLists } from "../../languages/definition";
import { definitionOf, type Language } from "../../languages/registry";
import { plainSpelling } from "../../languages/spelling";
import type { PartOfSpeech } from "../forms";
import { parseWordName } from "../spelling";

const STRENGTHS: Readonly<Record<keyof SeedLists, number>> = {
  strongPraise: 75,
  praise: 50,
  blame: -50,
  strongBlame: -75,
};

export interface ListedSeed {
  readonly lemma: string;
  readonly pos?: PartOfSpeech;
  /** In hundredths, and below 0 for a negative seed. */
  readonly strength: number;
}

/** The seeds that a language's folder lists. */
export function seedsOf(language: Language): ListedSeed[] {
  const { seeds } = definitionOf(language);
  return Object.entries(STRENGTHS).flatMap(([list, strength]) =>
    seeds[list as keyof SeedLists]
      .split(/\s+/)
      .map(parseWordName)
      .map(({ word, pos }) => ({ lemma: plainSpelling(word), pos, strength })),
  );
}

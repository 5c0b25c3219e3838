import { TRAITS } from "../../languages/en/traits";
import type { Trait } from "../../languages/grammar";

/** Which traits a word has. */
export type WordTraits = Readonly<Record<Trait, boolean>>;

const NAMES = [...Object.keys(TRAITS), "Trailing"] as readonly Trait[];
const combinations = new Map<string, WordTraits>();

/** Words with the same traits share one record, and all records have one shape, which makes them quick to read. */
export function traitsNamed(names: readonly Trait[]): WordTraits {
  const key = names.join();
  let traits = combinations.get(key);
  if (!traits) {
    traits = Object.fromEntries(NAMES.map((name) => [name, names.includes(name)])) as WordTraits;
    combinations.set(key, traits);
  }
  return traits;
}

export const NO_TRAITS = traitsNamed([]);

import type { Cue, Grammar, Trait, WordClass } from "../../languages/grammar";
import { entriesOf } from "../../languages/lists";
import type { Label } from "../../walk/verdict";

/** All that a grammar says of one word or phrase. */
export interface WordUsage {
  isFunction: boolean;
  /** It occurs in a non-answer, or in a way of saying "nothing". */
  isSlight: boolean;
  cue: Cue;
  traits: readonly Trait[];
  wordClass: WordClass | undefined;
  idiom: Label | undefined;
  /** The names of the sets that hold it, each with its "@". */
  sets: readonly string[];
  /** The entries of several words that start with it. */
  phrases: readonly string[];
}

export type Usages = ReadonlyMap<string, Readonly<WordUsage>>;

export const NO_USAGE: Readonly<WordUsage> = {
  isFunction: false,
  isSlight: false,
  cue: "None",
  traits: [],
  wordClass: undefined,
  idiom: undefined,
  sets: [],
  phrases: [],
};

/** A word cut short before a vowel: "l'", "jusqu'". */
const ELIDED = /(?:(?<![a-zà-ÿ])[a-z]|qu)'(?=[a-zà-ÿœ])/g;

/** A word or phrase as the grammar's own lists would have it. */
export function asEntry(spelling: string, { fold, elides }: Grammar): string {
  const parted = elides ? spelling.replace(ELIDED, "$& ") : spelling;
  return fold ? parted.split(" ").map(fold).join(" ") : parted;
}

const compiled = new WeakMap<Grammar, Usages>();

/** A grammar's lists inside out, to be looked up by entry. */
export function usagesOf(grammar: Grammar): Usages {
  let usages = compiled.get(grammar);
  if (!usages) compiled.set(grammar, (usages = compile(grammar)));
  return usages;
}

function compile(grammar: Grammar): Usages {
  const usages = new Map<string, WordUsage>();
  function usageOf(entry: string): WordUsage {
    let usage = usages.get(entry);
    if (usage) return usage;
    usages.set(entry, (usage = { ...NO_USAGE }));
    const space = entry.indexOf(" ");
    if (space < 0) return usage;
    for (const first of entry.slice(0, space).split("/").map(usageOf)) first.phrases = [...first.phrases, entry];
    return usage;
  }
  function usagesIn(list: string | undefined): WordUsage[] {
    return entriesOf(grammar.elides ? list?.replace(ELIDED, "$& ") : list).map(usageOf);
  }
  function each<Name extends string>(
    lists: Partial<Record<Name, string>> | undefined,
    set: (usage: WordUsage, name: Name) => void,
  ) {
    for (const name in lists) for (const usage of usagesIn(lists[name])) set(usage, name);
  }

  const { intensifiers, diminishers, concessions, contrasts, negators, trailingNegators = "" } = grammar;
  const setCue = (usage: WordUsage, cue: Cue) => (usage.cue = cue);
  const addTrait = (usage: WordUsage, trait: Trait) => (usage.traits = [...usage.traits, trait]);
  each({ Intensifier: intensifiers, Diminisher: diminishers, Concession: concessions, Contrast: contrasts }, setCue);
  each({ Negator: `${negators},${trailingNegators}` }, setCue);
  each(grammar.cues, setCue);
  each({ Trailing: trailingNegators }, addTrait);
  each(grammar.traits, addTrait);
  each(grammar.classes, (usage, wordClass) => (usage.wordClass = wordClass));
  each(grammar.idioms, (usage, label) => (usage.idiom = label));
  each(grammar.sets, (usage, name) => (usage.sets = [...usage.sets, `@${name}`]));
  for (const usage of usagesIn(grammar.functionWords)) usage.isFunction = usage.isSlight = true;
  const slight = `${grammar.nonAnswers},${grammar.nothing}`.replace(/[ /.-]/g, ",");
  for (const usage of [...usagesIn(slight), ...usagesIn(grammar.traits?.Filler)]) usage.isSlight = true;
  return usages;
}

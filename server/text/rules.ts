import type { Label } from "../walk/verdict";
import type { Grammar } from "./grammar";
import { Cue, Trait, WordClass } from "./roles";

/** All that a grammar says of one word or phrase. */
export interface Rule {
  isFunction: boolean;
  cue: Cue;
  traits: number;
  wordClass: WordClass;
  idiom: Label | undefined;
  /** The names of the sets that hold it, each with its "@". */
  sets: string[];
}

/** A word cut short before a vowel: "l'", "jusqu'". */
const ELIDED = /(?:(?<![a-zà-ÿ])[a-z]|qu)'(?=[a-zà-ÿœ])/g;

export function entriesOf(list = ""): string[] {
  return list
    .trim()
    .split(/\s*[,\n]\s*/)
    .filter((entry) => entry !== "");
}

export function emptyRule(): Rule {
  return { isFunction: false, cue: Cue.None, traits: 0, wordClass: WordClass.Other, idiom: undefined, sets: [] };
}

/** Turns a grammar's lists inside out, to be looked up by entry. */
export function rulesOf(grammar: Grammar): Map<string, Rule> {
  const rules = new Map<string, Rule>();
  function each(list: string | undefined, change: (rule: Rule) => void): void {
    for (const entry of entriesOf(grammar.elides ? list?.replace(ELIDED, "$& ") : list)) {
      let rule = rules.get(entry);
      if (!rule) rules.set(entry, (rule = emptyRule()));
      change(rule);
    }
  }
  function eachNamed<Name extends string>(
    lists: Partial<Record<Name, string>> | undefined,
    change: (rule: Rule, name: Name) => void,
  ): void {
    for (const name in lists) each(lists[name], (rule) => change(rule, name));
  }

  const { intensifiers, diminishers, concessions, contrasts, negators, trailingNegators } = grammar;
  const setCue = (rule: Rule, name: keyof typeof Cue) => (rule.cue = Cue[name]);
  eachNamed({ Intensifier: intensifiers, Diminisher: diminishers, Concession: concessions }, setCue);
  eachNamed({ Contrast: contrasts, Negator: `${negators},${trailingNegators ?? ""}` }, setCue);
  eachNamed(grammar.cues, setCue);
  each(grammar.functionWords, (rule) => (rule.isFunction = true));
  each(trailingNegators, (rule) => (rule.traits |= Trait.Trailing));
  eachNamed(grammar.traits, (rule, name) => (rule.traits |= Trait[name]));
  eachNamed(grammar.classes, (rule, name) => (rule.wordClass = WordClass[name]));
  eachNamed(grammar.idioms, (rule, label) => (rule.idiom = label));
  eachNamed(grammar.sets, (rule, name) => rule.sets.push(`@${name}`));
  return rules;
}

import type { Label } from "../../walk/verdict";
import type { Grammar } from "../../languages/grammar";
import { Cue, Trait, WordClass } from "./roles";

/** All that a grammar says of one word or phrase. */
export class Rule {
  isFunction = false;
  /** It occurs in a non-answer, or in a way of saying "nothing". */
  isSlight = false;
  cue = Cue.None;
  traits = 0;
  wordClass = WordClass.Other;
  idiom: Label | undefined = undefined;
  /** The names of the sets that hold it, each with its "@". */
  sets: readonly string[] = NONE;
  /** The entries of several words that start with it. */
  phrases: readonly string[] = NONE;
}

const NONE: readonly string[] = [];

/** A word cut short before a vowel: "l'", "jusqu'". */
const ELIDED = /(?:(?<![a-zà-ÿ])[a-z]|qu)'(?=[a-zà-ÿœ])/g;

export function entriesOf(list = ""): string[] {
  return list.match(/[^\s,](?:[^,\n]*[^\s,])?/g) ?? [];
}

const compiled = new WeakMap<Grammar, ReadonlyMap<string, Rule>>();

/** A grammar's lists inside out, to be looked up by entry. Every reader and the detector share them. */
export function rulesOf(grammar: Grammar): ReadonlyMap<string, Rule> {
  let rules = compiled.get(grammar);
  if (!rules) compiled.set(grammar, (rules = compile(grammar)));
  return rules;
}

function compile(grammar: Grammar): Map<string, Rule> {
  const rules = new Map<string, Rule>();
  function ruleOf(entry: string): Rule {
    let rule = rules.get(entry);
    if (rule) return rule;
    rules.set(entry, (rule = new Rule()));
    const space = entry.indexOf(" ");
    if (space < 0) return rule;
    for (const first of entry.slice(0, space).split("/").map(ruleOf)) first.phrases = [...first.phrases, entry];
    return rule;
  }
  function rulesIn(list: string | undefined): Rule[] {
    return entriesOf(grammar.elides ? list?.replace(ELIDED, "$& ") : list).map(ruleOf);
  }
  function each<Name extends string>(
    lists: Partial<Record<Name, string>> | undefined,
    set: (rule: Rule, name: Name) => void,
  ) {
    for (const name in lists) for (const rule of rulesIn(lists[name])) set(rule, name);
  }

  const { intensifiers, diminishers, concessions, contrasts, negators, trailingNegators = "" } = grammar;
  const setCue = (rule: Rule, name: keyof typeof Cue) => (rule.cue = Cue[name]);
  each({ Intensifier: intensifiers, Diminisher: diminishers, Concession: concessions, Contrast: contrasts }, setCue);
  each({ Negator: `${negators},${trailingNegators}` }, setCue);
  each(grammar.cues, setCue);
  each({ Trailing: trailingNegators, ...grammar.traits }, (rule, name) => (rule.traits |= Trait[name]));
  each(grammar.classes, (rule, name) => (rule.wordClass = WordClass[name]));
  each(grammar.idioms, (rule, label) => (rule.idiom = label));
  each(grammar.sets, (rule, name) => (rule.sets = [...rule.sets, `@${name}`]));
  for (const rule of rulesIn(grammar.functionWords)) rule.isFunction = rule.isSlight = true;
  for (const rule of rulesIn(`${grammar.nonAnswers},${grammar.nothing}`.replace(/[ /.-]/g, ","))) rule.isSlight = true;
  for (const rule of rulesIn(grammar.traits?.Filler)) rule.isSlight = true;
  return rules;
}

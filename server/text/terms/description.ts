import type { Reading } from "../../lexicon/lexicon";
import { ratioOf, type Label } from "../../walk/verdict";
import type { Word } from "../passage";
import { Cue, interestOf, Role, rolesOf, Trait, WordClass } from "./roles";
import { Rule } from "./rules";
import { partOf, senseOfIdiom } from "./sense";

export interface Description {
  kind: Word["kind"];
  roles: number;
  traits: number;
  keys: readonly string[];
  idiom: Label | undefined;
}

const NO_RULE = new Rule();
const CLASS_OF_PART = [WordClass.Noun, WordClass.Verb, WordClass.Adjective, WordClass.Adverb, WordClass.Other];
/** A lemma with less of a spelling's use than this does not lend it its rules and phrases. */
const LEAST_SHARE = 0.1;

/** Joins what the grammar and the lexicon say of a word or phrase. A word that the user has labelled is always read. */
export function describe(
  key: string,
  readings: readonly Reading[],
  rules: ReadonlyMap<string, Rule>,
  fold?: (spelling: string) => string,
): Description {
  const own = rules.get(key) ?? NO_RULE;
  let { cue, traits, sets: keys, idiom } = own;
  let surest = 1;
  let isUsers = false;
  for (const reading of readings) {
    surest = Math.min(surest, ratioOf(reading));
    isUsers ||= reading.userLabel !== undefined;
    const lemma = fold ? fold(reading.lemma) : reading.lemma;
    if (own.isFunction || reading.share < LEAST_SHARE || lemma === key || keys.includes(lemma)) continue;
    // An inflected form takes on its lemma's traits and sets, and the cues that are verbs.
    const inherited = rules.get(lemma) ?? NO_RULE;
    keys = keys.length + inherited.sets.length === 0 ? [lemma] : keys.concat(lemma, inherited.sets);
    traits |= inherited.traits | (reading.inflection === "comparative" ? Trait.Comparative : 0);
    if (cue === Cue.None && (inherited.cue === Cue.Remedy || inherited.cue === Cue.Wish)) cue = inherited.cue;
  }

  const isKnown = readings.length > 0 || idiom !== undefined;
  // These two cues may be polar words in their own right, as "terribly" and "relieved" are.
  const keepsMeaning = cue === Cue.None || ((cue === Cue.Intensifier || cue === Cue.Remedy) && !key.includes(" "));
  const isContent = isKnown && (isUsers || (!own.isFunction && keepsMeaning));
  const kind = isContent ? "content" : own.isFunction || cue !== Cue.None || traits !== 0 ? "function" : "unknown";
  if (isUsers || !isContent) idiom = undefined;
  if (idiom) surest = senseOfIdiom(idiom).ratio;

  let roles = Role.Word | rolesOf(own.wordClass || classOf(key, kind, cue, readings[0]), cue);
  if (isContent) roles |= Role.Content | interestOf(traits & Trait.Lengthy ? 0 : surest);
  if (traits & Trait.Technical) roles |= Role.Technical;
  if (!own.isSlight && (traits & Trait.Filler) === 0) roles |= Role.Substantial;
  return { kind, roles, traits, keys, idiom };
}

function classOf(key: string, kind: Word["kind"], cue: Cue, commonest: Reading | undefined): WordClass {
  const isDegree = (cue === Cue.Intensifier || cue === Cue.Diminisher) && (key.endsWith("ly") || key.includes(" "));
  if (isDegree) return WordClass.Degree;
  if (kind === "content") return CLASS_OF_PART[partOf(commonest?.pos)];
  return kind === "unknown" ? WordClass.Noun : WordClass.Other;
}

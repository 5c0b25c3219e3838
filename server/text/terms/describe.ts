import type { WordClass } from "../../languages/grammar";
import type { Reading } from "../../lexicon/lexicon";
import { ratioOf, type Times } from "../../walk/verdict";
import { IDIOM_SENSES } from "./sense";
import { Term } from "./term";
import { traitsNamed } from "./traits";
import type { WordUsage } from "./usage";

/** Where a term's description comes from. */
export interface TermSources {
  usageOf(key: string): Readonly<WordUsage>;
  keyOf(spelling: string): string;
  readonly readingsOf: (spelling: string) => readonly Reading[];
}

const CLASS_OF_PART = { n: "Noun", v: "Verb", a: "Adjective", r: "Adverb" } as const;
/** A lemma with less of a spelling's use than this does not lend it its usage and phrases. */
const LEAST_SHARE = 0.1;

/** Joins what the grammar and the lexicon say of a word or phrase. A word that the user has labelled is always read. */
export function describe(spelling: string, key: string, readings: readonly Reading[], sources: TermSources): Term {
  const own = sources.usageOf(key);
  const { cue, traits, sets } = withLemmas(own, key, readings, sources);
  const isUsers = readings.some(({ userLabel }) => userLabel !== undefined);
  const isKnown = readings.length > 0 || own.idiom !== undefined;
  // These two cues may be polar words in their own right, as "terribly" and "relieved" are.
  const keepsMeaning = cue === "None" || ((cue === "Intensifier" || cue === "Remedy") && !key.includes(" "));
  const isContent = isKnown && (isUsers || (!own.isFunction && keepsMeaning));
  const kind = isContent ? "content" : own.isFunction || cue !== "None" || traits.length > 0 ? "function" : "unknown";

  const term = new Term(spelling, kind, key, isContent ? sources.readingsOf : undefined);
  term.cue = cue;
  if (traits.length > 0) term.traits = traitsNamed(traits);
  term.keys = sets;
  term.words = 1;
  term.wordClass = own.wordClass ?? classOf(term, readings[0]);
  term.isTechnical = term.traits.Technical;
  term.isSubstantial = !own.isSlight && !term.traits.Filler;
  term.isContent = isContent;
  if (!isContent) return term;
  term.idiom = isUsers ? undefined : own.idiom;
  term.surest = surestOf(term.idiom ? [IDIOM_SENSES[term.idiom].times] : readings);
  return term;
}

export function surestOf(readings: readonly Times[]): number {
  let ratio = 1;
  for (const reading of readings) ratio = Math.min(ratio, ratioOf(reading));
  return (100 * ratio) | 0;
}

/** An inflected form takes on its lemma's traits and sets, and the cues that are verbs. */
function withLemmas(own: Readonly<WordUsage>, key: string, readings: readonly Reading[], sources: TermSources) {
  let { cue, traits, sets } = own;
  for (const reading of readings) {
    if (own.isFunction || reading.share < LEAST_SHARE) continue;
    const lemma = sources.keyOf(reading.lemma);
    if (lemma === key || sets.includes(lemma)) continue;
    const inherited = sources.usageOf(lemma);
    sets = sets.length + inherited.sets.length > 0 ? [...sets, lemma, ...inherited.sets] : [lemma];
    if (inherited.traits.length > 0) traits = [...traits, ...inherited.traits];
    if (reading.inflection === "comparative") traits = [...traits, "Comparative"];
    if (cue === "None" && (inherited.cue === "Remedy" || inherited.cue === "Wish")) cue = inherited.cue;
  }
  return { cue, traits, sets };
}

function classOf({ key, kind, cue }: Term, commonest: Reading | undefined): WordClass {
  if ((cue === "Intensifier" || cue === "Diminisher") && (key.endsWith("ly") || key.includes(" "))) return "Degree";
  if (kind === "content" && commonest?.pos) return CLASS_OF_PART[commonest.pos];
  return kind === "unknown" ? "Noun" : "Other";
}

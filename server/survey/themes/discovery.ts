import type { AnswerReader } from "../answers/reader";
import { blend, dot, placeOfHighest } from "../answers/vectors";
import type { Theme } from "../judged";
import { ALL_ASPECTS, type Aspect } from "./aspects";
import { isSameName } from "./codebook";
import { Matcher } from "./matcher";
import { capitalised, type Phrase, phrasesIn } from "./phrases";
import { profilesOf } from "./profiles";
import { type Remark, weightOf } from "./remarks";

const MOST_FOUND = 25;
const MOST_SUBJECTS = 60;
const MOST_SYNONYMS = 5;
/** The share of all remarks that a theme needs. */
const LEAST_SHARE = 0.004;
/** The scores from which a remark counts toward an aspect, and from which that explains it. */
const ON_AN_ASPECT = 0.4;
const NEAR_AN_ASPECT = 0.31;
/** A title's words must be in this share of its aspect's remarks, and not be far rarer than another title's. */
const SHARE_FOR_A_TITLE = 0.05;
const SHARE_OF_BEST_TITLE = 0.125;
/** The share of a phrase's remarks that no aspect may explain, for it to be a subject of its own. */
const UNEXPLAINED_SHARE = 0.6;
/** The cosine from which two phrases' remarks are on one subject. */
const SAME_SUBJECT = 0.8;
/** In fewer remarks than this, even a subject that comes up once is worth naming. */
const HANDFUL = 12;

/** A theme that might be kept, with the remarks that are clearly on it. */
interface ThemeCandidate extends Theme {
  readonly remarks: readonly Remark[];
}

/** Complaints count double, since they are what a survey is read for. */
function importanceOf({ remarks }: ThemeCandidate): number {
  return remarks.reduce((sum, { weight, clause }) => sum + weight * (1 + clause.blame), 0);
}

/**
 * The themes of some remarks, the weightiest first. Common aspects of feedback take the remarks that are clearly on
 * them, and the subjects that recur in the rest make the others.
 */
export async function discoverThemes(
  remarks: readonly Remark[],
  reader: AnswerReader,
  signal?: AbortSignal,
): Promise<Theme[]> {
  const total = weightOf(remarks);
  const least = total < HANDFUL ? 1 : Math.max(2, LEAST_SHARE * total);
  const english = remarks.filter(({ clause }) => clause.language === "en");
  const aspects = await aspectsAmong(english, least, reader, signal);
  const explained = new Set(aspects.flatMap((aspect) => aspect.near));
  const subjects = subjectsAmong(remarks, explained, Math.max(2, least), reader);
  return [...aspects, ...subjects]
    .filter(({ name }, place, all) => all.findIndex((other) => isSameName(other.name, name)) === place)
    .sort((a, b) => importanceOf(b) - importanceOf(a))
    .slice(0, MOST_FOUND)
    .map(({ name, description }) => ({ name, description }));
}

async function aspectsAmong(
  remarks: readonly Remark[],
  least: number,
  reader: AnswerReader,
  signal?: AbortSignal,
): Promise<(ThemeCandidate & { near: Remark[] })[]> {
  if (remarks.length === 0) return [];
  const matcher = new Matcher((await profilesOf(ALL_ASPECTS, reader, ["en"], signal)).profiles);
  const members = ALL_ASPECTS.map((): Remark[] => []);
  const near = ALL_ASPECTS.map((): Remark[] => []);
  for (const remark of remarks) {
    const scores = matcher.scoresOf(remark.clause);
    const best = placeOfHighest(scores);
    if (scores[best] >= ON_AN_ASPECT) members[best].push(remark);
    if (scores[best] >= NEAR_AN_ASPECT) near[best].push(remark);
  }
  return ALL_ASPECTS.flatMap((aspect, place) => {
    const name = weightOf(members[place]) >= least ? titleOf(aspect, members[place], least, reader) : undefined;
    return name === undefined
      ? []
      : [{ name, description: aspect.description, remarks: members[place], near: near[place] }];
  });
}

/** The best title whose words these remarks use. With none, they are not on the aspect, however near they lie. */
function titleOf(
  { titles }: Aspect,
  remarks: readonly Remark[],
  least: number,
  reader: AnswerReader,
): string | undefined {
  const usesOf = (part: string) => {
    const terms = reader.wordingOf("en").termsIn(part);
    const isUsedIn = ({ clause }: Remark) => terms.every((term) => clause.terms.includes(term));
    return weightOf(remarks.filter(isUsedIn)) * terms.length;
  };
  const uses = titles.map((title) => Math.min(...title.split(/ and | on the /).map(usesOf)));
  const enough = Math.max(least / 2, SHARE_FOR_A_TITLE * weightOf(remarks), SHARE_OF_BEST_TITLE * Math.max(...uses));
  return titles.find((_, place) => uses[place] >= enough);
}

/** Phrases that recur where no aspect explains them, with those that are used in like remarks joined. */
function subjectsAmong(
  remarks: readonly Remark[],
  explained: ReadonlySet<Remark>,
  least: number,
  reader: AnswerReader,
): ThemeCandidate[] {
  const unexplained = (phrase: Phrase) => phrase.remarks.filter((remark) => !explained.has(remark));
  const phrases = phrasesIn(remarks, reader)
    .map((phrase) => ({ ...phrase, weight: weightOf(unexplained(phrase)) }))
    .filter((phrase) => phrase.weight >= Math.max(least, UNEXPLAINED_SHARE * weightOf(phrase.remarks)))
    // "Changing room" goes before "room", where it accounts for most of it.
    .sort((a, b) => b.weight * b.terms.length - a.weight * a.terms.length)
    .slice(0, MOST_SUBJECTS);
  const groups: { phrases: Phrase[]; remarks: Remark[]; centre?: Float32Array }[] = [];
  const taken = new Set<Remark>();
  for (const phrase of phrases) {
    const fresh = unexplained(phrase).filter((remark) => !taken.has(remark));
    if (weightOf(fresh) < Math.max(least, phrase.weight / 2)) continue;
    const centre = blend(fresh.map(({ clause }) => clause.vector));
    let group = groups.find((other) => centre && other.centre && dot(centre, other.centre) >= SAME_SUBJECT);
    if (!group) groups.push((group = { phrases: [], remarks: [], centre }));
    group.phrases.push(phrase);
    group.remarks.push(...fresh);
    for (const remark of fresh) taken.add(remark);
  }
  return groups.map(({ phrases: [first, ...others], remarks }) => ({
    name: capitalised(first.text),
    description: others
      .slice(0, MOST_SYNONYMS)
      .map(({ text }) => text)
      .join("; "),
    remarks,
  }));
}

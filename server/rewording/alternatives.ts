import type { Inflection, PartOfSpeech } from "../lexicon/forms";
import type { Lexicon, Reading } from "../lexicon/lexicon";
import { labelOf } from "../walk/verdict";
import { type Bearer, isMildest, placeOnScale, type ScalePlace } from "./english/scales";

export type Direction = "milder" | "stronger";

export interface Alternative {
  readonly lemma: string;
  /** Inflected as the word that it replaces. */
  readonly spelling: string;
}

/** A word that no scale has belongs to one if this share of its walks step onto it, and few onto any other. */
const MIN_SHARE = 0.12;
const MIN_LEAD = 2;

/** English words for the same thing said more mildly or more strongly, best first. */
export function alternatives(
  lexicon: Lexicon,
  reading: Reading,
  direction: Direction,
  bearer: Bearer = "thing",
): Alternative[] {
  const { language, lemma, inflection } = reading;
  // "Worse" compares more than it blames, and "poorer" is not a milder way to say it.
  if (language !== "en" || inflection === "comparative" || inflection === "superlative") return [];
  const pos = reading.pos ?? "a";
  const place = placeOnScale(lemma, pos, bearer) ?? placeByWalking(lexicon, reading, bearer);
  if (!place) return [];
  const { scale, rung } = place;
  // One who softens a complaint wants more than a slightly lesser insult.
  const milder =
    labelOf(reading, 1) === "positive" ? scale.slice(0, rung).reverse() : scale.slice(0, Math.min(1, rung));
  return inTurn(direction === "stronger" ? scale.slice(rung + 1) : milder).flatMap((other) => {
    const spelling = other !== lemma && spell(lexicon, other, pos, inflection, reading);
    return spelling ? { lemma: other, spelling } : [];
  });
}

/** "Fatuous" stands where "foolish" and "stupid" do. The graph cannot tell whether two nouns are counted alike. */
function placeByWalking(lexicon: Lexicon, reading: Reading, bearer: Bearer): ScalePlace | undefined {
  const { pos } = reading;
  if (pos !== "a" || reading.builtOn || reading.share < 0.5 || isMildest(reading.lemma, pos)) return undefined;
  const votes = new Map<ScalePlace["scale"], { words: number; share: number; rungs: number }>();
  for (const neighbour of lexicon.neighbours(reading)) {
    const place = placeOnScale(neighbour.lemma, pos, bearer);
    if (!place || labelOf(neighbour, 1) !== labelOf(reading, 1)) continue;
    const probability = neighbour.share;
    const { words, share, rungs } = votes.get(place.scale) ?? { words: 0, share: 0, rungs: 0 };
    votes.set(place.scale, { words: words + 1, share: share + probability, rungs: rungs + probability * place.rung });
  }
  const [best, second] = [...votes].sort((a, b) => b[1].share - a[1].share);
  if (!best) return undefined;
  const [scale, { words, share, rungs }] = best;
  const isClear = words > 1 && share >= Math.max(MIN_SHARE, MIN_LEAD * (second?.[1].share ?? 0));
  return isClear ? { scale, rung: Math.round(rungs / share) } : undefined;
}

/** The first word of each rung, then the second of each, so that a short list has a choice of strengths. */
function inTurn(rungs: readonly (readonly string[])[]): string[] {
  const words = rungs.flatMap((rung) => rung.map((word, order) => ({ word, order })));
  return words.sort((a, b) => a.order - b.order).map(({ word }) => word);
}

/** Undefined where the word has no such form that is safe to use. */
function spell(
  lexicon: Lexicon,
  lemma: string,
  pos: PartOfSpeech,
  inflection: Inflection,
  original: Reading,
): string | undefined {
  if (inflection === "base") return lemma;
  const participles = formsOfLemma(lexicon, lemma, pos, "participle");
  const isAmbiguous =
    inflection === "past" && !lexicon.formsOf(original).some((form) => form.inflection === "participle");
  // "Ruined" may be the past tense or the participle, so only a verb that spells both alike can replace it.
  if (isAmbiguous && participles.length > 0) return undefined;
  return formsOfLemma(
    lexicon,
    lemma,
    pos,
    inflection === "participle" && participles.length === 0 ? "past" : inflection,
  )[0];
}

/** The commonest spelling first. */
export function formsOfLemma(lexicon: Lexicon, lemma: string, pos: PartOfSpeech, inflection: Inflection): string[] {
  const reading = lexicon.readings(lemma, "en").find((one) => one.pos === pos && one.lemma === lemma);
  return (reading ? lexicon.formsOf(reading) : [])
    .filter((form) => form.inflection === inflection)
    .map(({ spelling }) => spelling)
    .sort((a, b) => Math.sign(lexicon.rankOf(a) - lexicon.rankOf(b)) || 0);
}

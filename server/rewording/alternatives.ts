import { labelOf } from "../walk/verdict";
import type { Inflection, PartOfSpeech } from "../lexicon/forms";
import type { Lexicon, Reading } from "../lexicon/lexicon";
import { type Place, placeOnScale } from "./scales";

export type Direction = "milder" | "stronger";

/** A word that no scale has belongs to one if this share of its walks step onto it, and few onto any other. */
const MIN_SHARE = 0.12;
const MIN_LEAD = 2;

/** English words for the same thing said more mildly or more strongly, best first, inflected as the reading is. */
export function alternatives(lexicon: Lexicon, reading: Reading, direction: Direction): string[] {
  if (reading.language !== "en") return [];
  const pos = reading.pos ?? "a";
  // "Worst" is a lemma of its own, but its scale is that of "bad".
  const forms =
    reading.inflection === "base" ? lexicon.readings(reading.lemma, "en").filter((form) => form.pos === pos) : [];
  const { lemma, inflection } = [reading, ...forms].find((form) => placeOnScale(form.lemma, pos)) ?? reading;
  const isPraise = labelOf(reading, 1) === "positive";
  // "Better" compares more than it praises, and "more decent" is not a milder way to say it.
  if (isPraise && (inflection === "comparative" || inflection === "superlative")) return [];
  // Nothing goes beyond "worst".
  if (direction === "stronger" && inflection === "superlative") return [];
  const place = placeOnScale(lemma, pos) ?? placeByWalking(lexicon, reading);
  if (!place) return [];
  const { scale, rung } = place;
  const below = scale.slice(0, rung);
  // One who softens a complaint wants more than a slightly lesser insult.
  const rungs = direction === "stronger" ? scale.slice(rung + 1) : isPraise ? below.reverse() : below.slice(0, 2);
  return inTurn(rungs).flatMap((word) => (word !== lemma && spell(lexicon, word, pos, inflection, reading)) || []);
}

/** "Fatuous" stands where "foolish" and "stupid" do. The graph cannot tell whether two nouns are counted alike. */
function placeByWalking(lexicon: Lexicon, reading: Reading): Place | undefined {
  const { pos } = reading;
  if (pos !== "a" || reading.builtOn || reading.share < 0.5) return undefined;
  const votes = new Map<Place["scale"], { words: number; share: number; rungs: number }>();
  for (const neighbour of lexicon.neighbours(reading)) {
    const place = placeOnScale(neighbour.lemma, pos);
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
  const formsOf = (reading: Reading | undefined, wanted: Inflection) =>
    (reading ? lexicon.formsOf(reading) : [])
      .filter((form) => form.inflection === wanted)
      .map(({ spelling }) => spelling);
  const reading = lexicon.readings(lemma, "en").find((one) => one.pos === pos && one.lemma === lemma);
  const participles = formsOf(reading, "participle");
  // "Ruined" may be the past tense or the participle, so only a verb that spells both alike can replace it.
  if (inflection === "past" && participles.length > 0 && formsOf(original, "participle").length === 0) return undefined;
  const forms =
    inflection === "participle" && participles.length === 0 ? formsOf(reading, "past") : formsOf(reading, inflection);
  const [commonest] = forms.sort((a, b) => Math.sign(lexicon.rankOf(a) - lexicon.rankOf(b)) || 0);
  if (inflection !== "comparative" && inflection !== "superlative") return commonest;
  if (commonest && lexicon.rankOf(commonest) < Infinity) return commonest;
  return `${inflection === "comparative" ? "more" : "most"} ${lemma}`;
}

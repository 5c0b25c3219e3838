import type { Inflection, Lexicon, PartOfSpeech, Reading } from "./lexicon";
import { type Place, placeOnScale } from "./scales";

export type Direction = "milder" | "stronger";

/** A word that no scale has belongs to one if this many of its substitutes do. */
const MIN_VOTES = 2;

/** English words for the same thing said more mildly or more strongly, best first, inflected as the reading is. */
export function alternatives(lexicon: Lexicon, reading: Reading, direction: Direction): string[] {
  if (reading.language !== "en") return [];
  const { pos, inflection, place } = placeOf(lexicon, reading);
  const lemmas = place ? alongScale(place, direction) : [];
  return [...new Set(lemmas)].flatMap((lemma) => spell(lexicon, lemma, pos, inflection, reading) ?? []);
}

function placeOf(lexicon: Lexicon, reading: Reading): { pos: PartOfSpeech; inflection: Inflection; place?: Place } {
  const pos = reading.pos ?? "a";
  // "Worst" is a lemma of its own, but its scale is that of "bad".
  const forms = reading.inflection === "base" ? lexicon.readings(reading.lemma, "en") : [];
  for (const { lemma, inflection } of [reading, ...forms.filter((form) => form.pos === pos)]) {
    const place = placeOnScale(lemma, pos);
    if (place) return { pos, inflection, place };
  }
  return {
    pos,
    inflection: reading.inflection,
    place: reading.builtOn ? undefined : placeAmongSubstitutes(lexicon, reading),
  };
}

/** "Fatuous" stands where "foolish" and "silly" do. */
function placeAmongSubstitutes(lexicon: Lexicon, reading: Reading): Place | undefined {
  const substitutes = lexicon.substitutes(reading).map((substitute) => substitute.reading);
  const places = substitutes.flatMap(({ lemma, pos }) => (pos && placeOnScale(lemma, pos)) ?? []);
  const votes = places.filter(({ scale }) => scale === places[0].scale);
  if (votes.length < MIN_VOTES || 2 * votes.length < substitutes.length) return undefined;
  return votes.sort((a, b) => a.rung - b.rung)[(votes.length - 1) >> 1];
}

/** The first word of each rung in turn, nearest rung first, so that a short list has a choice of strengths. */
function alongScale({ scale, rung }: Place, direction: Direction): string[] {
  const rungs = direction === "milder" ? scale.slice(0, rung).reverse() : scale.slice(rung + 1);
  return rungs
    .flatMap((words) => words.map((word, order) => ({ word, order })))
    .sort((a, b) => a.order - b.order)
    .map(({ word }) => word);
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

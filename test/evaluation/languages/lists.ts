import { join } from "node:path";
import type { Language, Lexicon, Reading } from "../../../server/lexicon/lexicon";
import { normalSpelling } from "../../../server/lexicon/spelling";
import { labelOf, type Polarity, type Times } from "../../../server/walk/verdict";
import { mean, readRows } from "../../support/report";

export const LISTS = { ar: "Arabic", es: "Spanish", fr: "French", de: "German", hi: "Hindi" };

export interface Labelled {
  readonly word: string;
  readonly label: Polarity;
}

export function readList(dataFolder: string, language: Language): Labelled[] {
  const rows = readRows(join(dataFolder, `words/labmt-${language}.tsv`));
  return rows.map(([word, label]) => ({ word, label: label as Polarity }));
}

/** The mean of the two labels' recall at gamma 1, over the words that have times. A tie is wrong. */
export function balancedAccuracy(list: readonly Labelled[], times: readonly (Times | undefined)[]): number {
  const recall = (label: Polarity) =>
    mean(times.flatMap((time, i) => (time && list[i].label === label ? [Number(labelOf(time, 1) === label)] : [])));
  return (recall("positive") + recall("negative")) / 2;
}

const CONSONANT_PAIR = /(?<=[क-ह])(?=[क-ह])/;

/** The Hindi list has lost every virama, so its words are tried with viramas put back, the fewest first. */
function spellingsOf(word: string, language: Language): string[] {
  if (language !== "hi") return [word];
  const [first, ...rest] = word.split(CONSONANT_PAIR);
  const all = rest.reduce(
    (starts, part) => starts.flatMap((start) => [start + part, `${start}\u094d${part}`]),
    [first],
  );
  return all.sort((a, b) => a.length - b.length);
}

export function readingsOf(lexicon: Lexicon, word: string, language: Language): readonly Reading[] {
  const found = spellingsOf(normalSpelling(word), language).map((spelling) => lexicon.readings(spelling, language));
  return found.find((readings) => readings.length > 0 && !readings[0].builtOn) ?? found[0];
}

/** It is a dictionary's word, with edges into English: not borrowed, derived or a translated seed. */
export function isLinked({ language, pos, builtOn }: Reading): boolean {
  return language !== "en" && pos !== null && !builtOn;
}

import { reshare } from "./blend";
import type { Language } from "../languages/registry";
import type { Lexicon, Reading } from "./lexicon";
import type { WordName } from "./spelling";

/** The readings of a word asked about by itself, listed or guessed, commonest first. */
export function readingsNamed(
  lexicon: Lexicon,
  { word, pos, language: own }: WordName,
  usual: Language = "en",
): readonly Reading[] {
  const language = own ?? usual;
  const listed = lexicon.readings(word, language);
  const readings = listed.length > 0 || language !== "en" ? listed : lexicon.guess(word);
  if (!pos) return readings;
  const fitting = readings.filter((reading) => (reading.pos ?? pos) === pos);
  // "better/a" names one node, though the spelling is also a form of "good".
  const exact = fitting.filter((reading) => reading.lemma === word && reading.pos === pos);
  // Word lists often disagree with WordNet on the part of speech, and the other readings say more than nothing.
  return fitting.length === 0 ? readings : reshare(exact.length > 0 ? exact : fitting);
}

import { programPath } from "../host/program";
import { builtWordModel } from "../host/word-model";
import { writeAtomically } from "../host/write";
import type { Lexicon } from "../lexicon/lexicon";
import { PHRASES_FILE, type PhraseSections } from "../lexicon/model/english";
import { packSections } from "../lexicon/model/sections";
import { openLexicon } from "../host/lexicon";
import { ENGLISH } from "../languages/en/grammar";
import { usagesOf, type Usages } from "../text/terms/usage";
import { DEFAULT_GAMMA, labelOf, ratioOf } from "../walk/verdict";

const MILDLY_POLAR = 0.6;
const CLEARLY_POLAR = 0.72;
const NEUTRAL = 0.85;

/**
 * A phrase of WordNet is read as one word only where that tells us something: it is clearly polar and its words
 * are not ("fed up"), or it is a neutral noun with a mildly polar word in it ("blind spot", but not "good time").
 */
function changesReading(entry: string, lexicon: Lexicon, usages: Usages): boolean {
  const spellings = entry.split(" ");
  // Those that start with a function word ("in the way", "at sea") are seldom meant as WordNet lists them.
  if (usages.has(entry) || usages.get(spellings[0])?.isFunction || !/^[a-z' -]+$/.test(entry)) return false;
  const [phrase] = lexicon.readings(entry, "en");
  if (!phrase) return false;
  const words = spellings.flatMap((word) =>
    usages.get(word)?.isFunction ? [] : (lexicon.readings(word, "en")[0] ?? []),
  );
  const label = labelOf(phrase, CLEARLY_POLAR);
  if (label !== "neutral") return words.every((word) => labelOf(word, DEFAULT_GAMMA) !== label);
  const surest = Math.min(...words.map(ratioOf));
  return phrase.pos === "n" && ratioOf(phrase) > NEUTRAL && surest <= DEFAULT_GAMMA && surest > MILDLY_POLAR;
}

/** Lists the few of the built model's phrases that are looked for in running text. */
export async function writePhrases(): Promise<void> {
  const { spellings } = builtWordModel.english;
  const [lexicon, usages] = [openLexicon(), usagesOf(ENGLISH)];
  const entries = Array.from({ length: spellings.size }, (_, index) => spellings.at(index));
  const wanted = entries.filter((entry) => entry.includes(" ") && changesReading(entry, lexicon, usages));
  const sections: PhraseSections = { text: Buffer.from(wanted.join("\n")) };
  await writeAtomically(programPath("model", PHRASES_FILE), packSections(sections));
}

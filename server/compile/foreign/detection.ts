import { COUNTED_LACKED, LISTED_LACKED } from "../../languages/lacked";
import { definitionOf, FOREIGN_LANGUAGES, type Language } from "../../languages/registry";
import { looseSpelling } from "../../languages/spelling";
import { packStrings } from "../../lexicon/model/string-table";
import { type FrequencySections, LEAST_LISTED, looksOf, UNLISTED } from "../../text/language/frequencies";
import { startsOf } from "../model/rows";
import { addVotes, readZipfTable } from "./sources";

/** The Zipf frequency that is assumed for a word in a list of everyday ones. */
const EVERYDAY = 6;
/** How much rarer a word is without its accents. */
const UNACCENTED = 0.8;

/** A look that this share of a language's words have is as telling as one can be. */
const USUAL_LOOK = 0.003;
const LEAST_SIGHTINGS = 3;

/** A word that a language shares with its kin is taken to be as common as it is there. */
function zipfsOf(language: Language): Map<string, number> {
  if (!(language in LISTED_LACKED)) return readZipfTable(language);
  const { words, kin = [] } = LISTED_LACKED[language];
  const tables = kin.filter((other) => other !== "en").map(readZipfTable);
  const zipfOf = (word: string) => Math.max(EVERYDAY, ...tables.map((table) => table.get(word) ?? 0));
  return new Map(words.split(/\s+/).map((word) => [word, zipfOf(word)]));
}

/** Its words, with and without their accents, and then the looks that its words often have. */
function entriesOf(language: Language): [string, number][] {
  const zipfs = zipfsOf(language);
  const looks = new Map<string, number>();
  const usual = USUAL_LOOK * zipfs.size;
  for (const [word, zipf] of [...zipfs]) {
    for (const look of language in LISTED_LACKED ? [] : looksOf(word)) addVotes(looks, look, 1);
    const loose = looseSpelling(word);
    zipfs.set(loose, Math.max(zipf - UNACCENTED, zipfs.get(loose) ?? 0));
  }
  const zipfOfLook = (count: number) => LEAST_LISTED - 0.1 + Math.min(0, Math.log10(count / usual));
  return [
    ...[...zipfs].filter(([word, zipf]) => zipf >= LEAST_LISTED && !word.includes("-")),
    ...[...looks]
      .filter(([, count]) => count >= LEAST_SIGHTINGS && zipfOfLook(count) > UNLISTED)
      .map(([look, count]): [string, number] => [look, zipfOfLook(count)]),
  ];
}

/** Lays out the common words of every language in Latin letters, for the detector. */
export function frequencySections(): FrequencySections {
  const ours = FOREIGN_LANGUAGES.filter((language) => definitionOf(language).script.test("a"));
  const languages = ["en", ...ours, ...COUNTED_LACKED, ...Object.keys(LISTED_LACKED)];
  const entries = new Map<string, number[]>();
  languages.forEach((language, number) => {
    for (const [word, zipf] of entriesOf(language)) {
      entries.set(word, [...(entries.get(word) ?? []), (number << 8) | Math.round(10 * zipf)]);
    }
  });
  const rows = [...entries.values()];
  return {
    ...packStrings([...entries.keys()]),
    firstEntry: startsOf(rows),
    entries: Uint16Array.from(rows.flat()),
    codes: Buffer.from(languages.join(" ")),
  };
}

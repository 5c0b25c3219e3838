import { COUNTED_LACKED, LISTED_LACKED } from "../../languages/lacked";
import { definitionOf, FOREIGN_LANGUAGES, type Language } from "../../languages/registry";
import { looseSpelling } from "../../languages/spelling";
import { packStrings } from "../../lexicon/model/string-table";
import type { FrequencySections } from "../../text/language/frequencies";
import { startsOf } from "../model/rows";
import { LEAST_TELLING, readZipfTable } from "./sources";

/** The Zipf frequency that is assumed for a word in a list of everyday ones. */
const EVERYDAY = 6;
/** How much rarer a word is without its accents. */
const UNACCENTED = 0.8;

function zipfsOf(language: Language): Map<string, number> {
  const listed = LISTED_LACKED[language]?.words.split(/\s+/);
  const zipfs = listed ? new Map(listed.map((word) => [word, EVERYDAY])) : readZipfTable(language);
  for (const [word, zipf] of [...zipfs]) {
    const loose = looseSpelling(word);
    zipfs.set(loose, Math.max(zipf - UNACCENTED, zipfs.get(loose) ?? 0));
  }
  return zipfs;
}

/** Lays out the common words of every language in Latin letters, for the detector. */
export function frequencySections(): FrequencySections {
  const ours = FOREIGN_LANGUAGES.filter((language) => definitionOf(language).script.test("a"));
  const languages = ["en", ...ours, ...COUNTED_LACKED, ...Object.keys(LISTED_LACKED)];
  const entries = new Map<string, number[]>();
  languages.forEach((language, number) => {
    for (const [word, zipf] of zipfsOf(language)) {
      if (zipf < LEAST_TELLING || word.includes("-")) continue;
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

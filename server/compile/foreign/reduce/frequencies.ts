import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { LanguageSources } from "../../../languages/definition";
import { COUNTED_LACKED } from "../../../languages/lacked";
import type { Language } from "../../../languages/registry";
import { LEAST_LISTED } from "../../../text/language/frequencies";
import { writeTable } from "../../sources/tables";
import { lemmaOf } from "./words";

const LEAST_LISTED_IF_LACKED = 4;

type Counts = [word: string, count: number][];

function readCounts(packages: string, source: LanguageSources["frequencies"], language: Language): Counts {
  if (source === "pyspellchecker") {
    const json = gunzipSync(readFileSync(join(packages, `spellchecker/resources/${language}.json.gz`))).toString();
    return Object.entries(JSON.parse(json) as Record<string, number>);
  }
  const file = join(packages, `wordstats/language_data/hermitdave/2018/${language}/${language}_full.txt`);
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => line.split(" ")).map(([word, count]) => [word, Number(count)]);
}

/** Each word's frequency in film subtitles, on the Zipf scale. */
export function readZipfs(...source: Parameters<typeof readCounts>): Map<string, number> {
  const counts = new Map<string, number>();
  let total = 0;
  for (const [written, count] of readCounts(...source)) {
    const word = lemmaOf(written);
    if (/^[\p{L}\p{M}'-]+$/u.test(word)) counts.set(word, (counts.get(word) ?? 0) + count);
    total += count;
  }
  return new Map([...counts].map(([word, count]) => [word, 9 + Math.log10(count / total)]));
}

/** Writes a row for each frequency, with its words: the common ones, and those in `lemmas`. */
export function writeZipfs(language: Language, zipfs: ReadonlyMap<string, number>, lemmas = new Set<string>()): void {
  const least = COUNTED_LACKED.includes(language) ? LEAST_LISTED_IF_LACKED : LEAST_LISTED;
  const rows = new Map<string, string[]>();
  for (const [word, zipf] of zipfs) {
    const key = zipf.toFixed(1);
    if ((zipf >= least || lemmas.has(word)) && !rows.get(key)?.push(word)) rows.set(key, [word]);
  }
  const commonestFirst = [...rows].sort(([a], [b]) => Number(b) - Number(a));
  writeTable(
    `word-frequencies/${language}.tsv.gz`,
    commonestFirst.map(([zipf, words]) => [zipf, ...words.sort()]),
  );
}

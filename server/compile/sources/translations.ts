import { copyFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { WordNet } from "../graph/wordnet";
import { dataPath, writeTable } from "./tables";

/** The large wordnets of the Open Multilingual Wordnet whose licences ask only for credit. */
const WORDNETS = [
  "cow/cmn",
  "fin/fin",
  "hrv/hrv",
  "ita/ita",
  "jpn/jpn",
  "mcr/cat",
  "mcr/eus",
  "mcr/spa",
  "msa/ind",
  "msa/zsm",
  "tha/tha",
];

/** A word with more senses than this says little about any two of them. */
const MAX_SENSES = 30;
const KEPT_PER_SYNSET = 10;

/** Writes, for each synset, the synsets that other languages most often express by the same word. */
export function reduceTranslations(nltkData: string, { synsets }: WordNet): void {
  const places = new Map(synsets.map(({ offset, pos }, place) => [`${String(offset).padStart(8, "0")}-${pos}`, place]));
  const shared = synsets.map(() => new Map<number, number>());
  for (const [project, language] of WORDNETS.map((name) => name.split("/"))) {
    const file = join(nltkData, "corpora/omw-1.4", project, `wn-data-${language}.tab`);
    for (const senses of sensesByWord(file, places)) {
      if (senses.size > MAX_SENSES) continue;
      for (const a of senses) {
        for (const b of senses) if (a !== b) shared[a].set(b, (shared[a].get(b) ?? 0) + senses.size ** -0.5);
      }
    }
    copyFileSync(join(dirname(file), "LICENSE"), dataPath(`translations/LICENSE-${project}`));
  }

  const addsNoWord = (a: number, b: number) =>
    synsets[a].members.every(({ node }) => synsets[b].members.some((member) => member.node === node));
  const rows = shared.map((scores, place) => [
    place,
    ...[...scores]
      .filter(([other]) => !addsNoWord(other, place))
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, KEPT_PER_SYNSET)
      .map(([other]) => other),
  ]);
  writeTable(
    "translations/synsets.tsv.gz",
    rows.filter((row) => row.length > 1),
  );
}

function sensesByWord(file: string, places: ReadonlyMap<string, number>): Iterable<Set<number>> {
  const senses = new Map<string, Set<number>>();
  for (const line of readFileSync(file, "utf8").split("\n")) {
    const [id, type, word] = line.split("\t");
    const place = places.get(id.replace("-s", "-a"));
    if (place !== undefined && type.endsWith("lemma"))
      senses.set(word, (senses.get(word) ?? new Set<number>()).add(place));
  }
  return senses.values();
}

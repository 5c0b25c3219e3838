import { readFileSync } from "node:fs";
import { join } from "node:path";
import { definitionOf } from "../../../languages/registry";
import { writeTable } from "../../sources/tables";
import { isName, lemmaOf, type Sieve } from "./words";

export interface SynsetLink {
  readonly lemma: string;
  readonly pos: string;
  readonly offset: number;
}

function readLinks(file: string, longCode: string): SynsetLink[] {
  return readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([, kind, written]) => /lemma(:brokenplural)?$/i.test(kind ?? "") && !isName(written, longCode))
    .map(([synset, , written]) => ({ lemma: lemmaOf(written), pos: synset[9], offset: Number(synset.slice(0, 8)) }));
}

/** Wiktionary's translations, as Bond and Foster (2013) matched them to WordNet's synsets. */
export function readWiktionaryLinks(nltkData: string, longCode: string): SynsetLink[] {
  return readLinks(join(nltkData, `corpora/extended_omw/wikt/wn-wikt-${longCode}.tab`), longCode);
}

/** Writes a row for each word: its lemma, its part of speech and its synsets. */
export function reduceWordnets(nltkData: string, language: string, sieve: Sieve): void {
  const write = (source: string, links: readonly SynsetLink[]) => {
    const synsets = new Map<string, Set<number>>();
    for (const { lemma, pos, offset } of links) {
      const word = `${lemma}\t${pos}`;
      if (sieve.keeps(lemma, source === "wiktionary"))
        synsets.set(word, (synsets.get(word) ?? new Set<number>()).add(offset));
    }
    const rows = [...synsets.keys()].sort().map((word) => [word, [...(synsets.get(word) ?? [])].join(" ")]);
    writeTable(`multilingual-wordnet/${language}-${source}.tsv.gz`, rows);
  };
  const { longCode, wordnet } = definitionOf(language).sources;
  write("wiktionary", readWiktionaryLinks(nltkData, longCode));
  if (wordnet) write("wordnet", readLinks(join(nltkData, "corpora/omw-1.4", wordnet), longCode));
}

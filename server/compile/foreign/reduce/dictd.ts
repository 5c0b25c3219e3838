import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export interface DictionaryEntry {
  readonly headword: string;
  readonly pos: string;
  readonly translations: readonly string[];
}

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const POS: Readonly<Record<string, string>> = { n: "n", v: "v", adj: "a", adv: "r" };

function numberOf(digits: string): number {
  return [...digits].reduce((value, digit) => 64 * value + BASE_64.indexOf(digit), 0);
}

/** The nouns, verbs, adjectives and adverbs of a WikDict dictionary. None if it is under another licence. */
export function readWikDict(pathWithoutExtension: string): DictionaryEntry[] {
  const bytes = gunzipSync(readFileSync(`${pathWithoutExtension}.dict.dz`));
  if (!/Attribution-ShareAlike 3\.0[^]*WikDict/.test(bytes.toString("utf8", 0, 2000))) return [];
  const index = readFileSync(`${pathWithoutExtension}.index`, "utf8").trimEnd().split("\n");
  return index.flatMap((line) => {
    const [start, length] = line.split("\t").slice(1).map(numberOf);
    const [head, ...body] = bytes.toString("utf8", start, start + length).split("\n");
    const [, headword, tag] = /^(.+?) (?:\/.*)?<(\w+)/.exec(head) ?? [];
    if (!(tag in POS)) return [];
    // Each sense is a line of translations, numbered if there are several, and then its definitions.
    const senses = body[0].startsWith("1. ") ? body.filter((text) => /^\d+\. /.test(text)) : [body[0]];
    const translations = senses.flatMap((sense) => sense.replace(/^\d+\. | \d+\.$/g, "").split(", "));
    return [{ headword, pos: POS[tag], translations }];
  });
}

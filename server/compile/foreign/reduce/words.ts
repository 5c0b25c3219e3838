import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { looseSpelling, plainSpelling } from "../../../lexicon/foreign/spelling";
import { normalSpelling } from "../../../lexicon/spelling";

/** The sources name languages by three letters. */
export const LONG_CODES: Readonly<Record<string, string>> = {
  ar: "arb",
  hi: "hin",
  es: "spa",
  fr: "fra",
  de: "deu",
  pt: "por",
};

const SCRIPTS: Readonly<Record<string, RegExp>> = {
  ar: /^[\p{sc=Arabic} ]+$/u,
  hi: /^[\p{sc=Devanagari} -]+$/u,
};
const LATIN = /^[\p{sc=Latin} '-]+$/u;
const MOST_WORDS = 3;

/** Words rarer than this are left out, which halves the model. On the Zipf scale, 2 is once in ten million words. */
const RAREST = 2;
/** Their dictionaries are small, so they keep their rare words, and the translated AFINN fills some gaps. */
export const THINLY_COVERED = new Set(["ar", "hi"]);

export function lemmaOf(written: string): string {
  return plainSpelling(normalSpelling(written.replaceAll("_", " ")));
}

/** Only German writes its common nouns with a capital. */
export function isName(written: string, longCode: string): boolean {
  return longCode !== "deu" && /\p{Lu}/u.test(written);
}

/** Chooses the words of one language that are worth shipping, and remembers how common each is. */
export class Sieve {
  readonly kept = new Map<string, number>();
  private readonly zipfs = new Map<string, number>();

  constructor(
    wordfreq: string,
    private readonly language: string,
  ) {
    const file = join(wordfreq, `${language === "hi" ? "small" : "large"}_${language}.msgpack.gz`);
    // After a header, list i holds the words whose frequency is i centibels below 1.
    const [, ...lists] = decode(gunzipSync(readFileSync(file))) as string[][];
    lists.forEach((words, centibels) => {
      for (const word of words) {
        if (!this.zipfs.has(this.keyOf(word))) this.zipfs.set(this.keyOf(word), 9 - centibels / 100);
      }
    });
  }

  keeps(lemma: string): boolean {
    const words = lemma.split(" ");
    if (lemma.length < 2 || words.length > MOST_WORDS || !(SCRIPTS[this.language] ?? LATIN).test(lemma)) return false;
    const parts = lemma.split(/[ '-]/);
    // A phrase is taken to be a tenth as common as its rarest word, for each word after the first.
    const zipf = Math.min(...parts.map((part) => this.zipfs.get(this.keyOf(part)) ?? 0)) - (parts.length - 1);
    if (zipf < RAREST && !THINLY_COVERED.has(this.language)) return false;
    this.kept.set(lemma, Math.max(1, zipf));
    return true;
  }

  private keyOf(word: string): string {
    return this.language === "hi" ? looseSpelling(word) : word.replaceAll("ß", "ss");
  }
}

import type { WordModel } from "../../lexicon/model/word-model";
import { type StringArrays, stringArraysOf, StringTable } from "../../lexicon/model/string-table";

/*
 * The detection library is eld. Its own table of n-grams is 50,000 objects, which take a tenth of a second and 90 MB to
 * load. So the build packs the table into a model file, and eld's detector reads it from there. eld does not export
 * the detector apart from a table, hence the paths into its package.
 */

export const DETECTION_FILE = "detection.bin";

/** The strings are the n-grams. */
export interface DetectionSections extends StringArrays {
  /** The scores of n-gram `i` are `firstScore[i]` up to `firstScore[i + 1]`. */
  readonly firstScore: Uint32Array;
  /** A language's number in the high byte, and its score in the low. */
  readonly scores: Uint16Array;
  /** The languages' codes, with spaces between. */
  readonly codes: Uint8Array;
}

/** eld's table: for each n-gram, the scores of some languages by their numbers. */
export interface NgramTable {
  readonly type: string;
  readonly languages: Readonly<Record<number, string>>;
  readonly ngrams: Readonly<Record<string, Readonly<Record<number, number>>>>;
}

/** What the library makes of a text. Its language is empty where it has no idea. */
export interface Guess {
  readonly language: string;
  getScores(): Partial<Record<string, number>>;
  isReliable(): boolean;
}

interface Detector {
  readonly instance: { detect(text: string): Guess };
  loadData(table: NgramTable): void;
}

let detector: Detector | undefined;

function packedTable(model: WordModel): NgramTable {
  const file = model.file<DetectionSections>(DETECTION_FILE);
  const ngrams = new StringTable(stringArraysOf(file));
  const [firstScore, scores] = [file.get("firstScore"), file.get("scores")];
  function scoresOf(_: unknown, ngram: string): Record<number, number> | undefined {
    const index = ngrams.indexOf(ngram);
    if (index < 0) return undefined;
    const row: Record<number, number> = {};
    for (let i = firstScore[index]; i < firstScore[index + 1]; i++) row[scores[i] >>> 8] = scores[i] & 255;
    return row;
  }
  const languages = Buffer.from(file.get("codes")).toString().split(" ");
  return { type: "packed", languages, ngrams: new Proxy<NgramTable["ngrams"]>({}, { get: scoresOf }) };
}

export function askLibrary(words: readonly string[], model: WordModel): Guess {
  if (!detector) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is loaded on demand, and synchronously.
    const { createEld } = require("../../../node_modules/eld/src/languageDetector.js") as { createEld: () => Detector };
    const created = createEld();
    created.loadData(packedTable(model));
    detector = created;
  }
  return detector.instance.detect(words.join(" "));
}

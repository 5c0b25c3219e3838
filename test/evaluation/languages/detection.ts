import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Lexicon } from "../../../server/lexicon/lexicon";
import { Analyser } from "../../../server/text/analyser";
import { DEFAULT_GAMMA } from "../../../server/walk/verdict";
import { mean, percent, printTable, readRows } from "../../support/report";

const LENGTHS = [2, 4, 8, 20];

/** The files of NLTK's Universal Declaration of Human Rights, each with the answer that is right for it. */
const TEXTS = [
  ["Arabic", "arb", "ar"],
  ["Hindi", "hin", "hi"],
  ["Spanish", "spa", "es"],
  ["French", "fra", "fr"],
  ["German", "deu", "de"],
  ["Portuguese", "por_BR", "pt"],
  ["Italian", "ita", "it"],
  ["Dutch", "nld", "nl"],
  ["Swedish", "swe"],
  ["Finnish", "fin"],
  ["Czech", "ces"],
  ["Afrikaans", "afr"],
  ["Catalan", "cat"],
  ["Galician", "glg"],
  ["Swahili", "swh"],
  ["Russian", "rus"],
  ["Persian", "pes_1"],
  ["Urdu", "urd"],
  ["Marathi", "mar"],
  ["Nepali", "nep"],
];

export function measureDetection(dataFolder: string, lexicon: Lexicon): void {
  const analyser = new Analyser(lexicon);
  const judge = (text: string) => analyser.judge(text, { gamma: DEFAULT_GAMMA });
  const folder = join(dataFolder, "passages");
  const passages = readdirSync(folder).flatMap((name) => readRows(join(folder, name)).map(([, text]) => text));
  const lost = passages.filter((text) => judge(text).language !== "en");
  console.log(`\nOf ${passages.length} passages in the English sets, ${lost.length} were taken for another language.`);

  const nltkData = process.env.NLTK_DATA;
  if (!nltkData) return console.log("Set NLTK_DATA to measure how other languages are found.");
  const rows = TEXTS.map(([name, file, code]) => {
    const words = readFileSync(join(nltkData, "corpora/udhr2", `${file}.txt`), "utf8").split(/\s+/);
    const shares = LENGTHS.map((length) => {
      const runs = Array.from({ length: words.length / length }, (_, i) => words.slice(i * length, (i + 1) * length));
      const verdicts = runs.map((run) => judge(run.join(" ")));
      return mean(verdicts.map(({ language, label }) => Number(code ? language === code : label === "unsupported")));
    });
    return [code ? name : `${name} (unsupported)`, ...shares.map(percent)];
  });
  printTable("Runs of words whose language is found (%)", [["Language", ...LENGTHS.map((n) => `${n} words`)], ...rows]);
}

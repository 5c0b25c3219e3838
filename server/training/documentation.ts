// Writes sentences of npm packages' documentation to the file named, as examples of what is civil however it sounds.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { proseOf } from "../formats/prose";
import { formatOfPath } from "../formats/registry";
import { openLexicon } from "../host/lexicon";
import { Analyser } from "../text/analyser";
import { DEFAULT_GAMMA } from "../walk/verdict";

/** Packages from "m" on are left for measuring. */
const FOR_TRAINING = /^[a-l]/;
const OPEN_LICENCE = /^(?:MIT|ISC|BSD-\d-Clause|Apache-2\.0)$/;
const DOCUMENT = /^(?:readme|changelog|history)\.md$/i;
/** With a negative mark, these are what might be taken for rudeness. */
const POINTED = /\byou|[?!]|\b(?:just|not|don't|never|no|please)\b/i;
const MOST_A_DOCUMENT = 40;

const analyser = new Analyser(openLexicon());

function pointedSentencesIn(file: string): string[] {
  return proseOf(readFileSync(file, "utf8"), formatOfPath(file)).flatMap(({ text }) =>
    analyser
      .analyse(text, { gamma: DEFAULT_GAMMA, language: "en" })
      .sentences.map(({ start, end, negative }) => ({ negative, text: text.slice(start, end).replace(/\s+/g, " ") }))
      .filter(({ negative, text }) => text.length < 160 && (negative > 0.3 || POINTED.test(text) || text.length < 25))
      .map(({ text }) => text),
  );
}

function isOpen(folder: string): boolean {
  const { license = "" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { license?: string };
  return OPEN_LICENCE.test(license);
}

const sentences = readdirSync("node_modules")
  .filter((name) => FOR_TRAINING.test(name))
  .map((name) => join("node_modules", name))
  .filter(isOpen)
  .flatMap((folder) => readdirSync(folder).flatMap((name) => (DOCUMENT.test(name) ? join(folder, name) : [])))
  .flatMap((file) => [...new Set(pointedSentencesIn(file))].slice(0, MOST_A_DOCUMENT));
writeFileSync(process.argv[2], [...new Set(sentences)].map((sentence) => `civil\t${sentence}\n`).join(""));

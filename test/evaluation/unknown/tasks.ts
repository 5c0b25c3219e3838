import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { builtWordModel } from "../../../server/host/word-model";
import { openLexicon } from "../../../server/host/lexicon";
import type { Overlay, OverlayEntry } from "../../../server/lexicon/overlay/overlay";
import { Random } from "../../../server/walk/sample";
import type { Label } from "../../../server/walk/verdict";
import { readRows } from "../../support/report";

/** Words whose polarity is to be recovered from some texts, under seeds that leave those words out. */
export interface Task {
  readonly words: ReadonlyMap<string, Label>;
  readonly texts: readonly string[];
  readonly overlay: Overlay;
}

const WORDS_PER_LABEL = 150;
/** A word can be respelt if at least this many texts have it. */
const MIN_TEXTS = 10;
const WORD = /(?<![\w'’@#-])[a-z]+(?![\w'’-])/gi;

export function readCorpus(dataFolder: string): string[] {
  const folder = join(dataFolder, "corpus");
  const files = readdirSync(folder).sort();
  return files.flatMap((name) =>
    gunzipSync(readFileSync(join(folder, name)))
      .toString()
      .split("\n"),
  );
}

/** The built-in seeds, but for these words and every lemma of which one is a form. */
function seedsWithout(words: Iterable<string>): Overlay {
  const model = builtWordModel.english;
  const lexicon = openLexicon();
  const hidden = new Set([...words].flatMap((word) => lexicon.readings(word, "en").map(({ lemma }) => lemma)));
  const entries: OverlayEntry[] = [];
  model.file.get("seeds").forEach((strength, slot) => {
    const [word, pos] = strength > 0 ? [model.lemmaOf(slot >> 1), model.posOf(slot >> 1) ?? undefined] : [];
    if (word && !hidden.has(word)) entries.push({ word, pos, label: slot % 2 ? "negative" : "positive", strength });
  });
  return { entries, replacesSeeds: true };
}

export function slangTask(dataFolder: string, texts: readonly string[]): Task {
  const words = new Map(readRows(join(dataFolder, "words/slang.tsv")) as [string, Label][]);
  return { words, texts, overlay: seedsWithout(words.keys()) };
}

/** General Inquirer words, as many of each label, spelt as nonsense wherever they occur. Draws share no word. */
export function respeltTask(dataFolder: string, texts: readonly string[], draw: number): Task {
  const counts = new Map<string, number>();
  for (const text of texts)
    for (const word of new Set(text.toLowerCase().match(WORD))) counts.set(word, (counts.get(word) ?? 0) + 1);
  const random = new Random(1);
  const rows = readRows(join(dataFolder, "words/general-inquirer.tsv"))
    .filter(([word]) => (counts.get(word) ?? 0) >= MIN_TEXTS)
    .map(([word, label]) => ({ word, label, order: random.next() }))
    .sort((a, b) => a.order - b.order);
  const chosen = (["positive", "negative", "neutral"] as const).flatMap((label) =>
    rows
      .filter((row) => row.label === label)
      .slice(draw * WORDS_PER_LABEL, (draw + 1) * WORDS_PER_LABEL)
      .map(({ word }) => ({ word, label })),
  );
  const nonsense = new Map(chosen.map(({ word }, index) => [word, nonsenseWord(index)]));
  const respell = (written: string) => {
    const spelling = nonsense.get(written.toLowerCase());
    if (!spelling || written[0] >= "a") return spelling ?? written;
    return written[1] >= "a" ? spelling[0].toUpperCase() + spelling.slice(1) : spelling.toUpperCase();
  };
  return {
    words: new Map(chosen.map(({ label }, index) => [nonsenseWord(index), label])),
    texts: texts.map((text) => text.replace(WORD, respell)),
    overlay: seedsWithout(nonsense.keys()),
  };
}

function nonsenseWord(index: number): string {
  const [first, second, third] = [index % 10, Math.floor(index / 10) % 10, Math.floor(index / 100)].map(
    (digit) => "bdfgklmnpt"[digit],
  );
  return `zo${first}va${second}qi${third}`;
}

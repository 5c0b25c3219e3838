import assert from "node:assert/strict";
import { join } from "node:path";
import { blend } from "../../../server/lexicon/blend";
import type { Lexicon } from "../../../server/lexicon/lexicon";
import { parseLinkFile } from "../../../server/lexicon/overlay/link-file";
import { readingsNamed } from "../../../server/lexicon/look-up";
import { openLexicon, openLexiconInBackground } from "../../../server/host/lexicon";
import { readOverlay } from "../../../server/project/overlay";
import { parseWordName } from "../../../server/lexicon/spelling";
import { parseWordFile } from "../../../server/lexicon/overlay/word-file";
import { DEFAULT_GAMMA, labelOf, ratioOf } from "../../../server/walk/verdict";
import { folderWith } from "../../support/command";

const timesOf = (lexicon: Lexicon, word: string) => blend(readingsNamed(lexicon, parseWordName(word)));

function labelsOf(lexicon: Lexicon, words: string, gamma = DEFAULT_GAMMA): string {
  const isKnown = (word: string) => readingsNamed(lexicon, parseWordName(word)).length > 0;
  return words
    .split(", ")
    .map((word) => (isKnown(word) ? labelOf(timesOf(lexicon, word), gamma) : "unknown"))
    .join(", ");
}

describe("the user's words", () => {
  const { entries } = parseWordFile(`
    table positive
    table/v negative
    excellent neutral
    zibble negative
    scope creep negative
    windows negative
    window positive
    chairs negative
    🦑 positive
    buttery negative`);
  let lexicon: Lexicon;
  before(() => (lexicon = openLexicon({ entries })));

  it("become seeds, a later line winning", () =>
    assert.equal(labelsOf(lexicon, "table/n, tables/n, table/v"), "positive, positive, negative"));
  it("stay neutral at any gamma", () => assert.equal(labelsOf(lexicon, "excellent", 1), "neutral"));
  it("keep a form's label apart from its lemma's", () =>
    assert.equal(labelsOf(lexicon, "windows, window"), "negative, positive"));
  it("take a form to stand for its lemma", () =>
    assert.equal(labelsOf(lexicon, "chairs, chair"), "negative, negative"));

  it("may be words, phrases and emoji that the graph lacks", () => {
    assert.equal(labelsOf(lexicon, "zibble, zibbled, scope creep, 🦑"), "negative, negative, negative, positive");
  });

  it("draw their relatives after them", () => {
    assert.ok(timesOf(lexicon, "tabular").toPositive < timesOf(openLexicon(), "tabular").toPositive - 1);
  });

  it("give the same times in a worker", async () => {
    const background = await openLexiconInBackground({ entries });
    for (const word of ["tabular", "zibble", "windows"])
      assert.deepEqual(timesOf(background, word), timesOf(lexicon, word));
  });

  it("can replace every built-in label", () => {
    const swapped = openLexicon({ entries: parseWordFile("good negative\nbad positive").entries, replacesSeeds: true });
    assert.equal(labelsOf(swapped, "excellent, terrible, lol, 😡", 1), "negative, positive, unknown, unknown");
  });
});

describe("links", () => {
  const { links } = parseLinkFile("zyb\tgreat\t1\nzob\tgreat\t-1\nzab\tgreat\t0.1\nzub\tzyb\t1\nzeb\tqqqq\t1");
  let lexicon: Lexicon;
  before(() => (lexicon = openLexicon({ links })));

  it("give a new word the tone of its related words, or the opposite", () => {
    assert.equal(labelsOf(lexicon, "zyb, zob, zub"), "positive, negative, positive");
    assert.deepEqual(
      lexicon.explain(lexicon.readings("zyb", "en")[0]).path.map(({ lemma }) => lemma),
      ["zyb", "great"],
    );
  });

  it("only lean a word where their weights are small", () =>
    assert.equal(`${labelsOf(lexicon, "zab")} ${labelsOf(lexicon, "zab", 1)}`, "neutral positive"));
  it("leave a word neutral where they lead nowhere", () => assert.equal(labelsOf(lexicon, "zeb", 1), "neutral"));

  it("change no English word, even in a fresh solve", () => {
    const solved = openLexicon({ links, entries: parseWordFile("zibble positive").entries });
    for (const word of ["great", "table", "cantankerous"])
      assert.deepEqual(timesOf(solved, word), timesOf(openLexicon(), word));
  });

  it("may go round in a circle", () => {
    const circle = openLexicon(parseLinkFile("zyb zob\nzob zyb\nzob great\nzyb zyb"));
    assert.equal(labelsOf(circle, "zyb, zob", 1), "positive, positive");
    assert.equal(circle.explain(circle.readings("zyb", "en")[0]).path.at(-1)?.lemma, "great");
  });

  it("move a listed word that they are written from", () => {
    assert.equal(labelsOf(openLexicon(parseLinkFile("table/n great 9")), "table/n"), "positive");
  });

  it("give the same by sampling", () => {
    const [reading] = lexicon.readings("zob", "en");
    assert.ok(Math.abs(ratioOf(lexicon.sample(reading, { walks: 20_000, randomSeed: 1 })) - ratioOf(reading)) < 0.03);
  });
});

describe("the overlay for a file", () => {
  const root = folderWith({
    "user/words.tsv": "one positive",
    ".tonewalk/words.tsv": "far positive",
    "a/.tonewalk/words.tsv": "two positive\nbad line",
    "a/b/draft.md": "",
    "named.tsv": "three positive",
  });
  const [near, named] = [join(root, "a/b/draft.md"), join(root, "named.tsv")];
  const original = process.env.TONEWALK_CONFIG;
  before(() => (process.env.TONEWALK_CONFIG = join(root, "user")));
  after(() => (process.env.TONEWALK_CONFIG = original ?? ""));

  it("is the user's folder, then the nearest project's, then the named file", () => {
    const { overlay, problems, files } = readOverlay({ near, words: named });
    assert.deepEqual(
      overlay.entries?.map(({ word }) => word),
      ["one", "two", "three"],
    );
    assert.deepEqual(
      problems.map(({ file, line }) => [file, line]),
      [[join(root, "a/.tonewalk/words.tsv"), 2]],
    );
    assert.ok(files.includes(join(root, "a/b/.tonewalk/words.tsv")));
  });

  it("is only the seeds, where those are named", () => {
    assert.deepEqual(
      readOverlay({ near, seeds: named }).overlay.entries?.map(({ word }) => word),
      ["three"],
    );
  });

  it("fails on a named file that is missing", () =>
    assert.throws(() => readOverlay({ words: join(root, "none.tsv") }), /none\.tsv/));
});

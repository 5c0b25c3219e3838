import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import { openLexicon } from "../../../server/host/lexicon";
import { readOverlay } from "../../../server/project/overlay";
import { Analyser } from "../../../server/text/analyser";
import { DEFAULT_GAMMA } from "../../../server/walk/verdict";
import { folderWith } from "../../support/command";

function read(words: string, links = "") {
  const folder = folderWith({ "words.tsv": words, "links.tsv": links });
  const { overlay, problems } = readOverlay({ words: join(folder, "words.tsv"), links: join(folder, "links.tsv") });
  let analyser: Analyser | undefined;
  const marksOf = (text: string) =>
    (analyser ??= new Analyser(openLexicon(overlay)))
      .analyse(text, { gamma: DEFAULT_GAMMA })
      .marks.map(({ start, end, effect }) => `${effect === "positive" ? "+" : "-"}${text.slice(start, end)}`);
  return { problems, marksOf };
}

describe("a line of a word file", function () {
  this.timeout(60_000);

  it("says why it will change nothing", () => {
    const reasons = {
      "sp:chido\tpositive": /no language "sp"/,
      "spanish:chido\tpositive": /never marked/,
      "blorpy,frobby\tnegative": /a line of its own/,
      "blorpy;frobby negative": /a line of its own/,
      "#shipit\tpositive": /is a comment/,
      "c++\tnegative": /never marked/,
      "10/10\tpositive": /never marked/,
      "wow!\tneutral": /never marked/,
      "flaky\tpositive\nflaky\tnegative": /line 2 overrides/,
    };
    for (const [lines, reason] of Object.entries(reasons)) {
      const { problems } = read(lines);
      assert.deepEqual([lines, problems.map(({ line }) => line)], [lines, [1]]);
      assert.match(problems[0].message, reason);
    }
  });

  it("gets no warning for being a comment, or for saying the same again", () =>
    assert.deepEqual(read("# flaky\tnegative\n#These are negative\nfab\tpositive\nfab\tpositive").problems, []));

  it("is applied however its word is written", () => {
    const { problems, marksOf } = read(
      `ﬂumpy\tnegative\nfiglet\tpositive\nes: chido\tnegative\nshipit\tpositive\n"#wontfix"\tnegative\nyak-shaving\tnegative`,
    );
    assert.deepEqual(problems, []);
    assert.deepEqual(marksOf("It is flumpy, and a ﬁglet. #shipit #wontfix"), [
      "-flumpy",
      "+ﬁglet",
      "+#shipit",
      "-#wontfix",
    ]);
    assert.deepEqual(marksOf("El hotel está muy chido. That is all yak-shaving."), ["-chido", "-yak-shaving"]);
  });

  it("takes the mark from a word that only its neighbours made a complaint", () => {
    const { marksOf } = read("slow\tneutral\nsmall\tneutral");
    assert.deepEqual(marksOf("It is too slow and too small, and too big."), ["-big"]);
  });

  it("overrides an idiom of another language, elided or not", () => {
    const { marksOf } = read("fr:laisse à désirer\tneutral\nfr:à l'écoute\tnegative\nde:kalter kaffee\tnegative");
    assert.deepEqual(marksOf("Le service laisse à désirer. Le personnel est à l’écoute."), ["-à l’écoute"]);
    assert.deepEqual(marksOf("Das ist doch alles kalter Kaffee."), ["-kalter Kaffee"]);
  });

  it("either marks its word or has a warning", () => {
    const unit = fc.constantFrom(
      "zq",
      "xv",
      "qj",
      "jx",
      "é",
      "ß",
      "7",
      "-",
      "'",
      " ",
      ".",
      "+",
      "_",
      "&",
      ":",
      ")",
      "🔥",
    );
    const samples = fc.sample(fc.string({ unit, minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 400 });
    const words = [...new Set(samples.map((word) => word.trim().replace(/ +/g, " ")))].filter(Boolean);
    const silent = words.filter((word) => read(`${word}\tnegative`).problems.length === 0);
    assert.ok(silent.length > 10 && silent.length < words.length - 20);
    const { marksOf } = read(silent.map((word) => `${word}\tnegative`).join("\n"));
    const isMarked = (word: string) => marksOf(`And then it was all that ${word} for them`).includes(`-${word}`);
    assert.deepEqual(
      silent.filter((word) => !isMarked(word)),
      [],
    );
  });
});

describe("a learned word", () => {
  it("is marked where it opens a sentence, and is a name only inside one", () => {
    const { marksOf } = read("", "glarpy\tawful\t1");
    assert.deepEqual(marksOf("Glarpy is the word for it. We met Glarpy there."), ["-Glarpy"]);
  });
});

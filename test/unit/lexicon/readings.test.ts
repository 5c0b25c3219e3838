import assert from "node:assert/strict";
import { blend } from "../../../server/lexicon/blend";
import { readingsNamed } from "../../../server/lexicon/look-up";
import { openLexicon } from "../../../server/host/lexicon";
import { DEFAULT_GAMMA, labelOf } from "../../../server/walk/verdict";

describe("the lexicon", () => {
  const lexicon = openLexicon();
  const read = (spelling: string) =>
    lexicon.readings(spelling, "en").map(({ lemma, pos, inflection }) => `${lemma}/${pos} ${inflection}`);
  const label = (spelling: string) => labelOf(blend(lexicon.readings(spelling, "en")), DEFAULT_GAMMA);

  for (const [spelling, reading] of Object.entries({
    failures: "failure/n plural",
    geese: "goose/n plural",
    worries: "worry/v third",
    hoped: "hope/v past",
    hopped: "hop/v past",
    dreamed: "dream/v past",
    dreamt: "dream/v past",
    saw: "see/v past",
    taken: "take/v participle",
    sung: "sing/v participle",
    lying: "lie/v gerund",
    uglier: "ugly/a comparative",
    worse: "bad/a comparative",
    "gave up": "give up/v past",
    "red flags": "red flag/n plural",
    "user friendly": "user-friendly/a base",
    cliché: "cliche/n base",
  })) {
    it(`reads "${spelling}" as ${reading}`, () =>
      assert.ok(read(spelling).includes(reading), read(spelling).join(", ")));
  }

  it("finds no lemma by a coincidence of spelling", () => {
    const pairs = [
      "bed be",
      "seed see",
      "news new",
      "is i",
      "his hi",
      "was wa",
      "number numb",
      "owner own",
      "offer off",
      "singed sing",
    ];
    for (const [spelling, lemma] of pairs.map((pair) => pair.split(" "))) {
      assert.ok(
        !lexicon.readings(spelling, "en").some((reading) => reading.lemma === lemma),
        `${spelling} from ${lemma}`,
      );
    }
  });

  it("puts the commonest reading first, with shares that sum to 1", () => {
    assert.deepEqual(
      ["saw", "left", "better"].map((word) => read(word)[0]),
      ["see/v past", "leave/v past", "better/a base"],
    );
    const readings = lexicon.readings("delighted", "en");
    assert.deepEqual(readings.map(({ pos }) => pos).sort(), ["a", "v"]);
    assert.ok(Math.abs(readings[0].share + readings[1].share - 1) < 1e-9);
  });

  it("takes a word with a part of speech to name one node, or else the word", () => {
    assert.deepEqual(
      readingsNamed(lexicon, { word: "better", pos: "a" }).map(({ lemma, share }) => [lemma, share]),
      [["better", 1]],
    );
    assert.equal(readingsNamed(lexicon, { word: "cantankerous", pos: "n" })[0].pos, "a");
  });

  it("reads slang, emoticons, and emoji however they are drawn", () => {
    for (const sign of ["lol", ":-)", ":d", "❤", "❤️", "👍", "👍🏽"]) assert.equal(label(sign), "positive", sign);
    for (const sign of [":(", "😡", "👎🏿"]) assert.equal(label(sign), "negative", sign);
  });

  it("takes the names of an object's properties as any other words", () => {
    assert.deepEqual(read("constructor"), ["constructor/n base"]);
    for (const word of ["__proto__", "tostring", ""]) assert.deepEqual([...read(word), ...lexicon.guess(word)], []);
  });

  it("lists the phrases that say something other than their words do", () => {
    assert.ok(lexicon.phrasesFrom("sitting", "en").includes("sitting duck"));
    assert.ok(!lexicon.phrasesFrom("sitting", "en").includes("sitting room"));
  });

  it("explains a seed by its lexicons, and another word by a path to one", () => {
    const seed = lexicon.explain(lexicon.readings("excellent", "en")[0]);
    assert.deepEqual(
      seed.path.map(({ lemma }) => lemma),
      ["excellent"],
    );
    assert.ok(seed.sources.includes("VADER"));
    const { gloss, path, sources } = lexicon.explain(lexicon.readings("cantankerous", "en")[0]);
    assert.match(gloss ?? "", /stubbornly/);
    assert.ok(path.length > 1 && path[0].lemma === "cantankerous" && sources.length > 0);
  });
});

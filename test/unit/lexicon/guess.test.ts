import assert from "node:assert/strict";
import fc from "fast-check";
import { blend } from "../../../server/lexicon/blend";
import { openLexicon } from "../../../server/host/lexicon";
import { DEFAULT_GAMMA, labelOf } from "../../../server/walk/verdict";

describe("a guess at an unlisted spelling", () => {
  const lexicon = openLexicon();
  const labelled = (word: string) => {
    const readings = lexicon.guess(word);
    return readings.length === 0 ? "neutral" : labelOf(blend(readings), DEFAULT_GAMMA);
  };
  /** Each word starts with + or -, or with neither if it must stay unmarked. */
  function check(words: string): void {
    const signs = { positive: "+", negative: "-", neutral: "" };
    const found = words
      .split(" ")
      .map((word) => word.replace(/^[+-]/, ""))
      .map((word) => signs[labelled(word)] + word);
    assert.equal(found.join(" "), words);
  }

  it("undoes stretching", () => check("+goooood -baaaad +lovee +hahahahaha sooo"));
  it("reads words spelt by their sound", () => check("+gr8 -h8er +luv +lovin -sux +thanx l8r"));
  it("corrects the usual slips", () =>
    check("+awsome +beutiful +helpfull -terible -rediculous -dissapointing -wierd -frustated"));
  it("reverses a word of praise under a prefix", () =>
    check("-unintuitive -underappreciated -non-helpful +superhelpful -mega-annoying"));
  it("takes the lack of a fault for no praise", () => check("non-empty non-failing"));
  it("reads suffixes", () => check("+hassle-free -spammy -glitchy truthy"));
  it("reads compounds", () =>
    check("-poorly-written -not-so-great -bug-ridden -user-hostile -shitshow +verygood +userfriendly"));
  it("reads hashtags", () => check("+#blessed -#epicfail -#notimpressed +#sohappy -#worst_day_ever #london"));
  it("leaves identifiers alone", () =>
    check("kill-switch error-handler errorcode badrequest killall utf8 pretest unix-like linter"));
  it("leaves names and jargon alone", () =>
    check("kubectl nginx redis kotlin goodwin lovelace killarney priya bentley"));

  it("explains a built word by way of the one that it is built on", () => {
    const { path } = lexicon.explain(lexicon.guess("#notimpressed")[0]);
    assert.deepEqual(
      path.slice(0, 2).map(({ lemma, opposite }) => [lemma, opposite]),
      [
        ["#notimpressed", false],
        ["impress", true],
      ],
    );
  });

  it("gives sound readings or none for any string", () => {
    const pieces = fc.constantFrom(..."un non over - # ' 8 * a e o s y z in less good bad ly so not".split(" "));
    const words = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, maxLength: 30 }));
    const readings = fc.sample(words, { seed: 1, numRuns: 3000 }).flatMap((word) => lexicon.guess(word));
    assert.ok(readings.length > 10);
    for (const { toPositive, toNegative, share } of readings)
      assert.ok(toPositive >= 0 && toNegative <= 15 && share > 0);
  });
});

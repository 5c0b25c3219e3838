import assert from "node:assert/strict";
import { readingsNamed } from "../../../server/lexicon/look-up";
import { parseWordName } from "../../../server/lexicon/spelling";
import { alternatives, type Direction } from "../../../server/rewording/alternatives";
import { analyser } from "../../support/marks";

describe("milder and stronger words", () => {
  function offered(word: string, direction: Direction = "milder"): string[] {
    const { lexicon } = analyser();
    return alternatives(lexicon, readingsNamed(lexicon, parseWordName(word))[0], direction).map(
      ({ spelling }) => spelling,
    );
  }

  it("go down and up a scale", () => {
    assert.deepEqual(offered("stupid/a"), ["unwise", "questionable"]);
    assert.ok(offered("terrible", "stronger").includes("atrocious"));
    assert.equal(offered("excellent")[0], "good");
  });

  it("keep the inflection", () => {
    assert.deepEqual(
      ["blunders/n", "hated/v", "botches/v", "whining/v"].map((word) => offered(word)[0]),
      ["mistakes", "disliked", "mishandles", "complaining"],
    );
  });

  it("reach a word that no scale lists through the graph", () => assert.ok(offered("fatuous").includes("unwise")));
  it("offer no insult in place of another", () => assert.deepEqual(offered("idiotic"), offered("stupid/a")));
  it("offer nothing milder than the mildest", () => assert.deepEqual(offered("unsupported/a"), []));
  it("offer nothing vulgar", () =>
    assert.deepEqual(offered("terrible", "stronger"), ["atrocious", "appalling", "abysmal"]));

  it("offer nothing sooner than nonsense", () => {
    for (const word of [
      "horribly",
      "tsunami",
      "downtrodden",
      "ravaged/a",
      "overweight/a",
      "better/a",
      "worse/a",
      "#epicfail",
      "😡",
    ])
      assert.deepEqual([...offered(word), ...offered(word, "stronger")], [], word);
  });
});

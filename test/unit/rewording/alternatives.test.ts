import assert from "node:assert/strict";
import { alternatives, type Direction } from "../../../server/rewording/alternatives";
import { readingsNamed } from "../../../server/lexicon/look-up";
import { openLexicon } from "../../../server/host/lexicon";
import { parseWordName } from "../../../server/lexicon/spelling";

describe("milder and stronger words", () => {
  const lexicon = openLexicon();
  const offered = (word: string, direction: Direction = "milder") =>
    alternatives(lexicon, readingsNamed(lexicon, parseWordName(word))[0], direction);
  const offers = (word: string, other: string, direction?: Direction) =>
    assert.ok(offered(word, direction).includes(other), `${word}: ${offered(word, direction).join(", ")}`);

  it("go down and up a scale", () => {
    offers("stupid/a", "unwise");
    offers("bad/a", "terrible", "stronger");
    offers("excellent", "good");
  });

  it("keep the inflection", () => {
    offers("idiots", "novices");
    offers("hated/v", "disliked");
    offers("destroys", "damages");
    offers("ruining/v", "harming");
    offers("worst/a", "weakest");
    offers("uglier", "more unattractive");
  });

  it("make up no form", () => assert.ok(!offered("ruined/v").some((word) => word.startsWith("hurt"))));
  it("reach a rarer adjective through the graph", () => offers("asinine", "unwise"));
  it("offer no insult in place of another", () => assert.ok(!offered("idiotic").includes("stupid")));
  it("go no further than a superlative", () => assert.deepEqual(offered("worst/a", "stronger"), []));
  it("offer nothing vulgar", () => assert.deepEqual(offered("garbage", "stronger"), []));

  it("offer nothing sooner than nonsense", () => {
    for (const word of [
      "horribly",
      "tsunami",
      "downtrodden",
      "ravaged/a",
      "overweight/a",
      "better/a",
      "#epicfail",
      "😡",
    ]) {
      assert.deepEqual([...offered(word), ...offered(word, "stronger")], [], word);
    }
  });

  it("soften the harsh words of a code review", () => {
    const harsh = `terrible awful horrible ugly useless ridiculous pathetic lazy sloppy garbage crap/n mess/n messy dumb idiot
      nonsense/n wrong/a broken/a incompetent/a careless pointless absurd/a insane crazy/a annoying/a confusing/a disaster
      nightmare worthless unacceptable rude clumsy unreadable atrocious sucks/v lame/a ignorant convoluted buggy/a`;
    assert.deepEqual(
      harsh.split(/\s+/).filter((word) => offered(word).length === 0),
      [],
    );
  });
});

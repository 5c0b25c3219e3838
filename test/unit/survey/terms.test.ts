import assert from "node:assert/strict";
import { MOST_TERMS, Terms } from "../../../server/survey/themes/terms";

describe("a survey's terms", () => {
  it("keep each pair apart until there is no more room, and still find them then", () => {
    const terms = new Terms();
    const words = Array.from({ length: 600 }, (_, index) => ({
      ...terms.entryOf({ spelling: `w${index}`, kind: "unknown", readings: [] }, "", 0, 0),
      role: "noun" as const,
      topic: 0,
    }));
    const pairs = words.flatMap((first) => words.map((second) => [first, second]));
    const ids = pairs.map(([first, second]) => terms.pairOf(first, second));
    assert.equal(terms.count, MOST_TERMS);
    for (const [index, [first, second]] of pairs.entries()) {
      assert.equal(terms.pairOf(first, second), ids[index]);
      if (words.length + index >= MOST_TERMS) assert.equal(ids[index], -1);
      else assert.equal(terms.textOf(ids[index]), `${first.spelling} ${second.spelling}`);
    }
  });
});

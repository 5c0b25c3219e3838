import assert from "node:assert/strict";
import { articleFor, replaceWords } from "../../../server/rewording/replacement";

/** The word in brackets is replaced. */
function check(sentence: string, word: string, expected: string): void {
  const text = sentence.replace(/[[\]]/g, "");
  const edits = replaceWords(text, { start: sentence.indexOf("["), end: sentence.indexOf("]") - 1 }, word);
  const result = edits.reduceRight((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), text);
  assert.equal(result, expected);
}

describe("replacing a word", () => {
  it("keeps a capital", () => check("[Awful] work", "poor", "Poor work"));
  it("keeps capitals", () => check("so [AWFUL]", "poor", "so POOR"));
  it('turns "an" to "a"', () => check("It is an [awful] idea", "poor", "It is a poor idea"));
  it('turns "A" to "An"', () => check("No. A [stupid] idea", "unwise", "No. An unwise idea"));
  it("shouts the article with its word", () => check("WHAT A [STUPID] IDEA", "unwise", "WHAT AN UNWISE IDEA"));
  it("reaches the article over a line break and a quote", () => check('a\n"[stupid]" one', "odd", 'an\n"odd" one'));
  it("leaves a word that ends like an article", () => check("a plan [awful] as that", "poor", "a plan poor as that"));
  it("leaves a letter used as a name", () => check("Is plan A [stupid]?", "unwise", "Is plan A unwise?"));
  it("chooses the article by sound", () => {
    for (const word of ["useless", "unique", "euphoric", "one-sided", "harsh", "usual"])
      assert.equal(articleFor(word), "a");
    for (const word of ["honest", "unimportant", "uninspired", "ugly", "upset", "utter"])
      assert.equal(articleFor(word), "an");
  });
});

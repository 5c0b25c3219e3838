import assert from "node:assert/strict";
import { blend } from "../../../server/lexicon/blend";
import type { PartOfSpeech } from "../../../server/lexicon/forms";
import { readingsNamed } from "../../../server/lexicon/look-up";
import { openLexicon } from "../../../server/host/lexicon";
import { DEFAULT_GAMMA, type Label, labelOf, ratioOf } from "../../../server/walk/verdict";

describe("the built English graph", () => {
  function readings(name: string, lexicon = openLexicon()) {
    const [word, pos] = name.split("/");
    return readingsNamed(lexicon, { word, pos: pos as PartOfSpeech | undefined });
  }

  function check(names: string, label: Label, gamma = DEFAULT_GAMMA, lexicon = openLexicon()): void {
    const wrong = names.split(" ").filter((name) => labelOf(blend(readings(name, lexicon)), gamma) !== label);
    assert.deepEqual(wrong, []);
  }

  it("leaves everyday words unmarked", () => check("table get call work wait eat hand number party play", "neutral"));

  it("marks only the polar readings of a spelling", () => {
    check("fine/a kind/a well/r like/v", "positive");
    check("fine/n kind/n well/n like/n patient/n object/n", "neutral");
  });

  it("marks mild complaints", () => check("slow/a noisy expensive bland confusing/a outdated", "negative"));

  it("marks words that no lexicon lists", () => {
    for (const word of ["cantankerous", "curmudgeonly", "slipshod"]) {
      check(word, "negative");
      assert.ok(openLexicon().explain(readings(word)[0]).path.length > 1, `${word} is a seed`);
    }
  });

  it("marks slang, faces and emoji, but not numbers", () => {
    check("gr8 :-) 😀 🎉", "positive");
    check(":-( 🤮 sucks", "negative");
    assert.deepEqual([...readings("143"), ...readings("8)")], []);
  });

  it("gives stronger words lower ratios", () => {
    for (const words of ["excellent good okay", "terrible disappointing slow"]) {
      const [strong, middling, mild] = words.split(" ").map((word) => ratioOf(blend(readings(`${word}/a`))));
      assert.ok(strong < middling && middling < mild, words);
    }
  });

  it("carries two seeds across parts of speech, antonyms and affixes", () => {
    const entries = [
      { word: "good", label: "positive", strength: 1 },
      { word: "bad", label: "negative", strength: 1 },
    ] as const;
    const lexicon = openLexicon({ entries, replacesSeeds: true });
    check("kindness admire helpful gracefully", "positive", 1, lexicon);
    check("cruelty despise unhelpful useless", "negative", 1, lexicon);
  });
});

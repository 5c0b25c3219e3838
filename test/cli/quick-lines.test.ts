import assert from "node:assert/strict";
import { folderWith, tonewalk } from "../support/command";

describe("text --lines --quick, on enough text to be shared between threads", () => {
  // "Bad" is German only by the lines before it, and "blorpy" is polar only by the word file.
  const english = ["It is not very good at all", `The room was blorpy.${" ".repeat(2200)}`];
  const block = [
    ...Array.from({ length: 500 }, () => english).flat(),
    "Das Zimmer war leider sehr schmutzig.",
    ...english,
    "",
    ...Array.from({ length: 20 }, () => "Wir haben uns über das schöne Zimmer sehr gefreut."),
    "Bad",
    "",
  ].join("\n");
  const judged = (text: string) => {
    const cwd = folderWith({ "lines.txt": text, "words.tsv": "blorpy\tpositive\n" });
    return tonewalk(["text", "--lines", "--quick", "--words", "words.tsv", "lines.txt"], { cwd }).stdout;
  };

  it("gives each line what one thread gives it", () => {
    const once = judged(block);
    assert.match(once, /^negative\t.*\npositive\t/);
    assert.match(once, /\nneutral\t0.00\n$/);
    assert.ok(judged(block.repeat(25)) === once.repeat(25));
  });
});

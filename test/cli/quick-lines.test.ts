import assert from "node:assert/strict";
import { folderWith, tonewalk } from "../support/command";

describe("text --lines --quick, on enough lines to be shared between threads", () => {
  // "Bad" is German only by the lines before it, and "blorpy" is polar only by the word file.
  const block = [
    ...Array.from({ length: 1500 }, (_, line) =>
      line % 2 ? `Room ${line} was blorpy.` : "It is not very good at all",
    ),
    "",
    ...Array.from({ length: 20 }, () => "Wir haben uns über das schöne Zimmer sehr gefreut."),
    "Bad",
    "",
  ].join("\n");

  it("gives each line what one thread gives it", () => {
    const cwd = folderWith({ "one.txt": block, "many.txt": block.repeat(30), "words.tsv": "blorpy\tpositive\n" });
    const judged = (file: string) =>
      tonewalk(["text", "--lines", "--quick", "--words", "words.tsv", file], { cwd }).stdout;
    const once = judged("one.txt");
    assert.match(once, /^negative\t.*\npositive\t/);
    assert.match(once, /\nneutral\t0.00\n$/);
    assert.ok(judged("many.txt") === once.repeat(30));
  });
});

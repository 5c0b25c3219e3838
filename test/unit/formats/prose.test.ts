import assert from "node:assert/strict";
import fc from "fast-check";
import { proseOf } from "../../../server/formats/prose";
import { formatOfDocument, formatOfPath, FORMATS } from "../../../server/formats/registry";
import { scrapText } from "../../support/documents";
import { checking } from "../../support/prose";

describe("a format", () => {
  it("is known by its file's name", () => {
    const names = [".git/COMMIT_EDITMSG", "a.MD", "a.txt", "a.tex", "a.py", "LICENSE"];
    assert.deepEqual(names.map(formatOfPath), ["commit", "markdown", "plain", "latex", "python", "plain"]);
  });
  it("is known by an editor's language, or by the name where that is plain text", () => {
    assert.equal(formatOfDocument("markdown", "a.txt"), "markdown");
    assert.equal(formatOfDocument("plaintext", "a.adoc"), "asciidoc");
  });
  it("can be loaded, whichever it is", () => {
    for (const format of FORMATS) assert.deepEqual(proseOf("\n", format), [], format);
  });
});

describe("comments that turn marks off", () => {
  const check = checking("markdown");
  it("do so for a line", () => check("One\ntwo <!-- tonewalk-disable-line -->\nthree", "One", "three"));
  it("do so for the next line", () => check("<!-- tonewalk-disable-next-line -->\n\none\ntwo", "two"));
  it("do so for a block", () => check("A <!-- tonewalk-disable --> b\n\nc\n\n<!-- tonewalk-enable -->\nD", "A", "D"));
  it("do so for a file, from anywhere in it", () => check("One\n\n<!-- tonewalk-disable-file -->\n\nTwo"));
  it("do nothing inside code", () =>
    check("`<!-- tonewalk-disable -->` a\n\n```\n# tonewalk-disable\n```\nb", "§ a", "b"));
  it("work in plain text", () =>
    checking("plain")("One # tonewalk-disable-line\nTwo\n// tonewalk-disable\nThree", "Two"));
});

describe("prose in any text", () => {
  for (const format of ["markdown", "mdx", "plain", "commit", "latex", "rst", "asciidoc", "html", "python"] as const) {
    it(`keeps its offsets, in order, and moves no letter, in ${format}`, () => {
      const property = fc.property(fc.oneof(scrapText(80, format), fc.string({ unit: "binary" })), (text) => {
        let previousEnd = 0;
        for (const { start, end, text: masked } of proseOf(text, format)) {
          assert.ok(start >= previousEnd && end <= text.length);
          assert.equal(masked.length, end - start);
          for (const word of masked.matchAll(/[a-z]+/gi)) assert.ok(text.startsWith(word[0], start + word.index));
          previousEnd = end;
        }
      });
      fc.assert(property, { seed: 1, numRuns: 500 });
    });
  }
});

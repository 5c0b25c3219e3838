import assert from "node:assert/strict";
import fc from "fast-check";
import { proseOf } from "../../../server/formats/prose";
import { type Format, formatOfPath } from "../../../server/formats/registry";
import { scrapText } from "../../support/documents";

/** Each passage that would be marked, with "§" for a masked thing and "> " before a quotation. */
function passages(text: string, format: Format): string[] {
  return proseOf(text, format)
    .filter(({ muted }) => !muted)
    .map((prose) => (prose.quoted ? "> " : "") + prose.text.replaceAll("\u2060", "").replaceAll("\uFFFC", "§"))
    .map((passage) => passage.replace(/\s+/g, " ").trim());
}

function checking(format: Format) {
  return (text: string, ...expected: string[]) => {
    assert.deepEqual(passages(text, format), expected);
    assert.deepEqual(passages(`\uFEFF${text.replaceAll("\n", "\r\n")}`, format), expected, "as Windows saves it");
  };
}

describe("prose in Markdown", () => {
  const check = checking("markdown");
  it("has a passage for each heading, paragraph and item", () =>
    check("# One #\n\nTwo\nlines\n\n- three\n- [x] four\n\nFive\n====\n", "One", "Two lines", "three", "four", "Five"));
  it("leaves out code", () => check("A `bad` fix.\n\n```\nbad\n```\n\n    bad\n\n<pre>\nbad\n</pre>\n", "A § fix."));
  it("leaves out front matter", () => check("---\ntitle: bad\n\nmore: bad\n---\nGood\n", "Good"));
  it("does not take a rule for front matter", () => check("---\n\nGood\n\n---\n", "Good"));
  it("keeps a link's words but not its address", () =>
    check('A [good](http://a.b/bad_(x) "bad") [one][bad].\n\n[bad]: http://a.b/bad\n', "A good one ."));
  it("leaves out images and bare addresses", () =>
    check("[![bad](bad.svg)](bad) see https://a.b/bad, www.bad.com or bad@a.org.", "§ see § , § or § ."));
  it("keeps the words between HTML tags", () =>
    check('<p class="bad">Good <code>bad</code></p>\n\n<!-- bad\n\nbad -->\n\nGood\n', "Good §", "Good"));
  it("reads through emphasis and entities", () =>
    check("**Not _so_ good**: un*help*ful, isn&rsquo;t ~~it~~", "Not so good : unhelpful, isn't it"));
  it("keeps emoticons, stars and identifiers", () =>
    check("I <3 it :* f**k a_b_c 2 * 3", "I <3 it :* f**k a_b_c 2 * 3"));
  it("reads a table by cell", () => check("| a | b |\n|---|---|\n| not | good |\n", "a", "b", "not", "good"));
  it("knows a quotation", () => check("> bad\n> > worse\n\n- > bad\n\nMine", "> bad", "> worse", "> bad", "Mine"));
  it("takes a GitHub note for the writer's own", () => check("> [!NOTE]\n> Good\n", "Good"));
  it("runs an unclosed fence to the end", () => check("Good\n\n```\nbad\n\nbad\n", "Good"));
  it("finds words under deep nesting", () => {
    for (const mark of ["> ", "- ", "[", "*a "])
      assert.match(passages(`${mark.repeat(20_000)}good`, "markdown").join(), /good$/);
  });
});

describe("prose in plain text", () => {
  const check = checking("plain");
  it("joins the lines of a wrapped paragraph", () =>
    check("It was not\ngood at all.\n\nNext", "It was not good at all.", "Next"));
  it("keeps answers on their own lines apart", () =>
    check("No\nGood staff\n- not\n- bad", "No", "Good staff", "- not", "- bad"));
  it("knows a quoted reply, but not an angry face", () => check("> bad\nMine\n\n>:( no", "> bad", "Mine", ">:( no"));
  it("skips binary data, but not text that is padded with nulls", () => check("Good\0\0\n\n\x01\0 bad", "Good\0\0"));
  it("cuts a very long line after a sentence", () => {
    const pieces = passages("This is not good. ".repeat(2000), "plain");
    assert.ok(pieces.length > 1 && pieces.every((piece) => piece.startsWith("This") && piece.endsWith("good.")));
  });
});

describe("prose in a commit message", () => {
  const check = checking("commit");
  it("leaves out the type, comments, trailers and the diff", () =>
    check("fix(ui): Mend it\n\nGood\n\nSigned-off-by: Joy Love\n# bad\n# ---- >8 ----\n+bad\n", "Mend it", "Good"));
  it("obeys a directive in a comment", () => check("# tonewalk-disable-next-line\nBad\nGood\n", "Good"));
  it("is known by its file's name", () =>
    assert.deepEqual([".git/COMMIT_EDITMSG", "a.MD", "a.txt"].map(formatOfPath), ["commit", "markdown", "plain"]));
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
  it("keeps its offsets, in order, and changes no letter", () => {
    const texts = fc.oneof(scrapText(80), fc.string({ unit: "binary" }));
    const property = fc.property(texts, fc.constantFrom<Format>("markdown", "plain", "commit"), (text, format) => {
      let previousEnd = 0;
      for (const { start, end, text: masked } of proseOf(text, format)) {
        assert.ok(start >= previousEnd && end <= text.length);
        assert.equal(masked.length, end - start);
        for (const word of masked.matchAll(/\p{L}+/gu)) assert.ok(text.startsWith(word[0], start + word.index));
        previousEnd = end;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

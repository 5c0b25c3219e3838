import assert from "node:assert/strict";
import fc from "fast-check";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Splitter } from "../../../server/formats/block";
import { proseOf, splitterOf } from "../../../server/formats/prose";
import type { Format } from "../../../server/formats/registry";
import { ProseDocument } from "../../../server/lsp/documents/document";
import { startOf } from "../../../server/lsp/documents/section";
import { edits, scrapText, spanOf } from "../../support/documents";

describe("an open document", () => {
  for (const format of [
    "markdown",
    "mdx",
    "plain",
    "commit",
    "latex",
    "rst",
    "asciidoc",
    "html",
    "python",
  ] satisfies Format[]) {
    it(`has, after any edits, the prose and positions of the same ${format} text read afresh`, () => {
      const property = fc.property(
        scrapText(120, format),
        edits(format),
        fc.nat(60),
        (first, changes, sectionLength) => {
          const document = new ProseDocument("", "", 0, first, splitterOf(format), sectionLength);
          let model = TextDocument.create("", "", 0, first);
          for (const change of changes) {
            const { start, end } = spanOf(change, model.getText().length);
            const range = { start: model.positionAt(start), end: model.positionAt(end) };
            document.update([{ range, text: change.inserted }], 0);
            const text = TextDocument.applyEdits(model, [{ range, newText: change.inserted }]);
            model = TextDocument.create("", "", 0, text);

            assert.equal(document.getText(), text);
            assert.equal(document.lineCount, model.lineCount);
            assert.deepEqual(document.positionAt(start), model.positionAt(start));
            const kept = document.paragraphs().map((one) => [startOf(one), one.prose.text, one.prose.quoted]);
            const fresh = proseOf(text, format).filter(({ muted }) => !muted);
            assert.deepEqual(
              kept,
              fresh.map((prose) => [prose.start, prose.text, prose.quoted]),
            );
          }
        },
      );
      fc.assert(property, { seed: 2, numRuns: 250 });
    });
  }

  for (const [kind, unit] of Object.entries({
    paragraphs: "A good day.\n\n",
    items: "- a good day\n",
    lines: "A good day.\n",
    rows: "| a | good |\n",
  })) {
    it(`parses only the ${kind} around an edit`, () => {
      const lengths: number[] = [];
      const split: Splitter = (text, carry) => (lengths.push(text.length), splitterOf("markdown")(text, carry));
      const document = new ProseDocument("", "", 0, unit.repeat(20_000), split);
      const position = { line: 2500, character: 4 };
      document.update([{ range: { start: position, end: position }, text: "x" }], 1);
      assert.ok(lengths.length === 2 && lengths[1] < lengths[0] / 10);
    });
  }

  it("follows a comment that turns the whole file off, and its removal", () => {
    const document = new ProseDocument("", "", 0, "One\n\nTwo\n\nThree\n\nFour\n\n", splitterOf("markdown"));
    const start = { line: 8, character: 0 };
    document.update([{ range: { start, end: start }, text: "<!-- tonewalk-disable-file -->" }], 1);
    assert.equal(document.paragraphs().length, 0);
    document.update([{ range: { start, end: { line: 99, character: 0 } }, text: "" }], 2);
    assert.equal(document.paragraphs().length, 4);
  });
});

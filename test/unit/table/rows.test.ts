import assert from "node:assert/strict";
import fc from "fast-check";
import Papa from "papaparse";
import { cellSplitter } from "../../../server/formats/table/cells";
import { layoutOfText } from "../../../server/formats/table/layout";
import { type Dialect, parseRows, spanOfCell } from "../../../server/formats/table/rows";
import { ProseDocument } from "../../../server/lsp/documents/document";
import { tableOfText } from "../../../server/formats/table/table";
import { spanOf } from "../../support/documents";
import { cellsOf } from "../../support/tables";

const RUNS = { seed: 5, numRuns: 400 };
const CSV: Dialect = { delimiter: ",", newline: "\n", quoted: true };

describe("rows", () => {
  const scraps = fc.constantFrom(
    '"',
    '"',
    '""',
    ",",
    ",",
    ";",
    "\t",
    "\n",
    "\n",
    "\r\n",
    "\r",
    " ",
    "good",
    "Q1",
    "7",
    "😡",
  );
  const noise = (maxLength: number) => fc.array(scraps, { maxLength, size: "max" }).map((parts) => parts.join(""));

  it("reads back any cells, and finds each in its source", () => {
    const rows = fc.array(fc.array(noise(5), { minLength: 3, maxLength: 3 }), { minLength: 1 });
    const property = fc.property(rows, fc.constantFrom("\n", "\r\n"), (written, newline) => {
      const read = parseRows(Papa.unparse(written, { newline }), CSV);
      assert.deepEqual(
        read.map(({ cells }) => cells),
        written,
      );
      for (const row of read) {
        row.cells.forEach((cell, column) => {
          const { start, end } = spanOfCell(row, column, CSV);
          assert.equal(row.source.slice(start, end).replaceAll('""', '"'), cell);
        });
      }
    });
    fc.assert(property, RUNS);
  });

  it("loses no character of any text, wherever it is cut", () => {
    const property = fc.property(noise(40), fc.nat(80), (text, cut) => {
      const first = parseRows(text.slice(0, cut), CSV, 1, false).map(({ source }) => source);
      const rest = parseRows(text.slice(first.join("").length), CSV).map(({ source }) => source);
      assert.equal([...first, ...rest].join(""), text);
      assert.deepEqual(
        [...first, ...rest],
        parseRows(text, CSV).map(({ source }) => source),
      );
    });
    fc.assert(property, RUNS);
  });

  it("gives a table or a message for any text", async () => {
    const property = fc.asyncProperty(noise(60), fc.constantFrom("a.csv", "a.txt"), async (text, file) => {
      try {
        const table = tableOfText(file, text);
        assert.ok((await cellsOf(table)).length <= text.split(/[\r\n]/).length);
        assert.ok(table.freeText.every((column) => column < table.header.headings.length));
      } catch (error) {
        if ((error as Error).name !== "InputError") throw error;
      }
    });
    await fc.assert(property, RUNS);
  });

  it("keeps rows whole across the pieces of a large file", async () => {
    const rows = Array.from({ length: 20_000 }, (_, row) => [
      String(row),
      `Line "one",\r\nline ${"x".repeat(row === 7 ? 400_000 : 3)}`,
    ]);
    assert.deepEqual(await cellsOf(tableOfText("a.csv", Papa.unparse([["Id", "Comments"], ...rows]))), rows);
  });

  it("finds the same cells after any edits as in a fresh reading", () => {
    const start = `Id,Comments\n${'1,Good\n2,"Slow, and\nrude"\n3,Fine\n4,Poor\n5,Fair\n'.repeat(3)}`;
    const splitter = cellSplitter(layoutOfText(start, true), [1]);
    const cells = (document: ProseDocument) =>
      document.paragraphs().map((one) => [one.section.start + one.prose.start, one.prose.text]);
    const edit = fc.record({
      at: fc.nat(1000),
      deleted: fc.nat(4),
      inserted: noise(2).map((text) => text.replaceAll("\r", "")),
    });
    const property = fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      const document = new ProseDocument("", "csv", 0, start, splitter);
      for (const change of edits) {
        const span = spanOf(change, document.length);
        const range = { start: document.positionAt(span.start), end: document.positionAt(span.end) };
        document.update([{ range, text: change.inserted }], document.version + 1);
        assert.deepEqual(cells(document), cells(new ProseDocument("", "csv", 0, document.getText(), splitter)));
      }
    });
    fc.assert(property, RUNS);
  });
});

import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { cellSplitter } from "../../../server/formats/table/cells";
import { layoutOfText } from "../../../server/formats/table/layout";
import { type Dialect, parseRows, spanOfCell } from "../../../server/formats/table/rows";
import { ProseDocument } from "../../../server/lsp/documents/document";
import { type Table, tableOfText } from "../../../server/formats/table/table";
import { openTable } from "../../../server/host/tables";
import { spanOf } from "../../support/documents";

const RUNS = { seed: 5, numRuns: 400 };
const CSV: Dialect = { delimiter: ",", newline: "\n", quoted: true };

async function cellsOf(table: Table): Promise<(readonly string[])[]> {
  const all = [];
  for await (const { rows } of table.responses()) all.push(...rows.map(({ cells }) => cells));
  return all;
}

/** Each free-text column as "name" or "name = question", then the number of responses. */
async function describeTable(table: Table): Promise<string> {
  const headings = table.freeText.map((column) => table.header.headings[column]);
  const names = headings.map(({ name, question }) => (name === question || !question ? name : `${name} = ${question}`));
  return `${names.join(" | ")}: ${(await cellsOf(table)).length}`;
}

async function check(text: string, expected: string, file = "survey.csv"): Promise<void> {
  assert.equal(await describeTable(tableOfText(file, text)), expected);
}

function checkRefused(text: string, message: RegExp): Promise<void> {
  return assert.rejects(async () => cellsOf(tableOfText("survey.csv", text)), { name: "InputError", message });
}

describe("survey exports", () => {
  for (const [name, expected] of Object.entries({
    "qualtrics.csv": "Q2 = What did you like most? | Q3 = What should we improve? Please be specific.: 5",
    "surveymonkey.csv": "Any other comments?: 4",
    "google-forms.csv": "How did the move to the new office go?: 4",
    "excel-windows.csv": "Comments: 3",
    "microsoft-forms.xlsx": "What did you think of the course?: 3",
  })) {
    it(`finds the free text and the responses of ${name}`, async () => {
      assert.equal(await describeTable(await openTable(join(__dirname, "../../fixtures/surveys", name))), expected);
    });
  }

  it("reads Qualtrics's older two-row header", async () => {
    await check(
      "V1,V8,Q1\nResponseID,StartDate,Tell us about it\nR_1,2026-01-02,It was all fine\nR_2,2026-01-03,Too far to go\n",
      "Q1 = Tell us about it: 2",
    );
    await check("Q1,Q2\nWhich site?,What went well?\nNorth,The talks were good\n", "Q2 = What went well?: 1");
  });

  it("does not take a first response that has no score for a header", () =>
    check("Score,Comments\nDon't know,It was all fine\n4,Good\n5,Very good\n", "Comments: 3"));

  it("does not take a first response that fills an unnamed column for a header", async () => {
    for (const score of ["n/a", "N/A", "-", "Don't know"]) {
      await check(`Score,,Comments\n${score},x,It was all fine\n4,,Good\n5,,Very good\n`, "Comments: 3");
    }
    await check("Score,,Comments\n,x,It was all fine.\n4,,Good\n5,,Very good\n", "Comments: 3");
  });

  it("skips titles and notes above the header", async () => {
    const table = "Team,Site,Comments\nSales,North,It was all fine\nSales,South,Too far to go\n";
    for (const top of [
      "Staff survey\n",
      "Staff survey, spring\n\n",
      "Report,,\nExported:,2026-01-02,\n",
      "sep=,\n",
      "\n\n",
    ]) {
      await check(top + table, "Comments: 2");
    }
  });

  it("keeps the first row of a file with no header", async () => {
    await check("1,The staff were lovely\n2,It was too far to go\n", "Column 2: 2");
    await check("The staff were lovely.\nToo far\n", "Column 1: 2");
  });

  it("keeps commas in a file of one column, and in a list of lines", async () => {
    await check('Comments\nGood, fast\n"Slow, and\nrude"\n""\nCheap, cheerful\n', "Comments: 4");
    await check('Good, fast\n"Slow, rude\n\nCheap, cheerful\n', "Answer: 3", "answers.txt");
  });

  it("finds a table in a .txt file", () =>
    check("Id\tComments\n1\tGood, fast\n2\tSlow\n", "Comments: 2", "export.txt"));

  it("reads any mix of line ends", async () => {
    for (const text of [
      'Id,Comments\r1,Good\r2,"Slow"\r',
      'Id,Comments\n1,Good\r\n2,"Slow"\r\n',
      "Id,Comments\r\n1,Good\n2,Slow",
    ]) {
      assert.deepEqual((await cellsOf(tableOfText("a.csv", text))).flat(), ["1", "Good", "2", "Slow"]);
    }
  });

  it("leaves out ratings, choices, names and addresses", () => {
    const rows = Array.from({ length: 12 }, (_, row) => [
      `Ann Marie van Person${"abcdefghijkl"[row]}`,
      `${row} Upper Mill Lane, flat on the left`,
      ["Neither agree nor disagree", "Strongly agree"][row % 2],
      ["A friend told me;Saw an advert", "Saw an advert", "A friend told me"][row % 3],
      `person${row}@example.com`,
      `it took about ${row} minutes to get seen`,
    ]);
    const header = ["Who are you?", "Home address", "The course was good", "How did you hear of us?", "Contact", "Q9"];
    return check(Papa.unparse([header, ...rows]), "Q9: 12");
  });

  it("finds short answers to an open question", () =>
    check(
      "Ward,Comments,What should we change?\nNorth,It was all fine,Nothing\nSouth,Too far to go,Shorter waits\nEast,Good,More parking\n",
      "Comments | What should we change?: 3",
    ));

  it("tells apart columns of the same name, and takes any name", () =>
    check(
      "Why?,Why?,__proto__,constructor\nToo slow,Too far,it was all fine,it was all good\n",
      "Why? | Why? (2) = Why? | __proto__ | constructor: 1",
    ));

  it("takes a quote in a tab-separated file as it stands, where it cannot be quoting", async () => {
    const table = tableOfText("a.tsv", 'Id\tComments\n1\t"Great" service\n2\t"Slow\n3\tFine\n');
    assert.deepEqual(
      (await cellsOf(table)).map((cells) => cells[1]),
      ['"Great" service', '"Slow', "Fine"],
    );
  });

  it("stops where quotes in a tab-separated file would run answers together", async () => {
    for (const text of [
      'Id\tComments\n1\tFine\n2\t"Slow\n3\tGood\n4\tThe screen is 12"\n5\tFair\n',
      'Comments\tId\nFine\t1\n"Slow\t2\nOnly 12"\t3\nFair\t4\n',
      'Liked\tDisliked\nAll\tNothing\nTea\t"Slow\nThe 12"\t\nAll\tNothing\n',
      'Id\tLiked\tDisliked\n1\tAll\tNothing\n2\t"Tea\tThe 12"\n3\tAll\tNothing\n',
    ]) {
      await assert.rejects(cellsOf(tableOfText("a.tsv", text)), /a\.tsv:3: a quote .* close in a later cell/);
    }
  });

  it("reads line breaks and tabs that a tab-separated file has quoted", async () => {
    const rows = ["Slow,\nand rude", "Too\tfar", "Faults:\n-\tslow\n-\trude"].map((text) => ["1", "North", text]);
    const text = Papa.unparse([["Id", "Site", "Comments"], ...rows], { delimiter: "\t" });
    assert.deepEqual(await cellsOf(tableOfText("a.tsv", text)), rows);
  });

  it("names the line of a quote that is not closed", async () => {
    await checkRefused('Id,Comments\n1,"Two\nlines"\n2,"Open\n3,Fine\n', /^survey\.csv:4: a quote .* is never closed/);
    await checkRefused('Id,Comments\n1,"Open\n2,"Fine"\n', /^survey\.csv:2: a quote .* is not closed/);
  });

  it("names the line of a row with too many cells", async () => {
    await checkRefused(
      "Team,Comments\nSales,Good, but slow\nSales,Fine\n",
      /^survey\.csv:2: this row has 3 cells .* has 2/,
    );
  });

  it("refuses an empty file", () => checkRefused(" \n\n", /is empty/));
});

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

describe("a header of years", () => {
  const namesIn = (text: string) =>
    tableOfText("a.csv", text)
      .header.headings.map(({ name }) => name)
      .join();

  it("names columns of scores", () => {
    assert.equal(namesIn("Team,2024,Comments\nA,1,Lovely staff.\nB,3,Awful food.\n"), "Team,2024,Comments");
  });

  it("is a response where more years follow", () => {
    assert.equal(namesIn("2024,Fine.\n2023,Lovely staff.\n2024,Awful food.\n"), "Column 1,Column 2");
  });
});

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { parseRows } from "../../../server/formats/table/rows";
import { type Table, tableOfText } from "../../../server/formats/table/table";
import { workbookOf } from "../../../server/formats/table/workbook";
import { openTable, tableOfDocument } from "../../../server/host/tables";
import { folderWith } from "../../support/command";
import { cellsOf, exported } from "../../support/tables";

type Rows = string[][];

const RUNS = { seed: 15, numRuns: Number(process.env.TONEWALK_PROPERTY_RUNS ?? 200) };
const scrap = fc.constantFrom(
  '"',
  ",",
  ", ",
  ";",
  "|",
  "\t",
  "\n",
  "\r\n",
  " ",
  "'",
  "=",
  "-",
  "+",
  "@",
  "5",
  "good",
  "é",
  "😡",
);
const scraps = fc.array(scrap, { maxLength: 3 }).map((parts) => parts.join(""));
const sentence = fc.constantFrom(
  "The staff were lovely.",
  "it was too far to go",
  "We came on Tuesday",
  "The café wasn’t clean!",
);
const answer = fc.tuple(scraps, sentence, scraps).map((parts) => parts.join(""));

/** The names, questions and responses of a survey, with all that tools put round them. */
const survey = fc
  .record({
    answers: fc.tuple(
      answer,
      fc.array(fc.oneof(answer, fc.constantFrom("", "N/A", "=1+1", "Total chaos")), { maxLength: 40 }),
    ),
    others: fc.subarray(["Site", "Score", "Date"]),
    answersFirst: fc.boolean(),
    headerRows: fc.constantFrom(1, 2, 3),
    titles: fc.constantFrom<Rows>(
      [],
      [["Guest survey"]],
      [["Guest survey, spring"], []],
      [["Report:", "Guests"], ["Exported:", "2026-01-02"], []],
    ),
    footer: fc.constantFrom<Rows>(
      [],
      [["Total", "15"]],
      [[], ["Exported on 2 January, by Ann"]],
      [["Total", "15"], [], ["© The Hotel"], ["Page 1 of 1"]],
    ),
    gaps: fc.array(fc.nat(40), { maxLength: 3 }),
  })
  .map(({ answers: [first, rest], others, answersFirst, headerRows, titles, footer, gaps }) => {
    const ordered = <T>(id: T, text: T, more: T[]) => (answersFirst ? [id, text, ...more] : [id, ...more, text]);
    const responses = [first, ...rest].map((text, row) => {
      const cells: Record<string, string> = {
        Site: ["North", "South"][row % 2],
        Score: `${row % 5},5`,
        Date: `2026-01-1${row % 10}`,
      };
      return ordered(
        String(row + 1),
        text,
        others.map((name) => cells[name]),
      );
    });
    const questions = ordered("Response ID", "What should we improve?", others);
    const names = headerRows === 1 ? questions : ordered("ResponseId", "Q1", others);
    const header = [names, questions, names.map((name) => `{"ImportId":"${name}"}`)].slice(0, headerRows);
    const body = responses.flatMap((cells, row) => (gaps.includes(row) ? [[], cells] : [cells]));
    const asides = [...titles, ...footer].filter((cells) => cells.length > 0);
    return {
      names,
      questions,
      responses,
      asides,
      column: names.length > 2 && !answersFirst ? names.length - 1 : 1,
      rows: [...titles, ...header, ...body, ...footer],
    };
  });

const encoders: Record<string, (text: string) => Buffer> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

const dialect = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|", "workbook"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  quotes: fc.boolean(),
  isPadded: fc.boolean(),
  encoding: fc.constantFrom(...Object.keys(encoders)),
  exportName: fc.constantFrom("out.csv", "out.tsv", "out.xlsx"),
});

describe("a table in any dialect, with titles, footers and blank rows", () => {
  it("reads back as the same responses, and so do its export and the export of that", async function () {
    this.timeout(600_000);
    const folder = folderWith();
    const property = fc.asyncProperty(
      survey,
      dialect,
      async (written, { delimiter, newline, quotes, isPadded, encoding, exportName }) => {
        const { names, questions, responses, asides, column } = written;
        const rows = written.rows.map((cells) => (isPadded ? names.map((_, at) => cells[at] ?? "") : cells));
        // With tabs and few quotes, a cell that holds both a tab and a line break could be two rows, and is refused.
        fc.pre(delimiter !== "\t" || quotes || !rows.flat().some((cell) => cell.includes("\t") && cell.includes("\n")));
        const isWorkbook = delimiter === "workbook";
        const path = join(folder, isWorkbook ? "a.xlsx" : "a.csv");
        const textOf = () => rows.map((cells) => Papa.unparse([cells], { delimiter, quotes }) + newline).join("");
        writeFileSync(path, isWorkbook ? workbookOf(path, [{ name: "Data", rows }]) : encoders[encoding](textOf()));

        // A workbook has one kind of line break.
        const hasWorkbook = isWorkbook || exportName.endsWith(".xlsx");
        const asShown = (all: Rows) =>
          all.map((cells) => cells.map((cell) => (hasWorkbook ? cell.replaceAll("\r\n", "\n") : cell)));
        const original = await openTable(path);
        const first = await exported(original, join(folder, exportName));
        const second = await exported(first, join(folder, "again.csv"));
        for (const [step, table] of [original, first, second].entries()) {
          const own = table.header.headings.slice(0, names.length);
          const passed = [...table.header.titles, ...(await table.passedRows()).map(({ row }) => row)];
          assert.deepEqual(
            {
              step,
              names: own.map(({ name }) => name),
              questions: own.map(({ question }) => question),
              freeText: table.freeText,
              responses: asShown((await cellsOf(table)).map((cells) => cells.slice(0, names.length))),
              asides: passed.map(({ cells }) => cells.filter(Boolean)).filter((cells) => cells.length > 0),
            },
            { step, names, questions, freeText: [column], responses: asShown(responses), asides },
          );
        }
        assert.deepEqual(second.header.headings, first.header.headings);
        for (const cell of parseRows(readFileSync(second.file, "utf8").slice(1), second.dialect).flatMap(
          ({ cells }) => cells,
        )) {
          assert.ok(!/^\s*[-=+@]/.test(cell) || /^(?:[-+]\d[\d.,]*|-)$/.test(cell), cell);
        }
      },
    );
    await fc.assert(property, RUNS);
  });
});

describe("an export", () => {
  const headingsOf = ({ header, freeText }: Table) =>
    freeText.map((column) => header.headings[column]).map(({ name, question }) => [name, question]);

  it("has the questions of its survey, whichever tool wrote that", async () => {
    const tables = [
      tableOfText("a.txt", "Lovely staff\nToo far\n"),
      tableOfText("a.csv", "1,The staff were lovely\n2,It was too far to go\n"),
      tableOfText("a.json", '[{"id": 1, "comment": "Too far to go"}]'),
      await openTable(join(__dirname, "../../fixtures/workbooks/three-sheets.xlsx")),
    ];
    for (const name of ["qualtrics.csv", "surveymonkey.csv", "excel-windows.csv", "microsoft-forms.xlsx"]) {
      tables.push(
        await openTable(join(__dirname, "../../fixtures/surveys", name), {
          encoding: name === "excel-windows.csv" ? "windows-1252" : undefined,
        }),
      );
    }
    for (const table of tables) {
      const again = await exported(table, join(folderWith(), "out.csv"));
      assert.deepEqual(headingsOf(again), headingsOf(table), table.file);
      assert.equal((await cellsOf(again)).length, (await cellsOf(table)).length, table.file);
    }
  });

  it("of 5,000 long questions can be read again", async () => {
    const row = (cell: (column: number) => string) => `${Array.from({ length: 5000 }, (_, at) => cell(at)).join()}\n`;
    const text = row((at) => `Any comments on part ${at} of your stay with us?`) + row(() => "Too far").repeat(2);
    const again = await exported(tableOfText("a.csv", text), join(folderWith(), "out.csv"));
    assert.deepEqual([again.freeText.length, (await cellsOf(again)).length], [5000, 2]);
  });

  it("keeps a survey's own column that has the name of one of ours", async () => {
    const folder = folderWith();
    const table = tableOfText("a.csv", "Comments,Comments score\nToo far to go,4\n");
    const again = await exported(await exported(table, join(folder, "1.csv")), join(folder, "2.csv"));
    assert.deepEqual(await cellsOf(again), [
      ["Too far to go", "4", "negative", "-0.5", "no", "", "walk", "", "Parking"],
    ]);
  });

  it("has the summary tables on sheets of their own, in a workbook", async () => {
    const path = join(folderWith(), "out.xlsx");
    assert.equal((await exported(tableOfText("a.csv", "Comments\nToo far\n"), path)).sheet, "Responses");
    assert.deepEqual(await cellsOf(await openTable(path, { sheet: "Themes" })), [["Parking", "1"]]);
  });
});

describe("a table that is open in an editor", () => {
  it("keeps the line breaks that its cells have on disk, even once other rows are edited", async () => {
    const saved = 'Id,Comments\r\n1,"Slow,\nand rude"\r\n2,"Cold,\r\nand dark"\r\n';
    const path = join(folderWith({ "a.csv": saved }), "a.csv");
    const shown = `${saved.replace(/\r?\n/g, "\r\n")}3,Fine\r\n`;
    const answers = (await cellsOf(await tableOfDocument(path, path, shown, true))).map(([, text]) => text);
    assert.deepEqual(answers, ["Slow,\nand rude", "Cold,\r\nand dark", "Fine"]);
  });

  it("is read from disk where the editor has decoded it wrongly", async () => {
    const bytes = Buffer.from("Id,Comments\n1,The café was lovely\n", "latin1");
    const path = join(folderWith({ "a.csv": bytes }), "a.csv");
    const table = await tableOfDocument(path, path, bytes.toString(), true, { encoding: "windows-1252" });
    assert.deepEqual([table.encoding, await cellsOf(table)], ["windows-1252", [["1", "The café was lovely"]]]);
  });
});

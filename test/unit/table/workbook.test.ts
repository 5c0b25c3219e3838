import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { workbookOf } from "../../../server/formats/table/workbook";
import { openTable } from "../../../server/host/tables";
import { folderWith } from "../../support/command";
import { cellsOf, describeTable, exported } from "../../support/tables";

const fixture = (name: string) => join(__dirname, "../../fixtures/workbooks", name);
const saved = (name: string, content: string | Uint8Array) => join(folderWith({ [name]: content }), name);

/** An archive of one part, which may declare another size than it has. */
function zipOf(name: string, content: string, declared = content.length): Buffer {
  const packed = deflateRawSync(content);
  const [local, central, end] = [30, 46, 22].map((length) => Buffer.alloc(length));
  for (const [header, signature, at] of [
    [local, 0x04034b50, 8],
    [central, 0x02014b50, 10],
  ] as const) {
    header.writeUInt32LE(signature);
    header.writeUInt16LE(8, at);
    header.writeUInt32LE(packed.length, at + 10);
    header.writeUInt32LE(declared, at + 14);
    header.writeUInt16LE(name.length, at + 18);
  }
  end.writeUInt32LE(0x06054b50);
  end.writeUInt32LE(0x10001, 8);
  end.writeUInt32LE(central.length + name.length, 12);
  end.writeUInt32LE(local.length + name.length + packed.length, 16);
  return Buffer.concat([local, Buffer.from(name), packed, central, Buffer.from(name), end]);
}

describe("a workbook", () => {
  it("is read by the very file that SheetJS published as 0.20.3", () => {
    const bytes = readFileSync(require.resolve("@e965/xlsx/dist/xlsx.full.min"));
    assert.equal(createHash("md5").update(bytes).digest("hex"), "6b3130af1ceadf07caa0ec08af7addff");
  });

  it("gives cells as the spreadsheet shows them, and exports them so", async () => {
    const table = await openTable(fixture("types.xlsx"));
    const shown = [
      "03/01/2026",
      "09:30",
      "30:00",
      "02134",
      "25%",
      "12.50 USD",
      "2",
      "#N/A",
      "123456789012345",
      "45 days",
    ];
    for (const one of [table, await exported(table, saved("a.csv", "")), await exported(table, saved("a.xlsx", ""))]) {
      assert.deepEqual((await cellsOf(one))[0].slice(0, 10), shown);
    }
  });

  it("keeps text that looks like the format's own escapes", async () => {
    const answers = ["The food was cold_x000D_ and late", "We liked room _x0041_x0042_ a lot"];
    const bytes = workbookOf("a.xlsx", [{ name: "Responses", rows: [["Comments"], ...answers.map((one) => [one])] }]);
    assert.deepEqual((await cellsOf(await openTable(saved("a.xlsx", bytes)))).flat(), answers);
  });

  for (const name of ["formats.xls", "formats.ods"]) {
    it(`is read from ${name} with its formats and merged cells, and not from its hidden sheet`, async () => {
      const table = await openTable(fixture(name));
      assert.deepEqual(await cellsOf(table), [
        ["North", "03/01/2026", "9:30", "02134", "25%", "The café was lovely."],
        ["North", "03/02/2026", "9:30", "02134", "25%", "It wasn’t good.\nNot at all."],
      ]);
      assert.deepEqual(table.sheets, [
        { name: "Raw", isHidden: true },
        { name: "Responses", isHidden: false },
      ]);
      assert.equal(table.dateOrders?.get(1), "dmy");
    });
  }

  it("is read past a chart, and without cell references", async () => {
    assert.equal(await describeTable(await openTable(fixture("chartsheet.xlsx"))), "Comments: 2");
    assert.equal(await describeTable(await openTable(fixture("no-references.xlsx"))), "Comments: 4");
  });

  it("has a merged cell cover its rows, but not a merged title its columns", async () => {
    const sites = (await cellsOf(await openTable(fixture("merged.xlsx")))).map(([site]) => site);
    assert.deepEqual(sites, ["North", "North", "South", "South"]);
  });

  it("is read from its first visible sheet of responses, and not a longer codebook or last year's", async () => {
    const table = await openTable(fixture("three-sheets.xlsx"));
    assert.deepEqual([table.sheet, await describeTable(table)], ["2026", "Your stay: Comments: 2"]);
    assert.equal((await openTable(fixture("hidden.xlsx"))).sheet, "Responses");
    const cover = { name: "Sheet1", rows: [["Guest survey"], ["Prepared for the board in spring."]] };
    const data = {
      name: "Sheet2",
      rows: [
        ["Id", "Comments"],
        [1, "Too far to go"],
      ],
    };
    assert.equal((await openTable(saved("a.xlsx", workbookOf("a.xlsx", [cover, data])))).sheet, "Sheet2");
  });

  it("is read from any sheet that is named", async () => {
    assert.equal((await openTable(fixture("hidden.xlsx"), { sheet: "raw" })).sheet, "Raw");
    const refusal = { message: /its sheets are "Responses", "Raw" \(hidden\)/, choice: "sheet" };
    await assert.rejects(openTable(fixture("hidden.xlsx"), { sheet: "Data" }), refusal);
  });

  it("is known by its content, whatever its name", async () => {
    const page =
      "<html><body><table><tr><td>Zip</td><td>Comments</td></tr><tr><td>02134</td><td>Too far</td></tr></table>";
    for (const content of [page, "Zip\tComments\n02134\tToo far\n"]) {
      assert.deepEqual(await cellsOf(await openTable(saved("a.xls", content))), [["02134", "Too far"]]);
    }
    assert.equal(
      await describeTable(await openTable(saved("a.csv", readFileSync(fixture("merged.xlsx"))))),
      "Comments: 4",
    );
  });

  it("is refused when it is damaged, or larger than its limits once unpacked", async () => {
    const repeated = `<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell>`;
    for (const [content, message] of [
      [readFileSync(fixture("merged.xlsx")).subarray(0, 3000), /is damaged/],
      [zipOf("word/document.xml", "<a/>"), /is not a workbook/],
      [zipOf("xl/workbook.xml", "<a/>", 2 ** 30), /unpacks to over 500 MB/],
      [zipOf("xl/workbook.xml", " ".repeat(2 ** 20), 10), /is damaged/],
      [zipOf("content.xml", repeated), /over 20 million cells/],
      [Buffer.concat([zipOf("a", ""), Buffer.alloc(51 * 2 ** 20)]), /over 50 MB/],
    ] as const) {
      await assert.rejects(openTable(saved("a.xlsx", content)), { name: "InputError", message });
    }
  });
});

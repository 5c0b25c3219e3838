import assert from "node:assert/strict";
import { join } from "node:path";
import Papa from "papaparse";
import type { TableChoices } from "../../../server/formats/table/reading";
import { tableOfText } from "../../../server/formats/table/table";
import { openTable } from "../../../server/host/tables";
import { cellsOf, describeTable } from "../../support/tables";

async function check(text: string, expected: string, file = "survey.csv", choices?: TableChoices): Promise<void> {
  assert.equal(await describeTable(tableOfText(file, text, undefined, choices)), expected, text);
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
      const encoding = name === "excel-windows.csv" ? "windows-1252" : undefined;
      const table = await openTable(join(__dirname, "../../fixtures/surveys", name), { encoding });
      assert.equal(await describeTable(table), expected);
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

describe("the first response", () => {
  it("is not a header for want of a full stop", async () => {
    for (const first of [
      "The service was terrible and nobody helped me",
      "Great food",
      "More parking",
      "Awful",
      "N/A",
      "Please fix the lift",
      "Why is it always so cold?",
      "Le personnel était vraiment très aimable",
    ]) {
      await check(`${first}\nThe food was great\nThe staff were rude\n`, "Column 1: 3");
    }
    await check("North,The staff were rude\nSouth,Lovely food\n", "Column 2: 2");
  });

  it("is not mistaken for a real heading of one column", async () => {
    for (const first of [
      "Comments",
      "What was good",
      "Any other comments about your stay with us",
      "Please tell us what you thought.",
      "How was it?",
      "Good points",
      "Q7",
    ]) {
      await check(`${first}\nThe food was great\nThe staff were rude\n`, `${first}: 2`);
    }
  });

  it("is not a second header row for asking a question, or for giving no number", async () => {
    for (const first of ["Why is the pool always so cold?", "Could you fix the lift?"]) {
      await check(`Site,Q1\nNorth,${first}\nSouth,The staff were lovely.\nEast,We came on Tuesday.\n`, "Q1: 3");
    }
    for (const age of ["Prefer not to say", "Rather not say", "Under 18", "Retired"]) {
      await check(`Age,Q1\n${age},The pool was cold\n34,The staff were lovely\n51,We came on Tuesday\n`, "Q1: 3");
    }
    await check(
      "Prefer not to say,The pool was cold\n34,The staff were lovely\n51,We came on Tuesday\n",
      "Column 2: 3",
    );
  });

  it("is counted under a header with a blank cell", async () => {
    await check(",Comments\n0,The pool was cold\n1,Lovely staff\n", "Comments: 2");
    await check(",,Comments\n0,North,The pool was cold\n1,South,Lovely staff\n", "Comments: 2");
    await check("Comments,\nThe pool was cold,x\nLovely staff,\n", "Comments: 2");
    await check("Id,\n1,The pool was cold\n2,The staff were lovely\n", "Column 2: 2");
    await check(
      "Site,,Score,Comments\nNorth,Ann,,It was cold\nSouth,Bo,4,Lovely staff\nEast,Cy,5,Too far\n",
      "Comments: 3",
    );
  });

  it("is whole in a list whose commas have no spaces", async () => {
    const list = "Great food,friendly staff\nAwful,never again\nSlow,rude,dirty\n";
    await check(list, "Answer: 3", "list.txt");
    await check(list, "Column 1: 3");
    await check(`Comments\n${list}`, "Comments: 3");
    await check("Great food,friendly staff\nAwful,never again\n", "Answer: 2", "list.txt");
    await check("Great food, friendly staff\nAwful\n", "Column 1: 2");
  });

  it("is asked about where nothing tells it from a header", async () => {
    const text = "Parking\nToilets\nSigns\n";
    assert.match(tableOfText("a.csv", text).doubts[0].message, /"Parking" was taken for a header, but may be/);
    await check(text, "Column 1: 3", "a.csv", { headerRows: 0 });
  });
});

describe("rows that are not responses", () => {
  const table = "ID,Site,Score,Comments\n1,South,1,The staff were lovely.\n2,North,2,The room was dirty.\n";

  it("are totals and notes at the end", async () => {
    for (const footer of [
      "Total,,3,\n",
      ",Average,1.5,\n",
      "\nExported on 2 January, 10:00, by Ann, of Sales, in full\n",
      "Total,,3,\nMean,,1.5,\n\n© The Hotel\n",
      "Names have been removed from this report.\n",
      "\nSummary\nSouth,1\nNorth,1\n",
      ",,,Generated by FormTool\n",
      ",,3,\n",
      "-----\nTOTAL (2 sites),,3,\n",
      "\n,,,This report must not be shared.\n",
    ]) {
      await check(table + footer, "Comments: 2");
    }
    await check("Site,Score,Comments\nNorth,1,Too far\nNorth,2,Lovely staff\nAverage,1.5,\n", "Comments: 2");
    await check("Comments\nThe staff were lovely.\nToo far\n\nExported on 2026-01-02\n", "Comments: 2");
    await check("Lovely staff\nToo far\nTotal responses: 2\n", "Answer: 2", "list.txt");
  });

  it("are a row of units under the header", () => check(table.replace("\n", "\n,,(1-5),\n"), "Comments: 2"));

  it("are subtotals among the responses", () =>
    check(`${table}North total,,2,\n3,East,5,We came on Tuesday.\n`, "Comments: 3"));

  it("are not a last response that is blank, or that sounds like a note", async () => {
    for (const last of [
      "3,,,\n",
      ",East,,\n",
      "3,East,1,Total waste of time\n",
      ",,,Note: the lift is broken\n",
      "anon,East,4,It was fine\n",
      "\n3,East,,\n",
    ]) {
      await check(table + last, "Comments: 3");
    }
    await check("Food,Comments\nGood,The staff were lovely.\nPoor,Too far to go\nAverage,\n", "Comments: 3");
    await check("Comments\nThe staff were lovely.\n\nTotal chaos\n", "Comments: 2");
  });

  it("are titles as wide as the table, or over one column", async () => {
    await check(
      "Report:,Guest survey\nExported:,2026-01-02\n\nID,Comments\n1,Lovely staff.\n2,Too far.\n",
      "Comments: 2",
    );
    await check("Hotel,Seaview\nPeriod,Spring\n\nID,Comments\n1,Lovely staff.\n2,Too far.\n", "Comments: 2");
    await check("Survey name,Guest survey\nDate,2026-01-02\nID,Comments\n1,Lovely staff.\n2,Too far.\n", "Comments: 2");
    await check("Comments\nLovely staff.\nToo far.\n", "Answer: 2", "list.txt");
    await check("Guest feedback\n\nComments\nLovely staff.\nToo far.\n", "Comments: 2");
  });

  it("are as many as the analyst says", async () => {
    await check(`${table}Total,,3,\n`, "Comments: 3", "a.csv", { footerRows: 0 });
    await check(table, "Comments: 1", "a.csv", { footerRows: 1 });
    await check(`A,B,C,D\n${table}`, "Comments: 2", "a.csv", { titleRows: 1 });
    await check(table.replaceAll(",", "^"), "Comments: 2", "a.csv", { delimiter: "^" });
  });
});

describe("JSON", () => {
  const records = [1, 2].map((id) => ({ id, who: { site: "North" }, comment: `Visit ${id} wasn’t good.` }));

  it("is a table of its records, however they are wrapped", async () => {
    for (const [file, text] of Object.entries({
      "a.json": JSON.stringify(records, undefined, 2),
      "b.json": JSON.stringify({ meta: { tags: ["a", "b", "c"] }, responses: records }),
      "c.json": JSON.stringify({ first: records[0], second: records[1] }),
      "a.jsonl": records.map((record) => `${JSON.stringify(record)}\r\n\r\n`).join(""),
      "standard input": JSON.stringify(records),
    })) {
      const table = tableOfText(file, text);
      assert.equal(await describeTable(table), "comment: 2", file);
      assert.deepEqual(
        [table.header.headings[1].name, (await cellsOf(table))[1]],
        ["who.site", ["2", "North", "Visit 2 wasn’t good."]],
      );
    }
    await check('["It was lovely", "Too far to go"]', "Answer: 2", "a.json");
    await check('[["Id", "Comments"], [1, "Too far to go"]]', "Comments: 1", "a.json");
  });

  it("keeps long numbers, lists, and keys that only some records have", async () => {
    const text =
      '[{"id": 12345678901234567890, "tags": ["a", "b"], "n": null}, {"comment": "Too far to go", "id": 1.10}]';
    assert.deepEqual(await cellsOf(tableOfText("a.json", text)), [
      ["12345678901234567890", "a; b", ""],
      ["1.10", "", "", "Too far to go"],
    ]);
  });

  it("names the line of a fault", () => {
    assert.throws(() => tableOfText("a.jsonl", '{"a": 1}\n{"a": 2}\n{"a": }\n'), /a\.jsonl:3: is not valid JSON/);
    assert.throws(() => tableOfText("a.json", '[\n{"a": 1},\n{"a" 2}]'), /a\.json:3: is not valid JSON/);
  });
});

import assert from "node:assert/strict";
import { join } from "node:path";
import Papa from "papaparse";
import { maskCell } from "../../../server/formats/table/cells";
import { describeReading } from "../../../server/formats/table/describe";
import { type Table, tableOfText } from "../../../server/formats/table/table";
import { openTable } from "../../../server/host/tables";
import {
  answerColumns,
  isRemembered,
  questionColumnOf,
  questionIn,
  readingOf,
  withColumns,
} from "../../../server/survey/columns";
import { EMPTY_STORE } from "../../../server/survey/store";
import { folderWith } from "../../support/command";
import { describeTable } from "../../support/tables";

const sentence = (row: number) => `Visit ${row} was lovely and fun.`;

/** A table of 24 rows. A list of cells is gone through again and again. */
function tableWith(columns: Record<string, readonly string[] | ((row: number) => string)>): Table {
  const cellOf = (cells: (typeof columns)[string], row: number) =>
    typeof cells === "function" ? cells(row) : cells[row % cells.length];
  const rows = Array.from({ length: 24 }, (_, row) => [row, ...Object.values(columns).map((one) => cellOf(one, row))]);
  return tableOfText("a.csv", Papa.unparse([["Id", ...Object.keys(columns)], ...rows]));
}

describe("a column beside one of comments", () => {
  const isJudged = (heading: string, cells: readonly string[] | ((row: number) => string)) =>
    tableWith({ Comments: sentence, [heading]: cells }).freeText.includes(2);
  const rarely = (cell: string) => (row: number) => (row % 12 === 5 ? `${cell} ${row} times` : "N/A");

  for (const [heading, cells] of Object.entries({
    "Waiting time": (row: number) => `We waited ${row} hours too long.`,
    "Comments on time": ["Slow", "Quick", "Late"],
    "Thoughts on the new name": ["Love it", "Too long", "Silly"],
    "How could we improve?": ["More parking", "Nothing", "Cheaper tickets"],
    "What did you like most?": ["Staff", "Food", "Pool"],
    "One word for the course": ["Great", "Awful", "Boring", "Good"],
    "Did you have any problems?": rarely("The lift broke down"),
    "Were there any problems?": (row: number) => (row % 12 ? "No" : sentence(row)),
    "How was it?": ["Lovely staff", "Too noisy", "Boring", "Fun"],
    Q12: rarely("My order went missing"),
    "Would you recommend us? Why?": ["Yes, the staff are kind", "No, too far to go"],
  })) {
    it(`is judged under "${heading}"`, () => assert.ok(isJudged(heading, cells)));
  }

  for (const [heading, cells] of Object.entries({
    "Quiz feedback": [""],
    "Feedback - How was it?": [""],
    "Feedback type": ["General complaint", "Compliment"],
    "Feedback date": (row: number) => `${row + 1} January 2026`,
    "Which statement best describes you?": ["I come here every week.", "This was my first visit."],
    "Why did you cancel?": ["It was too expensive.", "I moved to another town.", "I no longer need it."],
    Q5: ["I come here every week.", "This was my first visit."],
    "How was your stay?": ["Better than expected", "As expected", "Worse than expected"],
    "How do you feel about the new rota?": ["I am happy with it as it is.", "I would like it to change."],
    "Would you like a better room?": ["Yes", "No"],
    "Full name": (row: number) => `Ann ${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[row]}. Good`,
  })) {
    it(`is passed over under "${heading}"`, () => assert.ok(!isJudged(heading, cells)));
  }
});

describe("the columns of a survey", () => {
  it("are none where every question is closed", () => {
    const table = tableWith({
      "How satisfied were you?": ["Very satisfied", "Not at all satisfied"],
      "How did you hear about us?": ["From a friend or colleague", "I saw it on the web."],
      "Reason for your visit": ["A routine check of my health", "I was in pain"],
      Department: ["Accident and emergency ward", "Care of the elderly"],
    });
    assert.deepEqual(table.freeText, []);
  });

  it("are those of single words where there is nothing else, with a word of doubt", () => {
    const table = tableWith({ Site: ["North", "South"], Mood: (row) => `Gl${"a".repeat(row + 1)}d` });
    assert.deepEqual(table.freeText, [2]);
    assert.match(table.doubts[0].message, /"Mood" was judged for want of plainer free text/);
  });

  it("include a question that nobody answered until far down the file", async () => {
    const rows = Array.from(
      { length: 40_000 },
      (_, row) => `${row},${sentence(row)},${row > 39_990 ? sentence(row) : ""}\n`,
    );
    const folder = folderWith({ "a.csv": `Id,Comments,Q9\n${rows.join("")}` });
    assert.equal(await describeTable(await openTable(join(folder, "a.csv"))), "Comments | Q9: 40000");
  });

  it("are all named in the reading, with the rows that were passed over", async () => {
    const text = "Guest survey\nId,Site,Comments\n1,North,Lovely staff\n2,North,Too far\nTotal,2,\n";
    const table = tableOfText("a.csv", text);
    assert.deepEqual(
      describeReading(await readingOf(table, { columns: table.freeText })).map(
        ({ text, choice }) => `${choice}: ${text}`,
      ),
      [
        'titleRows: Titles passed over: row 1 ("Guest survey")',
        "headerRows: Header: row 2",
        'columns: Judged: "Comments"',
        'columns: Text passed over: "Site" (choices)',
        'footerRows: Not responses: row 5 ("Total, 2")',
      ],
    );
  });
});

describe("an export with a row for each answer", () => {
  const questions = ["What was good?", "What could we do better?"];

  it("has its questions found by their heading, or by how they read", () => {
    for (const heading of ["Question", "Question text", "Item"]) {
      const table = tableWith({ "Question ID": ["Q1", "Q2"], [heading]: questions, Answer: sentence });
      assert.deepEqual([table.freeText, questionColumnOf(table, table.freeText)], [[3], 2]);
      const row = { cells: ["1", "Q2", " What could  we do better? ", "Parking"], source: "", line: 3 };
      assert.equal(questionIn(table, row, 3, 2), questions[1]);
    }
  });

  it("is not one in which respondents ask questions of their own", () => {
    const table = tableWith({
      "Questions for the speaker": (row) => `Why was slide ${row} so dull?`,
      Comments: sentence,
    });
    assert.deepEqual([table.freeText, questionColumnOf(table, table.freeText)], [[1, 2], undefined]);
  });
});

describe("a choice of columns", () => {
  const FIXED = "StartDate,EndDate,Status,IPAddress,Progress,Finished,RecordedDate,ResponseId,UserLanguage".split(",");
  function qualtrics(...questions: string[]): Table {
    const names = [...FIXED, ...questions.map((_, index) => `Q${index + 1}`)];
    const ids = names.map((name) => `{"ImportId":"${name}"}`);
    const response = [...FIXED.map(() => "1"), ...questions.map(() => sentence(1))];
    return tableOfText("a.csv", Papa.unparse([names, [...FIXED, ...questions], ids, response]));
  }
  const guests = qualtrics("What did you like?", "Any other comments?");
  const store = withColumns(EMPTY_STORE, guests, [10]);

  it("follows its questions into a new export, where new free text joins it", () => {
    const later = qualtrics("Any other comments?", "How was the new pool?", "What did you like?");
    assert.deepEqual(answerColumns(later, store), [9, 10]);
    assert.ok(isRemembered(later, store, [9, 10]));
  });

  it("is not applied to another survey from the same tool", () => {
    for (const other of [
      qualtrics("What should we improve?", "How is your manager?"),
      qualtrics("What should we improve?", "Any other comments?"),
    ]) {
      assert.deepEqual(answerColumns(other, store), [9, 10]);
      assert.ok(!isRemembered(other, store, [9, 10]));
    }
  });

  it("from Tonewalk 0.1.0, which kept only names, holds where they say enough", () => {
    const old = (all: string[], chosen: string[]) => ({ ...EMPTY_STORE, columns: [{ all, chosen }] });
    const coded = old(
      [...FIXED, "Q1", "Q2"].map((name) => name.toLowerCase()),
      ["q1"],
    );
    assert.deepEqual(answerColumns(guests, coded), [9]);
    assert.deepEqual(answerColumns(qualtrics("Why?", "How so?", "What else?"), coded), [9, 10, 11]);
    const numbers = (header: string) => tableOfText("a.csv", `${header}\n${header.replace(/\w+/g, "7")}\n`);
    assert.deepEqual(answerColumns(numbers("New,D,C,B,A"), old([..."abcd"], ["b"])), [3]);
    assert.deepEqual(answerColumns(numbers("W,B,Y,Z"), old([..."abcd"], ["b"])), []);
  });

  it("can be forgotten", () => assert.deepEqual(withColumns(store, guests, []), EMPTY_STORE));
});

describe("an answer", () => {
  const read = (cell: string) => {
    assert.equal(maskCell(cell).length, cell.length);
    return maskCell(cell).replaceAll("\u2060", "").replace(/ +/g, " ").trim();
  };

  it("is not Markdown, and only real tags are HTML", () => {
    assert.equal(
      read("I didn`t like the rude staff and won`t be back"),
      "I didn't like the rude staff and won't be back",
    );
    assert.equal(
      read("The `rude` staff <very slow> and <a bit dear>"),
      "The 'rude' staff <very slow> and <a bit dear>",
    );
    assert.equal(read("<awful>"), "(awful)");
    assert.equal(read('<p class="x">Too <b>slow</b><br/></p>'), "Too slow");
  });

  it("keeps its negation when its apostrophe has been mangled", () => {
    for (const mangled of ["â€™", "Õ", "\ufffd", "´", "?", "‚Äô", "Ã¢â‚¬â„¢", "&#39;"]) {
      assert.equal(read(`It wasn${mangled}t good`), "It wasn't good");
    }
    assert.equal(read("Põe os botões"), "Põe os botões");
  });
});

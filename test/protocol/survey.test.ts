import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type {
  AnswerQuery,
  ReviewChoices,
  ReviewParams,
  ReviewRequest,
  ReviewResult,
  SurveyNews,
} from "../../server/protocol/survey";
import { folderWith, jsonLines, tonewalk } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

const question = "What could we do better?";
const SURVEY = `Rating,${question}
Excellent,Nothing
Poor,"The ""help"" desk was 😀 rude,
and the showers were filthy"
Good,The tutor was lovely
`;

describe("a survey in the language server", () => {
  let client: Client;
  before(async () => (client = await Client.start()));
  after(() => client.stop());

  function open(text = SURVEY, files: Record<string, string> = {}) {
    const folder = folderWith({ "survey.csv": text, ...files });
    const uri = client.open(text, "plaintext", uriOf(folder, "survey.csv"));
    return { folder, uri, ...reviewOf(uri) };
  }

  function reviewOf(uri: string) {
    let listing = 0;
    const ask = <Name extends ReviewRequest>(name: Name, params: ReviewParams<Name>) =>
      client.request<ReviewResult<Name>>(`tonewalk/survey/${name}`, { ...params, uri });
    const overview = async (choices: ReviewChoices = {}) =>
      (await ask("overview", choices)) ?? assert.fail("It was stopped.");
    const page = async (query: Partial<AnswerQuery> = {}, again = false) => {
      const { name } = (await overview()).findings.questions[0];
      return ask("answers", {
        query: { question: name, order: "file", ...query },
        listing: again ? listing : ++listing,
        from: 0,
        count: 500,
      });
    };
    const list = async (query?: Partial<AnswerQuery>) => (await page(query)).answers;
    return { ask, overview, page, list };
  }

  it("marks and explains free-text cells only, at their exact places", async () => {
    const { uri } = open();
    const marks = await client.marks(uri);
    for (const mark of ["-rude", "-filthy", "+lovely"]) assert.ok(marks.includes(mark), mark);
    assert.doesNotMatch(marks.join(), /Excellent|Poor|Good|better/);
    assert.match((await client.hover(uri, "filthy")) ?? "", /negative/i);
    assert.equal(await client.hover(uri, "Excellent"), undefined);
  });

  it("keeps the other rows' marks while a quote is open", async () => {
    const { uri } = open("Id,Comments\n1,It was awful\n2,It was lovely\n");
    client.edit(uri, client.rangeOf(uri, "It"), '"It');
    assert.deepEqual(await client.marks(uri), ["-awful", "+lovely"]);
  });

  it("finds the columns of a table that is typed into an empty file", async () => {
    const { uri } = open("");
    const start = { line: 0, character: 0 };
    client.edit(uri, { start, end: start }, "Rating,Comments\nExcellent,It was awful\n");
    await eventually(async () => assert.deepEqual(await client.marks(uri), ["-awful"]));
  });

  it("lists answers searched and sorted, and finds their cells", async () => {
    const { uri, ask, list } = open();
    const [{ response }] = await list({ order: "negative" });
    const range = (await ask("locate", { question, response })) ?? undefined;
    assert.equal(client.document(uri).getText(range), 'The ""help"" desk was 😀 rude,\nand the showers were filthy');
    assert.deepEqual(
      (await list({ search: "LOVELY tutor" })).map(({ response }) => response),
      [3],
    );
  });

  it("keeps a relabelled answer in its list, shares the label with the command line, and undoes it", async () => {
    const { folder, ask, overview, page, list } = open();
    const [{ text }] = await list({ label: "negative" });
    for (const label of ["neutral", "none"] as const)
      await ask("edit", { edit: { kind: "label", answer: { question, text }, label } });
    const { matching, answers } = await page({ label: "negative" }, true);
    assert.deepEqual([matching, answers[0].label, answers[0].hasLeft], [0, "none", true]);
    assert.equal(jsonLines(tonewalk(["survey", join(folder, "survey.csv"), "--json"]).stdout)[1].label, "none");
    for (const expected of ["neutral", "negative"]) {
      await ask("undo", {});
      assert.equal((await list({ search: "filthy" }))[0].label, expected);
    }
    assert.equal((await overview()).canUndo, false);
  });

  it("lists afresh when a label arrives through the stored file", async () => {
    const { folder, page } = open(SURVEY, { "copy.csv": SURVEY });
    const [{ text }] = (await page({ label: "negative" })).answers;
    const other = reviewOf(uriOf(folder, "copy.csv"));
    await other.overview();
    await other.ask("edit", { edit: { kind: "label", answer: { question, text }, label: "neutral" } });
    const { matching, listed } = await page({ label: "negative" }, true);
    assert.deepEqual([matching, listed], [0, 0]);
  });

  it("gives after edits what a fresh review gives", async () => {
    const { uri, overview } = open();
    await overview({ by: "Rating" });
    client.edit(uri, client.rangeOf(uri, "lovely"), "dreadful\nGood,More parking");
    const fresh = await open(client.document(uri).getText()).overview({ by: "Rating" });
    const { findings } = await overview({ by: "Rating" });
    assert.deepEqual([findings.responses, findings.questions], [4, fresh.findings.questions]);
  });

  it("reads a question as it is told to, and says so", async () => {
    const { ask, overview, list } = open("Id,Any comments?\n1,Parking\n2,It was a lovely day out\n");
    assert.equal((await list())[0].label, "neutral");
    await ask("edit", { edit: { kind: "readQuestion", question: "Any comments?", asks: "complaint" } });
    assert.equal((await list())[0].label, "negative");
    assert.deepEqual((await overview()).findings.questions[0].readings, [
      { question: "Any comments?", asks: "complaint", isChosen: true },
    ]);
  });

  it("reads and marks the file as it is told to", async () => {
    const { uri, overview } = open("Id,What was awful?\n1,It was lovely there\n2,We had a nice long chat\n");
    const { findings, reading } = await overview({ table: { headerRows: 0 } });
    assert.deepEqual([findings.responses, reading.inForce.headerRows], [3, 0]);
    await eventually(async () => assert.ok((await client.marks(uri)).includes("-awful")));
  });

  it("compares with an earlier export, and lists its answers", async () => {
    const exportOf = (text: string) =>
      `Id,Comments\n${Array.from({ length: 8 }, (_, id) => `${id},${text} on day ${id}.\n`).join("")}`;
    const { folder, ask, overview } = open(exportOf("The staff were lovely"), {
      "earlier.csv": exportOf("The food was awful"),
    });
    const { findings } = await overview({ earlier: uriOf(folder, "earlier.csv") });
    assert.deepEqual(
      findings.questions[0].periods.map(({ counts }) => counts.negative),
      [8, 0],
    );
    const query = { question: "Comments", order: "file", isEarlierExport: true } as const;
    assert.match((await ask("answers", { query, listing: 0, from: 0, count: 1 })).answers[0].text, /food/);
  });

  it("gives provisional figures first, stops when cancelled, and goes on later", async () => {
    const { uri, ask, overview } = open(
      `Id,Comments\n${Array.from({ length: 1200 }, (_, id) => `${id},Visit ${id} was awful.\n`).join("")}`,
    );
    const provisional = new Promise<SurveyNews>((resolve) =>
      client.connection.onNotification("tonewalk/survey/news", (told: { uri: string; news: SurveyNews }) => {
        if (told.uri === uri && told.news.kind === "provisional") resolve(told.news);
      }),
    );
    const first = ask("overview", {});
    const news = await provisional;
    await ask("cancel", {});
    assert.ok(news.kind === "provisional");
    assert.deepEqual(
      [news.overview.findings.stage, news.overview.findings.responses, await first],
      ["provisional", 1200, null],
    );
    assert.equal((await overview({ isWalkOnly: true })).findings.stage, "quick");
    assert.equal((await overview()).findings.stage, "final");
  });

  it("marks an untitled table by its cells once it is reviewed, and holds its labels in memory", async () => {
    const uri = client.open("Rating,Comments\nExcellent,It was awful\nPoor,It was lovely\n", "plaintext");
    const { ask, overview, list } = reviewOf(uri);
    const [answer] = await list();
    await eventually(async () => assert.deepEqual(await client.marks(uri), ["-awful", "+lovely"]));
    await ask("edit", { edit: { kind: "label", answer, label: "neutral" } });
    assert.deepEqual([(await list())[0].label, (await overview()).isSaved], ["neutral", false]);
  });

  it("refuses to export over the survey", async () => {
    const { folder, uri, ask } = open();
    await assert.rejects(ask("export", { kind: "export", target: uri }), /is the survey itself/);
    assert.equal(readFileSync(join(folder, "survey.csv"), "utf8"), SURVEY);
  });

  it("saves a report with the quotes that the analyst left in", async () => {
    const { folder, ask } = open();
    const { quotes } = (await ask("shared", {})) ?? assert.fail();
    assert.match(quotes.flatMap((set) => set.quotes).join(), /filthy.*lovely/s);
    await ask("export", {
      kind: "report",
      target: uriOf(folder, "report.html"),
      quotes: quotes.filter(({ tone }) => tone === "positive"),
    });
    const report = readFileSync(join(folder, "report.html"), "utf8");
    assert.match(report, /The tutor was lovely/);
    assert.doesNotMatch(report, /showers were filthy/);
  });

  it("takes a codebook from a file", async () => {
    const { folder, ask, overview, list } = open();
    await overview();
    writeFileSync(join(folder, "frame.tsv"), "Showers\tshowers, washrooms\nTeaching\tthe tutor, lessons\n");
    await ask("useCodebook", { file: uriOf(folder, "frame.tsv") });
    assert.deepEqual(
      (await list({ theme: "Showers", label: "negative" })).map(({ response }) => response),
      [2],
    );
    assert.ok(existsSync(join(folder, ".tonewalk/codebook.tsv")));
  });

  it("says so when a label cannot be saved", async () => {
    const { ask, overview, list } = open(SURVEY, { ".tonewalk": "a file in the place of the folder" });
    const [answer] = await list();
    await assert.rejects(ask("edit", { edit: { kind: "label", answer, label: "none" } }), /cannot be written/);
    assert.equal((await overview()).canUndo, false);
  });
});

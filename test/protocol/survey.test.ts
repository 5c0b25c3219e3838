import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Failure,
  type ParamsOf,
  type Query,
  type ResultOf,
  surveyMethod,
  type SurveyRequest,
} from "../../server/protocol/survey";
import { folderWith, jsonLines, tonewalk } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

const SURVEY = `Rating,What could we do better?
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
    const ask = <Name extends SurveyRequest>(name: Name, params: ParamsOf<Name>) =>
      client.request<ResultOf<Name> & Partial<Failure>>(surveyMethod(name), { ...params, uri });
    const list = async (query: Partial<Query> = {}, again = false) => {
      await ask("overview", {});
      const page = { listing: again ? listing : ++listing, from: 0, count: 500 };
      return (await ask("answers", { query: { column: 1, order: "file", ...query }, ...page })).answers;
    };
    return { ask, list };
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

  it("lists answers with the range of their cells, searched and sorted", async () => {
    const { uri, list } = open();
    const [worst] = await list({ order: "negative" });
    assert.equal(
      client.document(uri).getText(worst.range),
      'The ""help"" desk was 😀 rude,\nand the showers were filthy',
    );
    assert.deepEqual(
      (await list({ search: "LOVELY tutor" })).map(({ row }) => row),
      [3],
    );
    assert.deepEqual(await list({ search: ".*" }), []);
  });

  it("keeps a relabelled answer in its list, shares the label with the command line, and undoes it", async () => {
    const { folder, ask, list } = open();
    const [{ fingerprint }] = await list({ label: "negative" });
    await ask("label", { column: 1, fingerprint, label: "neutral" });
    await ask("label", { column: 1, fingerprint, label: "none" });
    assert.equal((await list({ label: "negative" }, true))[0].label, "none");
    assert.equal(jsonLines(tonewalk(["survey", join(folder, "survey.csv"), "--json"]).stdout)[1].label, "none");
    for (const expected of ["neutral", "negative"]) {
      await ask("undo", {});
      assert.equal((await list())[1].label, expected);
    }
    assert.equal((await ask("overview", {})).canUndo, false);
  });

  it("gives after edits what a fresh review gives", async () => {
    const { uri, ask } = open();
    await ask("overview", { by: "Rating" });
    client.edit(uri, client.rangeOf(uri, "lovely"), "dreadful\nGood,More parking");
    const fresh = await open(client.document(uri).getText()).ask("overview", { by: "Rating" });
    const { summary } = await ask("overview", { by: "Rating" });
    assert.deepEqual([summary.responses, summary.questions], [4, fresh.summary.questions]);
  });

  it("marks an untitled table by its cells once it is reviewed, and holds its labels in memory", async () => {
    const uri = client.open("Rating,Comments\nExcellent,It was awful\nPoor,It was lovely\n", "plaintext");
    const { ask, list } = reviewOf(uri);
    const [{ fingerprint }] = await list();
    await eventually(async () => assert.deepEqual(await client.marks(uri), ["-awful", "+lovely"]));
    await ask("label", { column: 1, fingerprint, label: "neutral" });
    assert.deepEqual([(await list())[0].label, (await ask("overview", {})).isSaved], ["neutral", false]);
  });

  it("refuses to export over the survey", async () => {
    const { folder, uri, ask } = open();
    assert.match((await ask("export", { kind: "csv", target: uri })).error ?? "", /is the survey itself/);
    assert.equal(readFileSync(join(folder, "survey.csv"), "utf8"), SURVEY);
  });

  it("says so when a label cannot be saved", async () => {
    const { ask, list } = open(SURVEY, { ".tonewalk": "a file in the place of the folder" });
    const [{ fingerprint }] = await list();
    assert.match((await ask("label", { column: 1, fingerprint, label: "none" })).error ?? "", /cannot be written/);
    assert.equal((await ask("overview", {})).canUndo, false);
  });
});

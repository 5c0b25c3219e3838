import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, tonewalk } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

const INSULT = "You are a stupid idiot.";
const SECOND = "Shut up, you useless moron.";
const DRAFT = `Thanks for the patch. ${INSULT}\n\n> What a stupid idiot you are.\n\nThe build failed. ${SECOND}\n`;

describe("a rude sentence", () => {
  let client: Client;
  before(async () => (client = await Client.start()));
  afterEach(() => client.configure({}));
  after(() => client.stop());

  it("gets a warning of its own, with its kind and the words that weigh most", async () => {
    const uri = client.open(`Thanks for the patch. ${INSULT}`);
    const [{ message, ...rest }] = (await client.finalDiagnostics(uri)).filter(({ code }) => code === "rude");
    assert.deepEqual(rest, { range: client.rangeOf(uri, INSULT), severity: 2, source: "tonewalk", code: "rude" });
    assert.match(String(message), /^[A-Z][a-z ]+: .+\. Weighing most: ".*(?:stupid|idiot).*\n[A-Z].+\.$/);
  });

  it("is offered no labels for its words when it is selected whole, as going to it leaves it", async () => {
    const uri = client.open(INSULT);
    const titles = async (selected: string) =>
      (await client.quickFixes(uri, selected)).map(({ title }) => title).join("\n");
    await client.finalDiagnostics(uri);
    assert.match(await titles(INSULT), /This is fine here$/);
    assert.match(await titles("idiot"), /Treat "idiot" as neutral/);
  });

  it("is not one that is quoted, only bad news, or a survey's answer", async () => {
    assert.deepEqual(await client.rudeSentences(client.open(DRAFT)), [INSULT, SECOND]);
    const survey = client.open(
      `Id,What did you think of our service?\n1,${INSULT}\n2,The wait was too long for us.\n`,
      "csv",
    );
    assert.deepEqual(await client.rudeSentences(survey), []);
    assert.notDeepEqual(await client.marks(survey), []);
  });

  it("is found in the commit box, and goes with the edit that mends it", async () => {
    const uri = client.open(INSULT, "scminput", "vscode-scm:git/scm0/input");
    assert.deepEqual(await client.rudeSentences(uri), [INSULT]);
    client.edit(uri, client.rangeOf(uri, "a stupid idiot"), "very welcome");
    assert.ok((await client.diagnostics(uri)).every(({ code }) => code !== "rude"));
  });

  it("obeys the settings", async () => {
    const uri = client.open(INSULT);
    const shown = async (settings: object) => {
      client.configure(settings);
      return new Set((await client.finalDiagnostics(uri)).map(({ code, severity }) => `${code} ${severity}`));
    };
    assert.deepEqual(await shown({ show: "rude", rudeSeverity: "error" }), new Set(["rude 1"]));
    assert.deepEqual(await shown({ rudeSeverity: "off" }), new Set(["negative 4"]));
    assert.deepEqual(await shown({ severity: "off" }), new Set());
  });

  it("is gone to in turn, both ways, and is listed at a glance and by Classify Selection", async () => {
    const uri = client.open(DRAFT);
    const [first, second] = [INSULT, SECOND].map((sentence) => client.rangeOf(uri, sentence));
    const find = async (from: typeof first.start, backward: boolean) =>
      (await client.ask("tonewalk/findSentence", { uri, kind: "rude", from, backward }))?.found;
    assert.deepEqual(await find(first.end, false), { range: second, place: 2, count: 2 });
    assert.deepEqual((await find(second.end, false))?.range, first);
    assert.deepEqual((await find(first.start, true))?.range, second);
    const glance = await client.ask("tonewalk/glance", { uri });
    assert.deepEqual(
      glance?.rude.map(({ text }) => text),
      [INSULT, SECOND],
    );
    assert.deepEqual(
      glance.bars.map(({ rude }) => rude),
      [0, 1, 0, 1],
    );
    const { sentences } = await client.ask("tonewalk/classify", { uri, selections: [{ range: first, text: INSULT }] });
    assert.match(sentences[0].rudeness ?? "", /Weighing most/);
  });

  it("can be called fine here, which the project remembers and the command line honours", async () => {
    const folder = folderWith({ "notes/a.md": `You are a **stupid**\nidiot.\n`, ".tonewalk/words.tsv": "" });
    const [file, excuses] = [join(folder, "notes", "a.md"), join(folder, ".tonewalk", "fine.txt")];
    const hook = () => tonewalk(["text", "--fail-on", "rude", file]).status;
    const [uri, elsewhere] = [client.open(DRAFT, "markdown", uriOf(file)), client.open(DRAFT)];
    assert.equal(hook(), 1);

    const fix = (await client.quickFixes(uri, "You")).find(({ title }) => title === "This is fine here");
    await client.request("workspace/executeCommand", fix?.command);
    assert.match(readFileSync(excuses, "utf8"), /^# .*\nYou are a stupid idiot\.\n$/);
    assert.deepEqual(await client.rudeSentences(uri), [SECOND]);
    assert.deepEqual(await client.rudeSentences(elsewhere), [INSULT, SECOND]);
    assert.equal(hook(), 0);

    writeFileSync(excuses, "");
    await eventually(async () => assert.deepEqual(await client.rudeSentences(uri), [INSULT, SECOND]));
  });

  it("says each time that it could not be called fine", async () => {
    const folder = folderWith({ ".tonewalk": "a file in the folder's place" });
    const excuse = { uri: uriOf(folder, "a.md"), sentence: INSULT };
    for (let time = 0; time < 2; time++)
      await client.request("workspace/executeCommand", { command: "tonewalk.excuseSentence", arguments: [excuse] });
    assert.deepEqual(
      client.messages.map((message) => /fine\.txt: cannot be written/.test(message)),
      [true, true],
    );
  });
});

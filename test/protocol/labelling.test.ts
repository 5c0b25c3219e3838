import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

describe("labelling a word by its quick fix", () => {
  let client: Client;
  let folder: string;
  async function open(text: string, files: Record<string, string> = {}): Promise<string> {
    folder = folderWith(files);
    const initializationOptions = { settings: { quick: true } };
    client = await Client.start({ folders: [folder], initializationOptions, env: { TONEWALK_CONFIG: folderWith() } });
    return client.open(text, "markdown", uriOf(folder, "a.md"));
  }
  afterEach(() => client.stop());

  async function choose(uri: string, selected: string, title: string): Promise<void> {
    const fixes = await client.quickFixes(uri, selected);
    const { command } =
      fixes.find((fix) => fix.title === title) ?? assert.fail(fixes.map((fix) => fix.title).join("\n"));
    await client.request("workspace/executeCommand", command);
  }
  const expectMarks = (uri: string, expected: string[]) =>
    eventually(async () => assert.deepEqual([await client.marks(uri), client.messages], [expected, []]));

  it("takes away a mark that a rule gave", async () => {
    const uri = await open("It is too slow. The box is too small.");
    await choose(uri, "slow", 'Treat "slow" as neutral in this project');
    await choose(uri, "small", 'Treat "small" as neutral in this project');
    await expectMarks(uri, []);
  });

  it("takes away the mark of another language's idiom, in a paragraph that is mostly English", async () => {
    const uri = await open("We went to the hotel on the first of the month. Le service laisse à désirer.");
    assert.deepEqual(await client.marks(uri), ["-laisse à désirer"]);
    await choose(uri, "laisse", 'Treat "laisse à désirer" as neutral in this project');
    await expectMarks(uri, []);
  });

  it("is offered for a selected phrase, or a word with a hyphen", async () => {
    const uri = await open("We have scope creep, and all this yak-shaving.");
    await choose(uri, "scope creep", 'Treat "scope creep" as positive in this project');
    await choose(uri, "yak-shaving", 'Treat "yak-shaving" as negative in this project');
    await expectMarks(uri, ["+scope creep", "-yak-shaving"]);
  });

  it("says so where the project's word file overrides the user's", async () => {
    const uri = await open("It is flaky.", { ".tonewalk/words.tsv": "flaky\tnegative\n" });
    await choose(uri, "flaky", 'Treat "flaky" as neutral in all my projects');
    assert.match(client.messages.join(), /"flaky" is saved as neutral, but .*words\.tsv calls it negative/);
  });

  it("says so where the word is not read as one", async () => {
    const uri = await open("We use fooBar here.");
    await choose(uri, "fooBar", 'Treat "foobar" as negative in this project');
    assert.match(client.messages.join(), /is saved as negative, but here it is read as code/);
  });

  it("reports a failure each time that it happens", async () => {
    const uri = await open("It is horrible.");
    writeFileSync(join(folder, ".tonewalk"), "a file in the folder's place");
    for (let time = 0; time < 2; time++) await choose(uri, "horrible", 'Treat "horrible" as neutral in this project');
    assert.equal(client.messages.filter((message) => message.includes("cannot be written")).length, 2);
  });
});

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, uriOf } from "./support/client";

describe("quick fixes and word files", () => {
  let client: Client;
  let first: string, second: string, user: string;
  beforeEach(async () => {
    [first, second, user] = [folderWith(), folderWith(), folderWith()];
    client = await Client.start({ folders: [first, second], env: { TONEWALK_CONFIG: user } });
  });
  afterEach(() => client.stop());

  const openIn = (folder: string, text: string) => client.open(text, "markdown", uriOf(folder, "notes", "a.md"));
  const wordsOf = (folder: string) => join(folder, ".tonewalk", "words.tsv");
  const titles = async (...args: Parameters<Client["quickFixes"]>) =>
    (await client.quickFixes(...args)).map(({ title }) => title);
  const expectMarks = (uri: string, expected: string[]) =>
    eventually(async () => assert.deepEqual(await client.marks(uri), expected));
  async function choose(uri: string, word: string, title: string): Promise<void> {
    const fix = (await client.quickFixes(uri, word)).find((offered) => offered.title === title);
    await client.request("workspace/executeCommand", fix?.command ?? assert.fail(`No "${title}" is offered.`));
  }

  it("stay out of the way of saving, and of a cursor on an unmarked word", async () => {
    const uri = client.open("A horrible table.");
    assert.deepEqual(await titles(uri, "horrible", { only: ["source.fixAll"] }), []);
    assert.deepEqual(await titles(uri, "table", { triggerKind: 2 }), []);
    assert.ok((await titles(uri, "table", { triggerKind: 1 })).includes('Treat "table" as negative in this project'));
  });

  it("label a word and its forms for one folder only", async () => {
    const [here, there] = [first, second].map((folder) => openIn(folder, "They hated it and he hates it."));
    await choose(here, "hated", 'Treat "hate" as neutral in this project');
    await expectMarks(here, []);
    assert.deepEqual(await client.marks(there), ["-hated", "-hates"]);
    assert.match(readFileSync(wordsOf(first), "utf8"), /^hate\tneutral$/m);
  });

  it("label an unknown word for the user, in every folder", async () => {
    const [here, there] = [first, second].map((folder) => openIn(folder, "It is so blorpy."));
    await choose(here, "blorpy", 'Treat "blorpy" as positive in all my projects');
    await expectMarks(there, ["+blorpy"]);
    assert.ok(existsSync(join(user, "words.tsv")) && !existsSync(wordsOf(first)));
  });

  it("give a newly opened file the latest words, though its project has not been used since they changed", async () => {
    const other = folderWith({ ".tonewalk/words.tsv": "chair\tpositive\n" });
    const earlier = openIn(other, "It is a table.");
    assert.deepEqual(await client.marks(earlier), []);
    client.close(earlier);
    await choose(openIn(first, "It is a table."), "table", 'Treat "table" as negative in all my projects');
    assert.deepEqual(await client.marks(openIn(other, "It is a table or a chair.")), ["-table", "+chair"]);
  });

  it("take an untitled file to belong to the first folder", async () => {
    const uri = client.open("It is horrible.");
    await choose(uri, "horrible", 'Treat "horrible" as positive in this project');
    await expectMarks(uri, ["+horrible"]);
    assert.ok(existsSync(wordsOf(first)));
  });

  it("follow a word file that is made, spoilt and removed by hand", async () => {
    const uri = openIn(first, "It is a table.");
    assert.deepEqual(await client.marks(uri), []);
    mkdirSync(join(first, ".tonewalk"));
    writeFileSync(wordsOf(first), "# mine\nchair splendid\ntable negative\n");
    await expectMarks(uri, ["-table"]);
    const badLines = () =>
      client.published.get(uriOf(wordsOf(first)))?.diagnostics.map(({ range }) => range.start.line);
    assert.deepEqual(badLines(), [1]);
    rmSync(wordsOf(first));
    await expectMarks(uri, []);
    assert.deepEqual(badLines(), []);
  });

  it("say so once, and change nothing, when the word file cannot be written", async () => {
    writeFileSync(join(first, ".tonewalk"), "a file in the folder's place");
    const uri = openIn(first, "It is horrible.");
    await choose(uri, "horrible", 'Treat "horrible" as neutral in this project');
    assert.equal(client.messages.length, 1);
    assert.match(client.messages[0], /words\.tsv: cannot be written/);
    assert.deepEqual(await client.marks(uri), ["-horrible"]);
  });
});

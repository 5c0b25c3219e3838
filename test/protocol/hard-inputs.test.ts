import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readdirSync, statSync, truncateSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { folderWith } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, SERVER } from "./support/client";

describe("hard inputs to the server", () => {
  let client: Client;
  before(async () => (client = await Client.start()));
  afterEach(() => assert.deepEqual(client.messages.splice(0), []));
  after(() => client.stop());

  async function marksOf(text: string, language?: string): Promise<string[]> {
    const uri = client.open(text, language);
    const marks = await client.marks(uri);
    client.close(uri);
    return marks;
  }

  it("an empty file has no marks", async () => assert.deepEqual(await marksOf(""), []));
  it("a binary file has no marks", async () =>
    assert.deepEqual(await marksOf("\x7FELF\0\0 horrible \uFFFD", "plaintext"), []));
  it("an unclosed fence hides only what follows", async () =>
    assert.deepEqual(await marksOf("Lovely\n```\nawful"), ["+Lovely"]));
  it("the names of JavaScript's own properties are words like others", async () =>
    assert.deepEqual(await marksOf("The constructor of `x` and __proto__ are horrible.", "constructor"), [
      "-horrible",
    ]));

  it("a line of 20 MB is read to its end, and can be edited", async () => {
    const uri = client.open(`${"The table is in the room. ".repeat(770_000)}It is horrible.`);
    assert.deepEqual(await client.marks(uri), ["-horrible"]);
    client.edit(uri, client.rangeOf(uri, "horrible"), "lovely");
    assert.match((await client.hover(uri, "lovely")) ?? "", /positive/);
    client.close(uri);
  });

  it("a million emoji are marked whole", async () =>
    assert.deepEqual(new Set(await marksOf("😍".repeat(1e6))), new Set(["+😍"])));

  for (const unit of ["> ", "- ", "[", "](", "*a ", "`a`` ", "<a ", "<!--x", "a@", "| - ", "\\"]) {
    it(`200,000 of "${unit}" do not hide what follows`, async () =>
      assert.equal((await marksOf(`${unit.repeat(200_000)} -->\n\nIt is horrible.`)).at(-1), "-horrible"));
  }

  it("a document over the limit is refused, with what to do instead", async () => {
    assert.deepEqual(await marksOf("horrible ".repeat(6e6)), []);
    assert.match(client.messages.splice(0).join(), /over 50 MB.*tonewalk command/);
  });

  it("a position or a document that is not there gets no answer", async () => {
    const position = { line: 99, character: 99 };
    for (const uri of [client.open("Lovely.\n"), "untitled:never-opened"]) {
      assert.equal(await client.request("textDocument/hover", { textDocument: { uri }, position }), null);
    }
  });
});

describe("the server in trouble", () => {
  it("says once that its model is cut off, and stays up", async () => {
    const copy = folderWith();
    cpSync(dirname(SERVER), copy, {
      recursive: true,
      dereference: true,
      filter: (path) => !["bin", "model.onnx"].includes(basename(path)),
    });
    for (const name of readdirSync(join(copy, "model"))) {
      const file = join(copy, "model", name);
      truncateSync(file, Math.floor(statSync(file).size / 2));
    }
    const client = await Client.start({ program: [join(copy, "server.js")] });
    for (const text of ["Lovely.", "Horrible."]) assert.equal(await client.hover(client.open(text), text), undefined);
    await eventually(() => assert.equal(client.messages.length, 1));
    assert.match(client.messages[0], /model/);
    assert.equal(await client.stop(), 0);
  });

  it("ends when its client closes the pipe", async () => {
    const client = await Client.start();
    await client.diagnostics(client.open("Lovely."));
    client.process.stdin.end();
    assert.deepEqual(await once(client.process, "exit"), [1, null]);
  });
});

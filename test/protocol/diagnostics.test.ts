import assert from "node:assert/strict";
import fc from "fast-check";
import { CancellationTokenSource, type Command, LSPErrorCodes, type TextEdit } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { edits, scrapText, spanOf } from "../support/documents";
import { eventually } from "../support/eventually";
import { Client } from "./support/client";

describe("diagnostics", () => {
  let client: Client;
  before(async () => (client = await Client.start({ quick: true })));
  after(async () => assert.equal(await client.stop(), 0));

  it("go to a bare client, one for each polar word", async () => {
    const uri = client.open("😀😀 The table is not helpful.\n");
    const { message, ...rest } = (await client.diagnostics(uri)).at(-1) ?? assert.fail();
    assert.deepEqual(rest, {
      range: client.rangeOf(uri, "helpful"),
      severity: 4,
      source: "tonewalk",
      code: "negative",
    });
    assert.match(String(message), /^"helpful" is negative here \(ratio 0\.\d\d\)$/);
  });

  const kinds = [
    ["markdown", "file:///nowhere/a.md", "Lovely `awful`\n\n    awful\n"],
    ["plaintext", "file:///nowhere/a.txt", "    Lovely https://a.b/awful"],
    ["git-commit", "file:///nowhere/.git/COMMIT_EDITMSG", "Lovely\n# awful"],
    ["scminput", "vscode-scm:git/scm0/input?rootUri%3Dfile%253A%252F%252F%252Fnowhere", "Lovely"],
    ["markdown", "vscode-notebook-cell:/nowhere/a.ipynb#W0sZmlsZQ%3D%3D", "# Lovely"],
  ];
  for (const [language, uri, text] of kinds) {
    it(`cover the prose of ${uri}`, async () =>
      assert.deepEqual(await client.marks(client.open(text, language, uri)), ["+Lovely"]));
  }

  it("read a commit message as programmers' text", async () => {
    const marksIn = (language: string) => client.marks(client.open("Kill the orphans\n\nLovely.", language));
    assert.ok((await marksIn("plaintext")).includes("-Kill"));
    assert.deepEqual(
      (await marksIn("git-commit")).filter((mark) => mark !== "-orphans"),
      ["+Lovely"],
    );
  });

  it("follow an edit, and a whole new text", async () => {
    const uri = client.open("It is lovely.");
    client.edit(uri, client.rangeOf(uri, "is"), "is not");
    assert.deepEqual(await client.marks(uri), ["-lovely"]);
    client.notify("textDocument/didChange", {
      textDocument: { uri, version: 9 },
      contentChanges: [{ text: "A table." }],
    });
    assert.deepEqual(await client.diagnostics(uri, 9), []);
  });

  it("are withdrawn when the document closes", async () => {
    const uri = client.open("Lovely.");
    assert.equal((await client.diagnostics(uri)).length, 1);
    client.close(uri);
    await eventually(() => assert.deepEqual(client.published.get(uri)?.diagnostics, []));
  });

  it("keep the surest 200, wherever they are", async () => {
    const marks = await client.marks(
      client.open("He is cantankerous.\n\n".repeat(900) + "It is horrible.\n\n".repeat(150)),
    );
    assert.deepEqual(marks, [...Array(50).fill("-cantankerous"), ...Array(150).fill("-horrible")]);
  });

  it("are, after any edits, those of the same text opened afresh", async () => {
    const property = fc.asyncProperty(scrapText(100), edits("markdown"), async (text, changes) => {
      // The library that keeps the client's copy cannot edit beside a lone carriage return.
      const tidy = (scraps: string) => scraps.replace(/\r(?!\n)/g, "");
      const uri = client.open(tidy(text));
      const document = client.document(uri);
      for (const change of changes) {
        const { start, end } = spanOf(change, document.getText().length);
        client.edit(uri, { start: document.positionAt(start), end: document.positionAt(end) }, tidy(change.inserted));
        if (change.at % 2 === 0) await client.diagnostics(uri);
      }
      const fresh = client.open(document.getText());
      assert.deepEqual(await client.diagnostics(uri), await client.diagnostics(fresh));
      [uri, fresh].forEach((open) => client.close(open));
    });
    await fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it("cover exactly their word, after any Unicode", async () => {
    const property = fc.asyncProperty(fc.string({ unit: "grapheme" }), async (noise) => {
      const uri = client.open(`${noise.replace(/[\0`>]/g, "")} . It is a horrible thing to do.`, "plaintext");
      assert.equal((await client.marks(uri)).at(-1)?.slice(1), "horrible");
      client.close(uri);
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });
});

describe("a client that pulls diagnostics", () => {
  it("gets the latest, is pushed none, and is told when to pull again", async () => {
    const capabilities = { textDocument: { diagnostic: {} }, workspace: { diagnostics: { refreshSupport: true } } };
    const client = await Client.start({ capabilities, quick: true });
    const refreshed = new Promise((resolve) =>
      client.connection.onRequest("workspace/diagnostic/refresh", () => resolve(0)),
    );
    const uri = client.open("It is lovely.");
    const pull = async () => (await client.pull(uri)).map(({ code }) => code);
    client.edit(uri, client.rangeOf(uri, "lovely"), "horrible");
    assert.deepEqual(await pull(), ["negative"]);
    client.configure({ severity: "off" });
    await refreshed;
    assert.deepEqual(await pull(), []);
    assert.equal(client.published.size, 0);
    await client.stop();
  });

  it("is told that a pull was cancelled, and not that there is nothing to report", async () => {
    const client = await Client.start({ capabilities: { textDocument: { diagnostic: {} } }, quick: true });
    const uri = client.open("It is horrible.\n\n".repeat(100_000));
    const cancel = new CancellationTokenSource();
    const pull = client.connection.sendRequest("textDocument/diagnostic", { textDocument: { uri } }, cancel.token);
    cancel.cancel();
    await assert.rejects(pull, { code: LSPErrorCodes.RequestCancelled });
    assert.equal((await client.pull(uri)).length, 200);
    await client.stop();
  });
});

describe("a client that takes no code action literals", () => {
  it("is offered commands, which make the same edits", async () => {
    const client = await Client.start({ capabilities: { workspace: { applyEdit: true } }, quick: true });
    assert.equal((await client.initialized).capabilities.codeActionProvider, true);
    const uri = client.open("It is a horrible idea.");
    let edits: TextEdit[] = [];
    client.connection.onRequest("workspace/applyEdit", ({ edit }) => ((edits = edit.changes[uri]), { applied: true }));
    const commands = (await client.quickFixes(uri, "horrible")) as unknown as Command[];
    assert.deepEqual(
      [...new Set(commands.map(({ command }) => command))],
      ["tonewalk.applyEdit", "tonewalk.labelWord"],
    );
    await client.request("workspace/executeCommand", commands[0]);
    assert.match(TextDocument.applyEdits(client.document(uri), edits), /^It is an? (?!horrible).+ idea\.$/);
    await client.stop();
  });
});

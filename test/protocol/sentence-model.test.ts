import assert from "node:assert/strict";
import { cpSync, truncateSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ClientCapabilities } from "vscode-languageserver";
import { folderWith } from "../support/command";
import { eventually } from "../support/eventually";
import { Client, type ClientOptions, uriOf } from "./support/client";
import { copyOfModel, filler, workersOf } from "./support/models";

const INSULT = "You are a stupid idiot.";
/** Far more than a test waits for the model to read. */
const LONG = 20_000;

describe("the sentence model in the server", () => {
  let client: Client;
  const start = async (settings: object = {}, options: ClientOptions = {}) =>
    (client = await Client.start({
      ...options,
      initializationOptions: { ...options.initializationOptions, settings },
    }));
  const codesOf = (diagnostics: readonly { code?: unknown }[]) => [...new Set(diagnostics.map(({ code }) => code))];
  afterEach(() => client.stop());

  it("has its say after the walk's diagnostics, which do not wait for it", async () => {
    const uri = (await start()).open(INSULT);
    await client.finalDiagnostics(uri);
    assert.deepEqual(
      client.history.map(({ diagnostics }) => codesOf(diagnostics)),
      [["negative"], ["rude", "negative"]],
    );
  });

  it("is not started under tonewalk.quick, and is once that is turned off", async function () {
    const uri = (await start({ quick: true })).open(INSULT);
    assert.deepEqual([await client.rudeSentences(uri), await client.reading(uri)], [[], { stage: "quick" }]);
    if (process.platform !== "win32") assert.deepEqual(workersOf(client), []);
    client.configure({});
    assert.deepEqual(await client.rudeSentences(uri), [INSULT]);
  });

  describe("where it finds that no word carries tone", () => {
    let model: string;
    before(() => (model = copyOfModel({ leastToned: 2 })));

    it("takes the marks from diagnostics and colours, but for the user's own, and the hover says so", async () => {
      const folder = folderWith({ ".tonewalk/words.tsv": "blorpy\tnegative\n" });
      const uri = (await start({ model })).open("A lovely, blorpy day.", "markdown", uriOf(folder, "a.md"));
      assert.match((await client.hover(uri, "lovely")) ?? "", /· positive[^]*not marked: the sentence model[^]*ratio/);
      await client.finalDiagnostics(uri);
      assert.deepEqual(await client.marks(uri), ["-blorpy"]);
      const paint = await client.ask("tonewalk/paint", { uri, ranges: [client.rangeOf(uri, "day")] });
      assert.deepEqual(
        paint?.marks.map(({ range }) => range),
        [client.rangeOf(uri, "blorpy")],
      );
      assert.deepEqual(await client.ask("tonewalk/countMarks", { uri, gamma: 0.5 }), { positive: 0, negative: 1 });
    });

    it("says in Classify Selection that the sentence as a whole decided", async () => {
      await start({ model: basename(model) }, { folders: [dirname(model)] });
      const text = "I love this wonderful place.";
      const uri = client.open(text);
      const result = await client.ask("tonewalk/classify", {
        uri,
        selections: [{ text, range: client.rangeOf(uri, text) }],
      });
      assert.equal(result.label, "positive");
      assert.match(result.sentences[0].reasons.join("; "), /"wonderful" has no tone here.*as a whole decided/);
    });

    it("never lets a mark back while the sentence is typed in, even if the model stalls", async function () {
      if (process.platform === "win32") return this.skip();
      const uri = (await start({ model })).open("What a lovely day we had");
      assert.deepEqual(await client.finalDiagnostics(uri), []);
      client.history.length = 0;
      const [worker] = workersOf(client);
      process.kill(worker, "SIGSTOP");
      try {
        for (const key of " at the sea") {
          const end = client.document(uri).positionAt(Infinity);
          client.edit(uri, { start: end, end }, key);
          await client.diagnostics(uri);
        }
      } finally {
        process.kill(worker, "SIGCONT");
      }
      assert.deepEqual(
        client.history.map(({ diagnostics }) => diagnostics.length),
        Array(11).fill(0),
      );
    });
  });

  describe("for a client that pulls", () => {
    const pulling = (refreshSupport: boolean): ClientCapabilities => ({
      textDocument: { diagnostic: {} },
      workspace: { diagnostics: { refreshSupport } },
    });

    it("asks it to pull again", async () => {
      await start({}, { capabilities: pulling(true) });
      const refreshed = new Promise((resolve) =>
        client.connection.onRequest("workspace/diagnostic/refresh", () => resolve(0)),
      );
      const uri = client.open(INSULT);
      assert.deepEqual(codesOf(await client.pull(uri)), ["negative"]);
      await refreshed;
      assert.deepEqual([codesOf(await client.pull(uri)), client.history], [["rude", "negative"], []]);
    });

    it("pushes the change to one that cannot be asked, until its next pull, which is final", async () => {
      const uri = (await start({}, { capabilities: pulling(false) })).open(INSULT);
      assert.deepEqual(codesOf(await client.pull(uri)), ["negative"]);
      assert.deepEqual(codesOf(await client.diagnostics(uri)), ["rude", "negative"]);
      client.edit(uri, client.rangeOf(uri, INSULT), `${filler(30)}Shut up, you useless moron.`);
      assert.ok(codesOf(await client.pull(uri)).includes("rude"));
      assert.deepEqual(client.published.get(uri)?.diagnostics, []);
    });
  });

  describe("over a long document", () => {
    it("reads what is in view first, and has the client paint again", async () => {
      await start({}, { initializationOptions: { paints: true } });
      const uri = client.open(filler(LONG) + INSULT);
      const paint = () => client.ask("tonewalk/paint", { uri, ranges: [client.rangeOf(uri, INSULT)] });
      const first = await paint();
      assert.deepEqual([first?.isFinal, first?.marks.length], [false, 2]);
      await new Promise((resolve) => client.connection.onNotification("tonewalk/repaint", resolve));
      assert.equal((await paint())?.isFinal, true);
      await eventually(async () => assert.ok(codesOf(await client.diagnostics(uri)).includes("rude")));
      assert.equal((await client.reading(uri)).stage, "reading");
    });

    it("shows its progress, can be cancelled, and still reads what is typed", async () => {
      await start({}, { capabilities: { window: { workDoneProgress: true } } });
      const kinds: string[] = [];
      client.connection.onRequest("window/workDoneProgress/create", ({ token }) => {
        client.connection.onUnhandledProgress(({ value }) => {
          kinds.push(value.kind);
          if (value.kind === "begin" && value.cancellable) client.notify("window/workDoneProgress/cancel", { token });
        });
      });
      const uri = client.open(`${filler(LONG)}The end.`);
      await eventually(() => assert.deepEqual([kinds[0], kinds.at(-1)], ["begin", "end"]));
      const stopped = await client.reading(uri);
      assert.ok(stopped.stage === "stopped" && stopped.done > 0 && stopped.done < 1);
      client.edit(uri, client.rangeOf(uri, "The end."), INSULT);
      await eventually(async () => assert.ok(codesOf(await client.diagnostics(uri)).includes("rude")));
      await client.ask("tonewalk/setReading", { uri, isOn: true });
      assert.equal((await client.reading(uri)).stage, "reading");
      assert.deepEqual(client.messages, []);
    });

    it("ends, after edits during the job, where a fresh reading of the same text does", async () => {
      const uri = (await start()).open(`${INSULT}\n\n${filler(300)}The end.`);
      for (const [old, text] of [
        ["The end.", "Shut up, you useless moron."],
        ["platform 150.", "platform 150. What a lovely day!\n\nIt is horrible."],
        [INSULT, "Thank you."],
      ]) {
        await client.diagnostics(uri);
        client.edit(uri, client.rangeOf(uri, old), text);
      }
      assert.deepEqual(await client.rudeSentences(uri), ["Shut up, you useless moron."]);
      const fresh = client.open(client.document(uri).getText());
      assert.deepEqual(await client.finalDiagnostics(uri), await client.finalDiagnostics(fresh));
    });

    it("finishes without a word when its worker is killed", async function () {
      if (process.platform === "win32") return this.skip();
      const uri = (await start()).open(filler(400) + INSULT);
      process.kill(await eventually(() => workersOf(client)[0] ?? assert.fail("No worker yet.")), "SIGKILL");
      assert.deepEqual([await client.rudeSentences(uri), client.messages], [[INSULT], []]);
    });
  });

  describe("that cannot be used", () => {
    async function expectWalkAlone(fault: RegExp): Promise<string> {
      const [uri, other] = [client.open(INSULT), client.open("A lovely day.")];
      assert.deepEqual(codesOf(await client.finalDiagnostics(uri)), ["negative"]);
      client.edit(other, client.rangeOf(other, "lovely"), "horrible");
      assert.deepEqual(await client.marks(other), ["-horrible"]);
      assert.equal((await client.reading(other)).stage, "failed");
      assert.equal(client.messages.length, 1);
      assert.match(client.messages[0], fault);
      return uri;
    }

    it("gives one message if it is missing, and the walk goes on", async () => {
      await start({ model: folderWith() });
      await expectWalkAlone(/model\.json is missing.*walk alone/);
    });

    it("does the same if it is cut off, and can be tried again once it is mended", async () => {
      const model = copyOfModel();
      truncateSync(join(model, "model.onnx"), 1_000_000);
      await start({ model });
      const uri = await expectWalkAlone(/model\.onnx is damaged.*walk alone/);
      cpSync(copyOfModel(), model, { recursive: true });
      await client.ask("tonewalk/setReading", { uri, isOn: true });
      assert.deepEqual(await client.rudeSentences(uri), [INSULT]);
    });
  });
});

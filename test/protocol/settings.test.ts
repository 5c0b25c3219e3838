import assert from "node:assert/strict";
import type { ConfigurationParams } from "vscode-languageserver";
import { eventually } from "../support/eventually";
import { Client, type ClientOptions } from "./support/client";

const TEXT = "A lovely day with a horrible, cantankerous man.";
const ALL = ["+lovely", "-horrible", "-cantankerous"];

describe("settings", () => {
  let client: Client;
  const start = async (options?: ClientOptions) =>
    (client = await Client.start({ quick: true, ...options })).open(TEXT);
  const expectMarks = (uri: string, expected: string[]) =>
    eventually(async () => assert.deepEqual(await client.marks(uri), expected));
  afterEach(() => client.stop());

  it("apply to open documents as they change", async () => {
    const uri = await start();
    await expectMarks(uri, ALL);
    client.configure({ gamma: 0.5 });
    await expectMarks(uri, ["+lovely", "-horrible"]);
    client.configure({ show: "negative" });
    await expectMarks(uri, ["-horrible", "-cantankerous"]);
    client.configure({ enabled: false });
    await expectMarks(uri, []);
    assert.equal(await client.hover(uri, "lovely"), undefined);
  });

  it("may come at start-up", async () => {
    const uri = await start({ initializationOptions: { settings: { severity: "warning" } } });
    assert.deepEqual(
      (await client.diagnostics(uri)).map(({ severity }) => severity),
      [2, 2, 2],
    );
  });

  it("are asked for each document", async () => {
    client = await Client.start({ capabilities: { workspace: { configuration: true } } });
    client.connection.onRequest("workspace/configuration", ({ items }: ConfigurationParams) =>
      items.map(({ scopeUri }) => (scopeUri === "untitled:quiet" ? { severity: "off" } : { quick: true })),
    );
    const quiet = client.open(TEXT, "markdown", "untitled:quiet");
    assert.deepEqual(await client.marks(quiet), []);
    assert.ok(await client.hover(quiet, "lovely"));
    assert.deepEqual(await client.marks(client.open(TEXT)), ALL);
  });

  it("fix the language", async () => {
    await start({ initializationOptions: { settings: { language: "es" } } });
    assert.deepEqual(await client.marks(client.open("malo")), ["-malo"]);
  });

  it("give one message and the default for a bad value", async () => {
    const uri = await start({ initializationOptions: { settings: { gamma: 7, language: "xx" } } });
    client.edit(uri, client.rangeOf(uri, "day"), "hour");
    assert.deepEqual(await client.marks(uri), ALL);
    assert.deepEqual(await client.marks(client.open(TEXT)), ALL);
    assert.equal(client.messages.length, 2);
    assert.equal(client.messages[0], "tonewalk.gamma must be a number above 0 and at most 1, not 7. Using 0.8.");
    assert.match(client.messages[1], /^tonewalk.language must be one of auto, en, .* not "xx"/);
  });
});

import assert from "node:assert/strict";
import type { Requests, Summary } from "../../server/protocol/editor";
import { eventually } from "../support/eventually";
import { Client } from "./support/client";

describe("the extension's requests", () => {
  let client: Client;
  const summaries = new Map<string, Summary>();
  before(async () => {
    client = await Client.start({ initializationOptions: { paints: true } });
    client.connection.onNotification(
      "tonewalk/summary",
      (summary: Summary) => void summaries.set(summary.uri, summary),
    );
  });
  after(() => client.stop());

  const ask = async <Method extends keyof Requests>(method: Method, parameters: Requests[Method][0]) =>
    client.request<Requests[Method][1]>(method, parameters);
  const summaryOf = (uri: string) => eventually(() => summaries.get(uri) ?? assert.fail("No summary yet."));
  const classify = (uri: string, ...texts: string[]) =>
    ask("tonewalk/classify", { uri, selections: texts.map((text) => ({ text, range: client.rangeOf(uri, text) })) });

  it("paint every mark in view, past the cap on diagnostics, and no others", async () => {
    const uri = client.open("It is horrible.\n\n".repeat(2000));
    const ranges = [{ start: { line: 2000, character: 0 }, end: { line: 3198, character: 5 } }];
    assert.equal((await ask("tonewalk/paint", { uri, ranges }))?.marks.length, 600);
  });

  it("leave quotations out of the writer's tone", async () => {
    const summary = await summaryOf(
      client.open("> Horrible, awful, dreadful.\n\nLovely, lovely, lovely.\n\nIt is bad."),
    );
    assert.equal(summary.tone.label, "positive");
    assert.deepEqual([summary.marks, summary.ruler.map(({ line }) => line)], [{ positive: 3, negative: 1 }, [4]]);
  });

  it("keep the most negative sentences of a long document for the ruler", async () => {
    const text = "It is cantankerous.\n\n".repeat(5000) + "It is horrible and hateful.";
    const { ruler, negativeSentences } = await summaryOf(client.open(text));
    assert.deepEqual([negativeSentences, ruler.length, ruler.at(-1)?.line], [5001, 100, 10_000]);
  });

  it("count the marks that a preview of γ then paints", async () => {
    const uri = client.open("A lovely day with a horrible, cantankerous man.");
    const painted = async () =>
      (await ask("tonewalk/paint", { uri, ranges: [client.rangeOf(uri, "day")] }))?.marks.length;
    assert.deepEqual(await ask("tonewalk/countMarks", { uri, gamma: 0.5 }), { positive: 1, negative: 1 });
    await ask("tonewalk/previewGamma", { uri, gamma: 0.5 });
    assert.equal(await painted(), 2);
    await ask("tonewalk/previewGamma", { uri, gamma: null });
    assert.equal(await painted(), 3);
  });

  it("classify only the prose that is selected", async () => {
    const uri = client.open("Horrible. It is **not** helpful.\n\n```\nawful\n```\n\nLovely. Horrible.");
    const result = await classify(uri, "It is **not** helpful.\n\n```\nawful\n```\n\nLovely.");
    assert.deepEqual(
      result?.sentences.map(({ text, label }) => [text, label]),
      [
        ["It is **not** helpful.", "negative"],
        ["Lovely.", "positive"],
      ],
    );
    assert.deepEqual(result?.sentences[0].reasons, ['− helpful (negated by "not")']);
  });

  it("classify a comment in a file that the server does not have", async () => {
    const range = { start: { line: 7, character: 2 }, end: { line: 8, character: 13 } };
    const selections = [{ range, text: "// This is not\n  // helpful." }];
    const result = await ask("tonewalk/classify", { uri: "untitled:code", selections });
    assert.equal(result?.label, "negative");
    assert.deepEqual(result.sentences[0].range, { start: { line: 7, character: 5 }, end: range.end });
  });

  it("refuse a vast selection, and say what to do", async () => {
    const selections = [{ range: client.rangeOf(client.open("a"), "a"), text: "a ".repeat(1_100_000) }];
    assert.equal(await ask("tonewalk/classify", { uri: "untitled:vast", selections }), null);
    assert.match(client.messages.join(), /over 2 million characters.*tonewalk text/);
  });
});

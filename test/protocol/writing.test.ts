import assert from "node:assert/strict";
import type { Summary } from "../../server/protocol/editor";
import { eventually } from "../support/eventually";
import { Client } from "./support/client";

describe("the extension's requests", () => {
  let client: Client;
  const summaries = new Map<string, Summary>();
  before(async () => {
    client = await Client.start({ initializationOptions: { paints: true }, quick: true });
    client.connection.onNotification(
      "tonewalk/summary",
      (summary: Summary) => void summaries.set(summary.uri, summary),
    );
  });
  after(() => client.stop());

  const ask: Client["ask"] = (method, parameters) => client.ask(method, parameters);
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

  it("classify part of a sentence as it is marked there", async () => {
    const uri = client.open("The guide is not helpful, but the view is lovely.");
    const [negated, praised] = [await classify(uri, "helpful"), await classify(uri, "view is lovely")];
    assert.deepEqual([negated.label, negated.sentences.map(({ text }) => text)], ["negative", ["helpful"]]);
    assert.match(negated.sentences[0].reasons[0], /^− helpful \(negated by "not"/);
    assert.equal(praised.label, "positive");
    assert.match(praised.sentences[0].reasons.join("\n"), /^\+ lovely.*\npart of a sentence, which as a whole is \w+$/);
  });

  it("classify one sentence in the light of its paragraph", async () => {
    const uri = client.open("The daemon forks a thread for each socket in the kernel. Kill the orphans.");
    assert.deepEqual(await client.marks(uri), []);
    assert.equal((await classify(uri, "Kill the orphans.")).label, "neutral");
  });

  it("classify no code", async () => {
    const text = "result = fit(data, best=True)  # A horrible fit.\nreturn best";
    const range = { start: { line: 0, character: 0 }, end: { line: 1, character: 11 } };
    const { sentences } = await ask("tonewalk/classify", { uri: "untitled:code", selections: [{ range, text }] });
    assert.deepEqual(
      sentences.map(({ text }) => text),
      ["A horrible fit."],
    );
  });

  it("give a glance at the writer's own sentences, in at most 80 bars", async () => {
    const uri = client.open(
      `> Awful.\n\n${"It is lovely. ".repeat(100)}\n\n${"It is bad. ".repeat(59)}It is horrible and hateful.`,
    );
    const { bars, negative } = (await ask("tonewalk/glance", { uri })) ?? assert.fail();
    assert.deepEqual(
      bars.map(({ score, sentences }) => Math.sign(score) * sentences),
      [...Array(50).fill(2), ...Array(30).fill(-2)],
    );
    assert.deepEqual([negative.length, negative[0].range], [10, client.rangeOf(uri, "It is horrible and hateful.")]);
    assert.deepEqual(bars.at(-1)?.leader, negative[0]);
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
    for (let time = 0; time < 2; time++)
      await assert.rejects(
        ask("tonewalk/classify", { uri: "untitled:vast", selections }),
        /over 2 million characters.*tonewalk text/,
      );
  });
});

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { openEncoder, type OpenEncoder } from "../../../server/host/encoder";
import { cutOff, modelWith } from "../../support/models";

const numbered = (count: number) => Array.from({ length: count }, (_, i) => `Parcel ${i} came late.`);

describe("the encoder", () => {
  const opened: OpenEncoder[] = [];
  const open = (folder?: string) => opened[opened.push(openEncoder({ folder, workers: 2 })) - 1];
  afterEach(() => opened.splice(0).forEach((encoder) => encoder.close()));

  it("gives a sentence the same encoding alone and among others", async () => {
    const sentence = "The soup was cold, though the bread was good.";
    const [alone] = await open().encode([sentence]);
    const among = await open().encode([...numbered(200), sentence, "Wonderful! ".repeat(40)]);
    assert.deepEqual(among[200], alone);
  });

  it("gives the same encoding but for the vector, where none is wanted", async () => {
    const sentences = ["The soup was cold, though the bread was good."];
    const [whole] = await open().encode(sentences);
    opened.push(openEncoder({ hasVectors: false }));
    assert.equal(whole.vector.length, 384);
    assert.deepEqual(await opened[1].encode(sentences), [{ ...whole, vector: new Float32Array() }]);
  });

  it("remembers what it has read", async () => {
    const encoder = open();
    assert.equal(encoder.known("Fine."), undefined);
    const [first, second] = await encoder.encode(["Fine.", "Fine."]);
    assert.ok(first === second && encoder.known("Fine.") === first);
  });

  it("reads an urgent sentence before a backlog", async () => {
    const encoder = open();
    const backlog = encoder.encode(numbered(600)).then(() => "backlog");
    const urgent = encoder.encode(["Now."], { urgent: true }).then(() => "urgent");
    assert.equal(await Promise.race([backlog, urgent]), "urgent");
    await backlog;
  });

  it("drops a cancelled job, and goes on with the next", async () => {
    const encoder = open();
    const controller = new AbortController();
    const cancelled = encoder.encode(numbered(100_000), { signal: controller.signal });
    controller.abort(new Error("enough"));
    await assert.rejects(cancelled, /enough/);
    assert.equal((await encoder.encode(["Next."])).length, 1);
  });

  it("reads a sentence with no word that it knows", async () => {
    for (const { tone, vector } of await open().encode(["", "\u200d", "constructor", "x".repeat(5000)]))
      assert.ok([...tone, ...vector].every(Number.isFinite));
  });

  for (const name of ["model.onnx", "tokenizer.json", "head.json", "model.json"]) {
    it(`names ${name} when it is cut off`, () =>
      assert.rejects(async () => open(modelWith({ [name]: cutOff })).encode(["Fine."]), {
        name: "InputError",
        message: new RegExp(`cannot be used: ${name} is damaged`),
      }));
  }

  it("notices one changed weight", () => {
    const folder = modelWith({ "model.onnx": (bytes) => bytes.with(5_000_000, bytes[5_000_000] ^ 1) });
    return assert.rejects(open(folder).encode(["Fine."]), /model\.onnx is damaged/);
  });

  it("names a missing file", () => {
    const folder = modelWith();
    rmSync(join(folder, "model.onnx"));
    return assert.rejects(open(folder).encode(["Fine."]), /model\.onnx is missing/);
  });
});

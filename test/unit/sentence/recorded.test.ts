import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { softmax } from "../../../server/sentence/head";
import { PieceCutter } from "../../../server/sentence/pieces";
import { encoder } from "../../support/sentence-model";

interface Recorded {
  text: string;
  ids: number[];
  vector: number[];
  exits: { tone: number[]; rudeness: number }[];
}

const read = (name: string) => JSON.parse(readFileSync(join(__dirname, "../../../resources/model", name), "utf8"));

describe("the sentence model, against what PyTorch recorded", () => {
  const cutter = new PieceCutter(read("tokenizer.json"));

  for (const { text, ids, vector, exits } of read("recorded.json") as Recorded[]) {
    it(`has the same tokens for: ${text}`, () =>
      assert.deepEqual(
        cutter.piecesOf(text).map((piece) => [...piece.ids]),
        [ids],
      ));

    it(`has the same outputs, but for rounding to 8 bits, for: ${text}`, async () => {
      const [encoding] = await encoder().encode([text]);
      const ours = [...softmax(encoding.tone), encoding.rudeness];
      const gaps = exits.map(({ tone, rudeness }) =>
        Math.max(...[...softmax(tone), rudeness].map((chance, place) => Math.abs(chance - ours[place]))),
      );
      assert.ok(Math.min(...gaps) < 0.04, `no exit is near: ${gaps}`);
      assert.ok(vector.reduce((sum, value, i) => sum + value * encoding.vector[i], 0) > 0.99);
    });
  }

  it("cuts a long sentence into pieces that hold every word and fit the window", () => {
    const words = Array.from({ length: 700 }, (_, i) => `word${i}`);
    const text = words.join(" ");
    const pieces = cutter.piecesOf(text);
    assert.deepEqual(
      pieces.flatMap((piece) => piece.words.map(({ start, end }) => text.slice(start, end))),
      words,
    );
    assert.ok(pieces.every(({ ids }) => ids.length <= read("tokenizer.json").window));
  });
});

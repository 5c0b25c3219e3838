import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, tonewalk } from "../support/command";

describe("the sentence model in WebAssembly", () => {
  it("gives the same labels as in native code", () => {
    const cases = readFileSync(join(__dirname, "../fixtures/cases.tsv"), "utf8").trim().split(/\r?\n/);
    const texts = [
      ...cases.filter((_, place) => place % 4 === 0).map((row) => row.split("\t")[2]),
      "You are an idiot.",
    ];
    const [native, wasm] = ["", "wasm"].map((runtime) => {
      const options = { input: `${texts.join("\n")}\n`, env: { TONEWALK_RUNTIME: runtime } };
      const verdicts = jsonLines<{ label: string; rude: boolean }>(
        tonewalk(["text", "--lines", "--json"], options).stdout,
      );
      return verdicts.map(({ label, rude }, place) => ({ text: texts[place], label, rude }));
    });
    assert.deepEqual([wasm.length, wasm.at(-1)?.rude], [texts.length, true]);
    assert.deepEqual(wasm, native);
  });
});

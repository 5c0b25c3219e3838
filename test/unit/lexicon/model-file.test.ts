import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import { openModelFile } from "../../../server/host/word-model";
import { packSections, SectionFile } from "../../../server/lexicon/model/sections";
import { packStrings, StringTable } from "../../../server/lexicon/model/string-table";
import { folderWith } from "../../support/command";

describe("a model file", () => {
  const arrays = { bytes: Uint8Array.of(1, 2, 3), times: Float32Array.of(0.5, 15), none: new Uint32Array() };
  const packed = packSections(arrays);
  const open = (bytes: Uint8Array) =>
    new SectionFile<typeof arrays>(openModelFile(join(folderWith({ "en.bin": bytes }), "en.bin")));

  it("gives back each section, or a part of one", () => {
    const file = open(packed);
    assert.deepEqual(
      [[...file.get("times")], [...file.get("none")], [...file.slice("bytes", 1, 3)]],
      [[0.5, 15], [], [2, 3]],
    );
  });

  it("says so if it is cut off anywhere, missing or something else", () => {
    const damaged = /en\.bin: the model file is damaged; install Tonewalk again/;
    for (const length of [0, 5, 12, 40, packed.length - 1])
      assert.throws(() => open(packed.subarray(0, length)), damaged);
    assert.throws(() => open(Buffer.alloc(1000, "x")), damaged);
    assert.throws(() => openModelFile(join(folderWith(), "en.bin")), /the model file is missing/);
  });

  it("finds a string where a list would", () => {
    const strings = fc.oneof(fc.string({ unit: "grapheme", maxLength: 3 }), fc.string({ maxLength: 2 }));
    const property = fc.property(fc.uniqueArray(strings), strings, (list, other) => {
      const table = new StringTable(packStrings(list));
      assert.deepEqual(
        list.map((string) => table.at(table.indexOf(string))),
        list,
      );
      assert.equal(table.indexOf(other), list.indexOf(other));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

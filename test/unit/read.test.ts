import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeText, readTextFile, streamText } from "../../server/files/read";

const encoders: Record<string, (text: string) => Buffer> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
};

describe("reading text", () => {
  let folder: string;
  before(() => (folder = mkdtempSync(join(tmpdir(), "tonewalk-"))));
  after(() => rmSync(folder, { recursive: true }));

  function save(bytes: Buffer): string {
    writeFileSync(join(folder, "file.txt"), bytes);
    return join(folder, "file.txt");
  }

  async function streamed(path: string): Promise<string> {
    let text = "";
    for await (const piece of streamText(path)) text += piece;
    return text;
  }

  for (const [name, encode] of Object.entries(encoders)) {
    it(`reads ${name} with one accent or curly apostrophe, wherever it falls`, async () => {
      const lengths = [0, 1, ...[-4, -3, -2, -1, 0].map((offset) => 2 ** 18 + offset), 600_000];
      for (const length of lengths) {
        for (const ending of ["", "é", "’", "’t good\n"]) {
          const text = "a".repeat(length) + ending;
          const path = save(encode(text));
          assert.ok(readTextFile(path) === text, `whole, ${length} + ${ending}`);
          assert.ok((await streamed(path)) === text, `streamed, ${length} + ${ending}`);
        }
      }
    });
  }

  it("streams a file of nothing but emoji", async () => {
    for (const start of ["", "a", "ab", "abc"]) {
      const text = start + "😡".repeat(200_000);
      assert.ok((await streamed(save(Buffer.from(text)))) === text);
    }
  });

  it("does not take text that starts like a bitmap for one", () => {
    assert.equal(decodeText(Buffer.from("BMI,Comments")), "BMI,Comments");
  });

  it("names a binary file, a missing file and a folder", async () => {
    const faults: [string, RegExp][] = [
      [save(Buffer.from([0x89, 0x50, 0, 0, 1])), /file\.txt: is not a text file/],
      [join(folder, "missing.txt"), /missing\.txt: cannot be read: no such file/],
      [folder, /is a folder/],
    ];
    for (const [path, message] of faults) {
      assert.throws(() => readTextFile(path), { name: "InputError", message });
      await assert.rejects(streamed(path), { name: "InputError", message });
    }
  });
});

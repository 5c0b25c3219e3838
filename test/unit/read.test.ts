import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeText, readTextFile, streamText } from "../../server/host/read";
import { openExport, readExportFile } from "../../server/host/read-export";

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

  async function joined(pieces: AsyncIterable<string>): Promise<string> {
    let text = "";
    for await (const piece of pieces) text += piece;
    return text;
  }

  const readers = {
    whole: async (path: string) => readTextFile(path),
    streamed: (path: string) => joined(streamText(path)),
    "whole export": async (path: string) => readExportFile(path),
    "streamed export": async (path: string) => joined((await openExport(path)).text()),
  };

  for (const [name, encode] of Object.entries(encoders)) {
    it(`reads ${name} with one accent or curly apostrophe, wherever it falls`, async () => {
      for (const length of [0, 3, 2 ** 18 - 2, 2 ** 18 - 1, 600_000]) {
        for (const ending of ["", "é", "’t good\n"]) {
          const text = "Good staff. ".repeat(50_000).slice(0, length) + ending;
          const path = save(encode(text));
          for (const [way, read] of Object.entries(readers)) {
            if (name === "Windows-1252" && ending && !way.includes("export")) {
              await assert.rejects(read(path), /file\.txt: is not UTF-8 or UTF-16 text; it may be Windows-1252/);
            } else {
              assert.ok((await read(path)) === text, `${way}, ${length} + ${ending}`);
            }
          }
        }
      }
    });
  }

  it("streams a file of nothing but emoji", async () => {
    const text = `a${"😡".repeat(200_000)}`;
    assert.ok((await readers.streamed(save(Buffer.from(text)))) === text);
  });

  it("reads an export in UTF-16 without a byte order mark", () => {
    const text = "Id,Comments\n1,The café was lovely\n2,Too slow\n";
    assert.equal(readExportFile(save(Buffer.from(text, "utf16le"))), text);
  });

  it("does not take an export that starts like a bitmap for one", () => {
    assert.equal(readExportFile(save(Buffer.from("BMI,Comments"))), "BMI,Comments");
  });

  it("can be asked to keep the rest of a file that has a bad byte", () => {
    assert.equal(decodeText(Buffer.from("caf\xe9 good", "latin1"), "words.tsv", { lossy: true }), "caf\ufffd good");
  });

  it("names a binary file, a missing file and a folder", async () => {
    const faults: [string, RegExp][] = [
      [save(Buffer.from([0x89, 0x50, 0, 0, 1, 2, 3, 0xff])), /file\.txt: is not .*text/],
      [join(folder, "missing.txt"), /missing\.txt: cannot be read: no such file/],
      [folder, /is a folder/],
    ];
    for (const [path, message] of faults) {
      for (const read of Object.values(readers)) await assert.rejects(read(path), { name: "InputError", message });
    }
  });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addExcuse, readExcuses } from "../../../server/project/excuses";
import { folderWith } from "../../support/command";

const excusesIn = (content: string | Uint8Array) =>
  readExcuses([join(folderWith({ "fine.txt": content }), "fine.txt")]);

describe("the sentences that are fine here", () => {
  const text = "# A comment, you fool.\nDon’t be naïve, you idiot.\n\n#12 is a stupid bug\n";
  const savings = {
    plainly: text,
    "with a byte-order mark and CRLF": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "with CR alone": text.replaceAll("\n", "\r"),
    "as UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "decomposed and padded": text.normalize("NFD").replace(/^|$/gm, " \t"),
  };
  for (const [how, content] of Object.entries(savings)) {
    it(`are read from a file saved ${how}`, () => {
      const sentences = [
        "DON'T be  naïve,\nyou idiot!",
        "#12 is a stupid bug",
        "A comment, you fool.",
        "You idiot.",
        "…",
      ];
      assert.deepEqual(sentences.map(excusesIn(content).isExcused), [true, true, false, false, false]);
    });
  }

  it("are added once each, on one line, in the file's own line ends", async () => {
    const folder = folderWith({ "fine.txt": "First.\r\nSecond." });
    for (const sentence of ["# Only a fool\nwould call \uFFFC.", "only a fool would call \uFFFC", "Second!"])
      await addExcuse(folder, sentence);
    const file = join(folder, "fine.txt");
    assert.equal(readFileSync(file, "utf8"), "First.\r\nSecond.\r\nOnly a fool would call ….\r\n");
    assert.ok(readExcuses([file]).isExcused("# Only a fool would call \uFFFC."));
  });

  it("may be pasted as they were written, with their code and addresses", () => {
    const { isExcused } = excusesIn("Only a fool would call `free()` as https://example.org/a says.\n");
    assert.ok(isExcused("Only a fool would call \uFFFC        as \uFFFC     says."));
  });

  it("name a file that cannot be read", () =>
    assert.throws(() => readExcuses([join(folderWith({ "fine.txt/a": "" }), "fine.txt")]), /fine\.txt/));
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { ChoiceNeeded } from "../../../server/formats/table/reading";
import { type Decoding, decodeText } from "../../../server/host/encoding";
import { readTextFile, streamText } from "../../../server/host/read";
import { openTable } from "../../../server/host/tables";
import { folderWith } from "../../support/command";

function save(bytes: Uint8Array): string {
  return join(folderWith({ "file.txt": bytes }), "file.txt");
}

/** For an encoding with a byte for each character. */
function encoded(text: string, encoding: string): Buffer {
  const characters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from([...text].map((character) => characters.indexOf(character)));
}

const readers: Record<string, (path: string, decoding?: Decoding) => Promise<string>> = {
  whole: async (path, decoding) => readTextFile(path, decoding),
  async streamed(path, decoding) {
    let text = "";
    for await (const piece of streamText(path, decoding)) text += piece;
    return text;
  },
  async "as a table"(path, decoding) {
    let text = "";
    for await (const { rows } of (await openTable(path, { ...decoding, delimiter: "", footerRows: 0 })).responses()) {
      for (const { source } of rows) text += source;
    }
    return text;
  },
};

async function checkRead(bytes: Uint8Array, text: string, decoding?: Decoding): Promise<void> {
  const path = save(bytes);
  for (const [way, read] of Object.entries(readers)) {
    assert.ok((await read(path, decoding)) === text, `${way}: ${text.length} characters, ending ${text.slice(-20)}`);
  }
}

async function checkRefused(path: string, message: RegExp, decoding: Decoding = {}): Promise<void> {
  for (const read of Object.values(readers))
    await assert.rejects(read(path, decoding), { name: "InputError", message });
}

describe("bytes to text", () => {
  const encoders: Record<string, (text: string) => Buffer> = {
    "UTF-8": (text) => Buffer.from(text),
    "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
    "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
  };
  for (const [name, encode] of Object.entries(encoders)) {
    it(`reads ${name} with one accent or curly apostrophe, wherever it falls`, async () => {
      for (const length of [40, 2 ** 18 - 9, 2 ** 18 - 8, 600_000]) {
        for (const ending of [" the café", " it wasn’t good\n"]) {
          const text = "The staff were good.\n".repeat(30_000).slice(0, length) + ending;
          await checkRead(encode(text), text, name === "Windows-1252" ? { encoding: name } : undefined);
        }
      }
    });
  }

  it("streams a file of nothing but emoji", () => {
    const text = `a${"😡".repeat(400_000)}`;
    return checkRead(Buffer.from(text), text);
  });

  it("guesses no encoding, and reads the one that is named", async () => {
    const english = "The staff were lovely and the room was clean.\n".repeat(300);
    for (const [encoding, text] of Object.entries({
      "windows-1250": `${english}Łukasz Żółć was kind.\n`,
      "windows-1254": `${english}Ayşe Doğan was kind.\n`,
      "windows-1252": `${english}The café wasn’t open.\n`,
      "windows-1256": "الخدمة ممتازة والموظفون رائعون\nالغرفة قذرة وسيئة جدا\n",
      "windows-1251": "Персонал был очень вежливым\nКомната была грязная и холодная\n",
      macintosh: "It wasn’t good at all.\nI didn’t like the café.\n",
    })) {
      await checkRefused(
        save(encoded(text, encoding)),
        /file\.txt: is not UTF-8 text \(at ".+"\), and may be .* --encoding$/,
      );
      await checkRead(encoded(text, encoding), text, { encoding });
    }
    await checkRead(Buffer.from("82b582a20a", "hex"), "しい\n", { encoding: "shift_jis" });
  });

  it("names the stray byte in a file of UTF-8, near its start or far into it", async () => {
    for (const times of [1, 40_000]) {
      const bytes = Buffer.concat([
        Buffer.from("It wasn’t good at all, sadly.\n".repeat(times)),
        Buffer.from("The caf\xe9 was nice\n", "latin1"),
      ]);
      await checkRefused(save(bytes), /is not UTF-8 text \(at "caf\ufffd"\).* --encoding/);
    }
  });

  it("refuses a file that is not in the encoding that is named", () =>
    checkRefused(save(Buffer.from("The caf\xe9 was nice", "latin1")), /is not UTF-8 text/, { encoding: "utf-8" }));

  it("says so when a file looks like UTF-8 and another encoding is named", async () => {
    const { doubts } = await openTable(save(Buffer.from("The café was nice\n")), { encoding: "windows-1252" });
    assert.match(doubts[0].message, /read as windows-1252, as you asked, but it looks like UTF-8/);
  });

  it("suggests the encoding of text that comes after much ASCII", () => {
    const text = "good day\n".repeat(40_000) + "Персонал был очень вежлив, но номер грязный.\n".repeat(3);
    assert.throws(() => readTextFile(save(encoded(text, "windows-1251"))), /may be windows-1251/);
  });

  it("shows one word as each likely encoding reads it", () => {
    const spellingIn = (text: string, encoding: string) => {
      try {
        return decodeText(encoded(text, encoding));
      } catch (error) {
        return (error as ChoiceNeeded).spellings?.[encoding];
      }
    };
    assert.equal(spellingIn('1,"Two cafés, both shut"\n', "windows-1252"), "cafés");
    assert.equal(spellingIn("Id\n1,Персонал был очень вежливым\n", "windows-1251"), "Персонал");
    const stray = Buffer.concat([Buffer.from("A café\n"), encoded("A crèche\n", "windows-1252")]);
    assert.throws(() => decodeText(stray), { spellings: undefined });
  });

  it("offers no option for a project's file, since none applies to it", () => {
    const path = save(encoded("It wasn’t good at all.\nI didn’t like the café.\n", "macintosh"));
    assert.throws(() => readTextFile(path), /may be macintosh .*; save it as UTF-8$/);
  });

  it("asks about UTF-16 without a byte order mark", async () => {
    const bytes = Buffer.from("It was good\n", "utf16le");
    await checkRefused(save(bytes), /UTF-16 without a byte order mark.* --encoding/);
    await checkRead(bytes, "It was good\n", { encoding: "utf-16le" });
  });

  it("can be asked to keep the rest of a file that has a bad byte", () => {
    const bytes = Buffer.concat([Buffer.from("wasn’t\n"), Buffer.from("caf\xe9 good", "latin1")]);
    assert.equal(decodeText(bytes, "words.tsv", { lossy: true }), "wasn’t\ncaf\ufffd good");
  });

  it("names a binary file, a missing file and a folder", async () => {
    await checkRefused(save(Buffer.from([0x89, 0x50, 0, 0, 1, 2, 3, 0xff])), /file\.txt: is not .*text/);
    await checkRefused(join(folderWith(), "missing.txt"), /missing\.txt: cannot be read: no such file/);
    await checkRefused(folderWith(), /is a folder/);
  });
});

import assert from "node:assert/strict";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { updateFile, writeAtomically } from "../../../server/host/write";
import { folderWith } from "../../support/command";

describe("writing a user's file", () => {
  const setUp = (content: string | Uint8Array = "old") => {
    const folder = folderWith({ "words.tsv": content });
    return { folder, file: join(folder, "words.tsv") };
  };

  it("loses no change when many are made at once", async () => {
    const file = join(folderWith(), "new", "words.tsv");
    await Promise.all([..."abcdefgh"].map((letter) => updateFile(file, (text) => text + letter)));
    assert.equal([...readFileSync(file, "utf8")].sort().join(""), "abcdefgh");
  });

  it("leaves the old file, and nothing else, when it fails half-way", async () => {
    const { folder, file } = setUp();
    async function* failing() {
      yield "new";
      throw new Error("stopped");
    }
    await assert.rejects(writeAtomically(file, failing()), /stopped/);
    assert.deepEqual([readFileSync(file, "utf8"), readdirSync(folder)], ["old", ["words.tsv"]]);
  });

  it("takes over the lock that a crash left", async () => {
    const { folder, file } = setUp();
    mkdirSync(`${file}.lock`);
    utimesSync(`${file}.lock`, 0, 0);
    await updateFile(file, (text) => `${text} new`);
    assert.deepEqual([readFileSync(file, "utf8"), readdirSync(folder)], ["old new", ["words.tsv"]]);
  });

  it("does not write back text that it could not decode", async () => {
    const bytes = Buffer.from("na\xefve\tnegative", "latin1");
    const { file } = setUp(bytes);
    await assert.rejects(
      updateFile(file, (text) => text),
      /UTF-8/,
    );
    assert.deepEqual(readFileSync(file), bytes);
  });

  it("keeps a symbolic link and the permissions", async function () {
    if (process.platform === "win32") this.skip();
    const { folder, file } = setUp();
    chmodSync(file, 0o600);
    symlinkSync(file, join(folder, "link"));
    await writeAtomically(join(folder, "link"), "new");
    assert.ok(lstatSync(join(folder, "link")).isSymbolicLink());
    assert.deepEqual([readFileSync(file, "utf8"), statSync(file).mode & 0o777], ["new", 0o600]);
  });

  it("leaves a shared file writable by its group", async function () {
    if (process.platform === "win32") this.skip();
    const { file } = setUp();
    chmodSync(file, 0o666);
    await writeAtomically(file, "new");
    assert.equal(statSync(file).mode & 0o777, 0o666);
  });

  it("names the cause when the folder cannot be made or the disk is full", async () => {
    await assert.rejects(updateFile(join(setUp().file, "links.tsv"), String), /links\.tsv: cannot be written/);
    if (existsSync("/dev/full")) await assert.rejects(writeAtomically("/dev/full", "text"), /no space left/);
  });
});

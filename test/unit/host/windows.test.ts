import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, win32 } from "node:path";
import { mock } from "node:test";
import lockfile from "proper-lockfile";
import { updateFile } from "../../../server/host/write";
import { isWithin, isWordFile, pathOf } from "../../../server/lsp/workspace/places";
import { folderWith } from "../../support/command";

describe("on Windows", () => {
  const users = String.raw`C:\Users\Ann\AppData\Roaming\tonewalk\Config`;
  /** The path that VS Code's URI gives there. */
  const pathFor = (uri: string) => win32.normalize(pathOf(uri) ?? "");

  it("the user's word file is known, though a URI spells its drive and folders in another case", () => {
    for (const uri of [
      "file:///c%3A/Users/Ann/AppData/Roaming/tonewalk/Config/words.tsv",
      "file:///C:/users/ann/appdata/roaming/Tonewalk/config/words.tsv",
      "file:///d%3A/Work/.tonewalk/words.tsv",
    ]) {
      assert.ok(isWordFile(pathFor(uri), users, win32), uri);
    }
    assert.ok(!isWordFile(pathFor("file:///d%3A/Users/Ann/AppData/Roaming/tonewalk/Config/survey.tsv"), users, win32));
  });

  it("a file is within its workspace folder on a drive or a share, and within no other", () => {
    assert.ok(isWithin("C:\\Work\\", pathFor("file:///c%3A/work/surveys/a.csv"), win32));
    assert.ok(isWithin(String.raw`\\Server\Share`, pathFor("file://server/share/a.csv"), win32));
    assert.ok(!isWithin("C:\\Work", pathFor("file:///c%3A/Workshop/a.csv"), win32));
    assert.ok(!isWithin("C:\\Work", pathFor("file:///d%3A/Work/a.csv"), win32));
  });

  it("a lock is taken though the last one is still being deleted", async () => {
    const refusal = () => Promise.reject(Object.assign(new Error(), { code: "EPERM" }));
    const lock = mock.method(lockfile, "lock");
    try {
      lock.mock.mockImplementationOnce(refusal);
      const folder = folderWith({ "words.tsv": "old" });
      await updateFile(join(folder, "words.tsv"), (text) => `${text} new`);
      assert.deepEqual(
        [readFileSync(join(folder, "words.tsv"), "utf8"), readdirSync(folder)],
        ["old new", ["words.tsv"]],
      );
      assert.equal(lock.mock.callCount(), 2);
    } finally {
      lock.mock.restore();
    }
  });
});

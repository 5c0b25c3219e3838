import assert from "node:assert/strict";
import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, clearSurveyCache, DISK_CACHE, trimCache } from "../../../server/host/cache";
import { projectIn, readStore, updateStore } from "../../../server/project/surveys";
import { folderWith } from "../../support/command";

describe("surveys.json", () => {
  const read = (folder: string) => readFileSync(join(folder, "surveys.json"), "utf8");

  it("keeps all that 0.1.0 wrote when it is written again, in the same version", async () => {
    const old = read(join(__dirname, "../../fixtures/project-0.1.0/.tonewalk"));
    const folder = folderWith({ "surveys.json": old });
    await updateStore(folder, (store) => ({ ...store, exports: ["survey.csv"] }));
    const { version, corrections, columns } = readStore(folder);
    assert.deepEqual({ version, corrections, columns }, JSON.parse(old));
    assert.equal(corrections.length, 4);
  });

  it("keeps every one of several writes at once, and fields that it does not know", async () => {
    const folder = folderWith({ "surveys.json": '{"version": 1, "later": true}' });
    await Promise.all(
      ["a", "b", "c"].map((name) => updateStore(folder, (store) => ({ ...store, exports: [...store.exports, name] }))),
    );
    assert.equal(readStore(folder).exports.length, 3);
    assert.match(read(folder), /"later": true/);
  });

  it("is refused where it is newer or damaged, and left as it is", async () => {
    for (const [text, message] of [
      ['{"version": 2}', /newer Tonewalk/],
      ['{"version": 1, "corr', /not valid JSON/],
      ['{"version": 1, "corrections": [null]}', /needs a question/],
      ['{"version": 1, "themes": [{"name": "A", "description": ""}]}', /"matchedAs"/],
      ["null", /no "version"/],
    ] as const) {
      const folder = folderWith({ "surveys.json": text });
      await assert.rejects(
        updateStore(folder, (store) => store),
        { name: "InputError", message },
      );
      assert.equal(read(folder), text);
    }
  });

  it("cannot have an export outside its project opened", async () => {
    const folder = folderWith({ "outside.csv": "Comments\nLovely\n", "project/inside.csv": "Comments\nLovely\n" });
    const project = projectIn(join(folder, "project/.tonewalk"));
    assert.ok(await project.openExport("inside.csv"));
    for (const name of ["../outside.csv", join(folder, "outside.csv")])
      assert.equal(await project.openExport(name), undefined);
  });
});

describe("the survey cache", () => {
  it("gives back what it was given, and drops what was used longest ago", async () => {
    await clearSurveyCache();
    const records = [Uint8Array.of(1, 2), new Uint8Array(0), new Uint8Array(1000)];
    for (const key of ["a", "b"]) await DISK_CACHE.write(key, records);
    for (const name of readdirSync(cacheFolder())) utimesSync(join(cacheFolder(), name), 1000, 1000);
    assert.deepEqual(await DISK_CACHE.read("a"), records);
    await trimCache(1500);
    assert.deepEqual([await DISK_CACHE.read("a"), await DISK_CACHE.read("b")], [records, undefined]);
  });
});

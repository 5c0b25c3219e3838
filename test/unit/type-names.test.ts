import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(__dirname, "../..");
const DECLARED = /(?<=^(?:export )?(?:abstract )?(?:interface|type|class|enum) )[A-Z]\w*/gm;

describe("the source", () => {
  it("declares no type name twice", () => {
    const files = ["server", "client"].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    );
    const places = new Map<string, string[]>();
    for (const file of files.filter((name) => /\.tsx?$/.test(name))) {
      for (const name of readFileSync(join(ROOT, file), "utf8").match(DECLARED) ?? [])
        places.set(name, [...(places.get(name) ?? []), file]);
    }
    assert.ok(places.has("Passage"));
    assert.deepEqual(
      [...places].filter(([, declaring]) => declaring.length > 1),
      [],
    );
  });
});

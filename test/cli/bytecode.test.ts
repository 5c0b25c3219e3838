import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { BUNDLE, BYTECODE, programPath } from "../../server/host/program";
import { folderWith } from "../support/command";

/** The built command, but for one word of its source, which shows whether the source or the bytecode was run. */
function alteredCopy(): string {
  const copy = folderWith();
  for (const name of ["cli.js", "libraries", BYTECODE])
    cpSync(programPath(name), join(copy, name), { recursive: true });
  writeFileSync(
    join(copy, BUNDLE),
    readFileSync(programPath(BUNDLE), "utf8").replace("by random walks", "by casual walks"),
  );
  return copy;
}

const helpOf = (copy: string) => execFileSync(process.execPath, [join(copy, "cli.js"), "--help"], { encoding: "utf8" });

describe("the bytecode that the build saves", () => {
  it("is run in place of the source", () => assert.match(helpOf(alteredCopy()), /by random walks/));

  it("is left alone by another version of Node", () => {
    const copy = alteredCopy();
    const [saved] = readdirSync(join(copy, BYTECODE));
    renameSync(join(copy, BYTECODE, saved), join(copy, BYTECODE, saved.replace(/^v\d+/, "v1")));
    assert.match(helpOf(copy), /by casual walks/);
  });

  it("gives way to the source if it has been cut short", () => {
    const copy = alteredCopy();
    const file = join(copy, BYTECODE, readdirSync(join(copy, BYTECODE))[0], "tonewalk.bin");
    writeFileSync(file, readFileSync(file).subarray(0, 100_000));
    assert.match(helpOf(copy), /by casual walks/);
  });
});

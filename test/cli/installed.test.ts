import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { listFiles, PackageManager } from "@vscode/vsce";
import { cleanEnvironment, folderWith } from "../support/command";

const ROOT = join(__dirname, "../..");

describe("what is shipped", () => {
  it("is a .vsix of at most 25 MB, with its notices and no source", async () => {
    const vsix = join(folderWith(), "a.vsix");
    execFileSync(process.execPath, [join(ROOT, "server/compile/scripts/package.mjs"), "--no-build", vsix]);
    assert.ok(statSync(vsix).size <= 25e6, `It is ${statSync(vsix).size} bytes.`);
    const files = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
    assert.ok(files.includes("dist/NOTICES.md"));
    assert.deepEqual(
      files.filter((file) => /^(?:resources\/data|server|client|test|node_modules)\//.test(file)),
      [],
    );
  });

  it("is a tarball whose command runs where it is installed", () => {
    const folder = folderWith({ "package.json": "{}" });
    const shell = (command: string) =>
      execSync(command, { cwd: folder, env: cleanEnvironment(), encoding: "utf8", stdio: "pipe" });
    shell(`npm pack --ignore-scripts "${ROOT}"`);
    const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
    shell(`npm install --prefix . --offline --no-audit --no-fund ./${tarball}`);
    assert.match(shell(`${join("node_modules", ".bin", "tonewalk")} word --json lovely`), /"label":"positive"/);
  });
});

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { type Entry, open, type ZipFile } from "yauzl";
import { copyRuntime } from "../../server/compile/runtime";
import { stage } from "../../server/compile/vsix/pack";
import { TARGETS } from "../../server/compile/vsix/targets";
import { cleanEnvironment, folderWith, jsonLines } from "../support/command";

const ROOT = join(__dirname, "../..");

function filesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return entries.filter((path) => statSync(path).isFile()).sort();
}

async function namesInZip(path: string): Promise<string[]> {
  const names: string[] = [];
  const zip = await promisify<string, ZipFile>(open)(path);
  zip.on("entry", ({ fileName }: Entry) => names.push(fileName));
  await once(zip, "close");
  return names;
}

/** Whether the command in a package finds an insult rude, which takes the sentence model. */
function findsRudeness(packageFolder: string): boolean {
  const options = { input: "You are an idiot.", cwd: packageFolder, env: cleanEnvironment() };
  const output = execFileSync(process.execPath, ["dist/cli.js", "text", "--json"], options);
  return jsonLines<{ rude: boolean }>(String(output))[0].rude;
}

describe("what is shipped", function () {
  this.timeout(600_000);

  it("is a .vsix of at most 80 MB, with its notices and model card, and no source", async () => {
    const vsix = join(folderWith(), "a.vsix");
    const script = join(ROOT, "server/compile/scripts/package.mjs");
    // Of all the targets, this has the largest runtime.
    execFileSync(process.execPath, [script, "--no-build", "--target", "linux-x64", vsix]);
    assert.ok(statSync(vsix).size <= 80e6, `It is ${statSync(vsix).size} bytes.`);
    const names = await namesInZip(vsix);
    for (const name of ["dist/NOTICES.md", "docs/model.md", "MANUAL.md", "dist/sentence-model/model.onnx"])
      assert.ok(names.includes(`extension/${name}`), `${name} is missing.`);
    const source = /^extension\/(?:resources\/(?:data|model|training)|server|client|test|node_modules)\//;
    assert.deepEqual(
      names.filter((name) => source.test(name)),
      [],
    );
  });

  it("is a tarball that installs with no registry, and whose command runs there", () => {
    const folder = folderWith({ "package.json": "{}" });
    const shell = (command: string) =>
      execSync(command, { cwd: folder, env: cleanEnvironment(), encoding: "utf8", stdio: "pipe" });
    shell(`npm pack --ignore-scripts "${ROOT}"`);
    const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
    shell(`npm install --prefix . --offline --no-audit --no-fund ./${tarball}`);
    assert.match(shell(`${join("node_modules", ".bin", "tonewalk")} word --json lovely`), /"label":"positive"/);
    assert.ok(findsRudeness(join(folder, "node_modules", "tonewalk")));
  });

  it("runs the sentence model on a platform with no native runtime", async () => {
    const folder = folderWith();
    await stage(folder, "alpine-x64");
    assert.deepEqual(readdirSync(join(folder, "dist/bin")), ["wasm"]);
    assert.ok(findsRudeness(folder));
  });

  it("runs the sentence model where the native runtime will not load", async function () {
    const folder = folderWith();
    await stage(folder);
    const native = join(folder, "dist/bin/napi-v6");
    if (!existsSync(native)) this.skip();
    for (const path of filesUnder(native)) writeFileSync(path, "not for this system");
    assert.ok(findsRudeness(folder));
  });

  it("gives the licence of the sentence model, its runtime and the libraries", () => {
    const notices = readFileSync(join(ROOT, "dist/NOTICES.md"), "utf8");
    for (const path of ["LICENSE", "resources/model/LICENSE", "resources/notices/onnxruntime/ThirdPartyNotices.txt"])
      assert.ok(notices.includes(readFileSync(join(ROOT, path), "utf8").trim()), `${path} is missing.`);
    assert.match(notices, /^### @huggingface\/tokenizers .*\n\n````text\n\s*Apache License/m);
    const runtime = /^### onnxruntime-node (\S+)/m.exec(notices)?.[1];
    assert.ok(
      notices.includes(`### ONNX Runtime ${runtime}\n`),
      "resources/notices/onnxruntime is of another release.",
    );
  });

  it("needs no package with an install script that downloads or compiles", () => {
    const lock = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")) as {
      packages: Record<string, { hasInstallScript?: boolean }>;
    };
    const scripted = Object.keys(lock.packages).filter((path) => lock.packages[path].hasInstallScript);
    // These only check what npm has installed.
    assert.deepEqual(
      scripted.map((path) => basename(path)),
      ["esbuild", "protobufjs"],
    );
  });
});

describe("the runtime of each target", () => {
  const WITHOUT_NATIVE = ["alpine-arm64", "alpine-x64", "darwin-x64", "linux-armhf"];
  /** Later releases upload usage data to this host with this client, unless the variable is set. */
  const TELEMETRY = ["events.data.microsoft.com", "OneCollector", "ORT_DISABLE_TELEMETRY"];

  for (const target of TARGETS) {
    const count = WITHOUT_NATIVE.includes(target) ? 2 : 4;
    it(`is ${count} files for ${target}, none of which can upload telemetry`, async () => {
      const folder = folderWith();
      await copyRuntime(folder, target);
      const files = filesUnder(folder);
      assert.equal(files.length, count);
      for (const path of files) {
        const bytes = readFileSync(path);
        const found = TELEMETRY.filter((text) => bytes.includes(text) || bytes.includes(text, 0, "utf16le"));
        assert.deepEqual(found, [], `In ${basename(path)}.`);
      }
    });
  }

  it("is left alone by a build where it is the same, and otherwise replaced, not written over", async () => {
    const folder = folderWith();
    await copyRuntime(folder, "linux-x64");
    const [changed, same] = filesUnder(folder);
    const original = readFileSync(changed);
    writeFileSync(changed, "an older release");
    const identities = () => [changed, same].map((path) => statSync(path, { bigint: true }).ino);
    const before = identities();
    await copyRuntime(folder, "linux-x64");
    assert.ok(readFileSync(changed).equals(original));
    assert.notEqual(identities()[0], before[0]);
    assert.equal(identities()[1], before[1]);
  });
});

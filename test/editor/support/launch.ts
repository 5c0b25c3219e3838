import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runTests } from "@vscode/test-electron";
import { build } from "esbuild";
import type { Counts } from "../../support/mocha";
import { type Editor, findEditor, ROOT } from "./editors";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "chat.disableAIFeatures": true,
  "editor.quickSuggestions": { other: "off" },
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "files.simpleDialog.enable": true,
  "window.dialogStyle": "custom",
  "window.menuStyle": "custom",
  "git.openRepositoryInParentFolders": "never",
  "telemetry.telemetryLevel": "off",
};

/**
 * Packs the built extension, installs it in a new profile, and runs these mocha files in that editor's extension
 * host, in a workspace of two empty folders. Returns nothing where there is no editor.
 */
export async function runInEditor(files: readonly string[]): Promise<Counts | undefined> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tonewalk-")));
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  // Inside the project, where the tests find its libraries.
  const host = mkdtempSync(join(ROOT, ".cache", "editor-"));
  try {
    const editor = await findEditor(scratch);
    if (!editor) return undefined;
    await buildHost(host, files);
    return await run(editor, scratch, host);
  } finally {
    for (const folder of [scratch, host]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** VS Code runs tests only for an extension under development, so they get an empty one of their own. */
async function buildHost(host: string, files: readonly string[]): Promise<void> {
  writeJson(join(host, "package.json"), {
    name: "host",
    publisher: "tests",
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    main: "host.js",
    contributes: { languageModelChatProviders: [{ vendor: "stand-in", displayName: "Stand-in" }] },
  });
  const tests = files.map((file) => `require(${JSON.stringify(file)});`).join("\n");
  const options = { bundle: true, platform: "node", packages: "external", sourcemap: "inline" } as const;
  await build({ ...options, entryPoints: [join(__dirname, "host.ts")], outdir: host });
  await build({ ...options, stdin: { contents: tests, resolveDir: ROOT }, outfile: join(host, "tests.js") });
}

async function run({ executable, cli }: Editor, scratch: string, host: string): Promise<Counts> {
  const vsix = join(scratch, "tonewalk.vsix");
  const workspace = join(scratch, "tests.code-workspace");
  const folders = ["first", "second"];
  for (const folder of folders) mkdirSync(join(scratch, folder));
  writeJson(workspace, { folders: folders.map((path) => ({ path })) });
  writeJson(join(scratch, "data", "User", "settings.json"), SETTINGS);
  const profile = [`--user-data-dir=${join(scratch, "data")}`, `--extensions-dir=${join(scratch, "extensions")}`];
  execFileSync(process.execPath, [join(ROOT, "server/compile/scripts/package.mjs"), "--no-build", vsix]);
  execFileSync(cli, [...profile, `--install-extension=${vsix}`], { shell: process.platform === "win32" });

  const port = await freePort();
  const results = join(scratch, "results.json");
  await runTests({
    vscodeExecutablePath: executable,
    extensionDevelopmentPath: host,
    extensionTestsPath: join(host, "host.js"),
    launchArgs: [workspace, ...profile, `--remote-debugging-port=${port}`],
    extensionTestsEnv: {
      TONEWALK_CONFIG: join(scratch, "configuration"),
      TONEWALK_CACHE: join(scratch, "cache"),
      TONEWALK_TEST_ROOT: ROOT,
      TONEWALK_TEST_PORT: String(port),
      TONEWALK_TEST_RESULTS: results,
    },
  }).catch((error: unknown) => console.error(String(error)));
  return existsSync(results)
    ? (JSON.parse(readFileSync(results, "utf8")) as Counts)
    : { passed: 0, failed: 1, skipped: 0 };
}

function writeJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value));
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

// Takes the arguments of desktop VS Code, and does the same with code-server in headless Chromium.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { format, parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { findChromium, findCodeServer } from "./editors";

const { values, positionals } = parseArgs({ strict: false });
const option = (name: string) => String(values[name]);

function codeServer(...args: string[]): ChildProcess {
  const prefix = findCodeServer() ?? "";
  const home = option("user-data-dir");
  const entry = join(prefix, "share/code-server/out/node/entry.js");
  const folders = ["--user-data-dir", home, "--extensions-dir", option("extensions-dir")];
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  // In a process group of its own, so that its extension hosts end with it.
  return spawn(join(prefix, "bin/node"), [entry, ...folders, ...args], { env, detached: true, stdio: "pipe" });
}

function addressOf(server: ChildProcess): Promise<URL> {
  let errors = "";
  server.stderr?.on("data", (chunk) => (errors += String(chunk)));
  return new Promise((resolve, reject) => {
    createInterface(server.stdout as NodeJS.ReadableStream).on("line", (line) => {
      const found = /HTTP server listening on (\S+)/.exec(line);
      if (found) resolve(new URL(found[1]));
    });
    server.on("exit", () => reject(new Error(`code-server ended early. ${errors}`)));
  });
}

let testsBegun = false;

/** The tests print through this too. What comes before their heading is the chatter of start-up. */
function log(level: string, args: unknown[]): void {
  const line = format(...args);
  testsBegun ||= line.startsWith("In VS Code");
  if (level === "error" || (testsBegun && level !== "warn" && !line.startsWith("Ignoring fetching"))) console.log(line);
}

async function install(): Promise<number> {
  const installer = codeServer("--install-extension", option("install-extension"));
  installer.stdout?.pipe(process.stdout);
  installer.stderr?.pipe(process.stderr);
  return (await once(installer, "exit"))[0] as number;
}

async function runTests(): Promise<number> {
  const disabled = ["telemetry", "update-check", "proxy", "workspace-trust"].map((name) => `--disable-${name}`);
  const server = codeServer("--bind-addr", "127.0.0.1:0", "--auth", "none", "--ignore-last-opened", ...disabled);
  process.on("exit", () => server.pid && server.exitCode === null && process.kill(-server.pid, "SIGKILL"));
  const address = await addressOf(server);
  // The default context of a persistent browser is the one that the tests find when they connect to it.
  const browser = await chromium.launchPersistentContext(join(option("user-data-dir"), "browser"), {
    executablePath: findChromium(),
    viewport: null,
    permissions: ["clipboard-read", "clipboard-write"],
    args: [
      ...["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
      ...["--window-size=1280,900", `--remote-debugging-port=${option("remote-debugging-port")}`],
    ],
  });
  const [page] = browser.pages();
  const exitCode = await new Promise<number>((resolve, reject) => {
    const payload = ["extensionDevelopmentPath", "extensionTestsPath"].map((name) => [
      name,
      `vscode-remote://${address.host}${option(name)}`,
    ]);
    address.search = String(new URLSearchParams({ workspace: positionals[0], payload: JSON.stringify(payload) }));
    page.on("crash", () => reject(new Error("The editor's page crashed.")));
    page
      .exposeFunction("codeAutomationLog", log)
      .then(() => page.exposeFunction("codeAutomationExit", resolve))
      .then(() => page.goto(address.href, { waitUntil: "commit" }))
      .catch(reject);
  });
  await browser.close();
  return exitCode;
}

process.on("SIGTERM", () => process.exit(1));
void (values["install-extension"] ? install() : runTests()).then((code) => process.exit(code));

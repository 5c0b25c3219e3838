import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath, SilentReporter } from "@vscode/test-electron";

/** A VS Code: the program that runs tests, and the one that installs an extension. */
export interface Editor {
  readonly executable: string;
  readonly cli: string;
}

export const ROOT = join(__dirname, "../../..");

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((at) => join(at, name)),
  );
  return process.env.TONEWALK_CHROMIUM ?? candidates.find((path) => existsSync(path));
}

/** The conda environment that holds code-server: the one named, or the one that `.ci/run` makes. */
export function findCodeServer(): string | undefined {
  const prefix = process.env.TONEWALK_CODE_SERVER ?? join(ROOT, ".cache", "code-server");
  return existsSync(join(prefix, "share", "code-server")) ? prefix : undefined;
}

/** Desktop VS Code, unless code-server is asked for by name or the download fails. */
export async function findEditor(scratch: string): Promise<Editor | undefined> {
  const executable = process.env.TONEWALK_CODE_SERVER ? undefined : await desktop();
  if (executable) return { executable, cli: resolveCliPathFromVSCodeExecutablePath(executable) };
  if (!findCodeServer() || !findChromium()) return undefined;
  const script = join(scratch, "code");
  const command = [process.execPath, "--require", require.resolve("tsx/cjs"), join(__dirname, "code-server.ts")];
  writeFileSync(
    script,
    `#!/bin/sh\nexec ${command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ")} "$@"\n`,
  );
  chmodSync(script, 0o755);
  return { executable: script, cli: script };
}

async function desktop(): Promise<string | undefined> {
  if (process.env.TONEWALK_VSCODE) return process.env.TONEWALK_VSCODE;
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return undefined;
  const options = { cachePath: join(ROOT, ".vscode-test"), reporter: new SilentReporter() };
  return downloadAndUnzipVSCode(options).catch(() => undefined);
}

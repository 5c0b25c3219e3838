import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const CLI = join(__dirname, "../../dist/cli.js");

const scratch = mkdtempSync(join(tmpdir(), "tonewalk-"));
// No test, nor any program that one starts, may touch the cache of the person who runs it.
process.env.TONEWALK_CACHE = join(scratch, "cache");
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds these files, and is removed when the tests end. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** The environment of a user with no words of their own. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, FORCE_COLOR: undefined, TONEWALK_CONFIG: join(scratch, "no-configuration") };
}

/** Whether a run is long enough to show its progress depends on the machine. */
export function withoutProgress(stderr: string): string {
  return stderr.replace(/^(?!tonewalk:).*(?:\d%|\d lines|--quick.*faster).*\n/gm, "");
}

/** Parts a command as a shell would, at spaces outside double quotes. */
export function argumentsOf(command: string): string[] {
  return (command.match(/"[^"]*"|\S+/g) ?? []).map((argument) => argument.replaceAll('"', ""));
}

/** Runs the built command line to its end. */
export function tonewalk(args: readonly string[], { input = "", cwd = scratch, env }: RunOptions = {}) {
  const options = { input, cwd, env: { ...cleanEnvironment(), ...env }, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr: withoutProgress(stderr) };
}

export function jsonLines<T = Record<string, unknown>>(output: string): T[] {
  return output
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line) as T);
}

/** Asserts that a run exited 2, with one line that names this cause. */
export function checkRefused({ status, stderr }: { status: number | null; stderr: string }, cause: RegExp): void {
  assert.match(withoutProgress(stderr), /^tonewalk: .+\n$/);
  assert.match(stderr, cause);
  assert.equal(status, 2);
}

import { readdirSync } from "node:fs";
import { join } from "node:path";
import Mocha from "mocha";

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

/** The test files in a folder and below it. */
export function testFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.test\.[jt]s$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** The time-out only ends a test that hangs. Speed is for the benchmarks to show. */
export function runMocha(files: readonly string[], options: Mocha.MochaOptions = {}): Promise<Counts> {
  const mocha = new Mocha({ timeout: 120_000, slow: 10_000, forbidOnly: true, ...options });
  files.forEach((file) => mocha.addFile(file));
  return new Promise((resolve) => {
    const runner = mocha.run((failed) =>
      resolve({ passed: runner.stats?.passes ?? 0, failed, skipped: runner.stats?.pending ?? 0 }),
    );
  });
}

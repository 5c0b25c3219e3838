import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, jsonLines, tonewalk } from "./command";

export const SURVEY = "Team,Comments\nSales,The staff were lovely.\nSupport,The showers were filthy.\nSales,N/A\n";
export const LARGE = `Id,Comments\n${"1,The showers were filthy.\n".repeat(50_000)}`;

/** Gives a function that runs this command in a folder of some files. A lone text is survey.csv. */
export function surveying(command: readonly string[]) {
  return (files: string | Record<string, string | Uint8Array>, ...args: string[]) => {
    const cwd = folderWith(typeof files === "string" ? { "survey.csv": files } : files);
    const read = (name: string) => readFileSync(join(cwd, name), "utf8");
    const again = (...more: string[]) => tonewalk([...command, ...more], { cwd });
    return { ...again(...args), cwd, read, again };
  };
}

/** The labels that `--json` printed. */
export function labelsIn({ stdout }: { stdout: string }): string {
  return jsonLines(stdout)
    .map(({ label }) => label)
    .join(" ");
}

/** The same, of a run that must have had nothing to warn of. */
export function quietLabelsIn(run: { stdout: string; stderr: string }): string {
  assert.equal(run.stderr, "");
  return labelsIn(run);
}

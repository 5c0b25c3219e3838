import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DATA = "resources/data";
const LICENCE_FILE = /^(?:licen[cs]e|copying)/i;

function licencesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => `\`\`\`\`text\n${readFileSync(join(folder, name), "utf8").trim()}\n\`\`\`\``);
}

function dataNotices(): string[] {
  return readdirSync(DATA, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("NOTICE.md"))
    .sort()
    .flatMap((path) => [
      readFileSync(join(DATA, path), "utf8").trim().replace(/^#/gm, "##"),
      ...licencesIn(join(DATA, path, "..")),
    ]);
}

function libraryNotices(bundledFiles: readonly string[]): string[] {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort().flatMap((folder) => {
    const manifest = readFileSync(join(folder, "package.json"), "utf8");
    const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
    return [`### ${name} ${version} (${license})`, ...licencesIn(folder)];
  });
}

/** Gathers the notice and licence of each data source and bundled library into one file, which ships. */
export function writeNotices(file: string, bundledFiles: readonly string[]): void {
  const parts = ["# Notices", "## Data", ...dataNotices(), "## Libraries", ...libraryNotices(bundledFiles)];
  writeFileSync(file, `${parts.join("\n\n")}\n`);
}

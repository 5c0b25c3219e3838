import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LICENCE_FILE = /^(?:licen[cs]e|copying|third-?party-?notices|notice(?:\.txt)?$)/i;
/** Their packages have no licence file. It stands with the notice in resources/notices/onnxruntime. */
const NOTICED_APART = /^onnxruntime-/;

const INTRODUCTION =
  "Tonewalk's own code is under the licence that follows. The models and libraries that ship with it are made from, or " +
  "are, the work of others, and each keeps the terms given below. The word models of languages other than English are " +
  "under CC BY-SA 4.0.";

function licencesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => `\`\`\`\`text\n${readFileSync(join(folder, name), "utf8").trim()}\n\`\`\`\``);
}

/** Each NOTICE.md in or below a folder, with the licences beside it. */
function noticesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("NOTICE.md"))
    .sort()
    .flatMap((path) => [
      readFileSync(join(folder, path), "utf8").trim().replace(/^#+/gm, "###"),
      ...licencesIn(join(folder, path, "..")),
    ]);
}

function libraryNotices(bundledFiles: readonly string[]): string[] {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const manifest = readFileSync(join(folder, "package.json"), "utf8");
    const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
    const licences = NOTICED_APART.test(name) ? ["See ONNX Runtime, below."] : licencesIn(folder);
    if (licences.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
    return [`### ${name} ${version} (${license})`, ...licences].join("\n\n");
  });
  return [...new Set(notices)].sort();
}

/** Gathers the notice and licence of all that ships into one file, which the manifest names as its licence. */
export function writeNotices(file: string, bundledFiles: readonly string[]): void {
  const parts = [
    ...["# Licences and notices", INTRODUCTION, ...licencesIn(".")],
    ...["## The sentence model", ...noticesUnder("resources/model")],
    ...["## The word models", ...noticesUnder("resources/data")],
    ...["## Libraries", ...libraryNotices(bundledFiles)],
    ...["## Work that those libraries include", ...noticesUnder("resources/notices")],
  ];
  writeFileSync(file, `${parts.join("\n\n")}\n`);
}

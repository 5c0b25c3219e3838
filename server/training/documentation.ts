// Writes documentation.tsv in the folder named: sentences of npm packages' documentation, as examples of what is civil
// however it sounds. The packages are those that ours are made with, then those that they are made with, and so on.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { proseOf } from "../formats/prose";
import { formatOfPath } from "../formats/registry";
import { openLexicon } from "../host/lexicon";
import { Analyser } from "../text/analyser";
import { DEFAULT_GAMMA } from "../walk/verdict";

interface PackageManifest {
  readonly license?: string;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly dist: { readonly tarball: string };
}

/** Packages from "m" on are left for measuring. */
const FOR_TRAINING = /^[a-l]/;
const OPEN_LICENCE = /^(?:MIT|ISC|BSD-\d-Clause|Apache-2\.0)$/;
const DOCUMENT = /^(?:readme|changelog|history)\.md$/i;
const MOST_PACKAGES = 1500;
const MOST_A_DOCUMENT = 250;
const LONGEST_SENTENCE = 220;

const work = process.argv[2];
const registry = execSync("npm config get registry", { encoding: "utf8" }).trim();
const analyser = new Analyser(openLexicon());

function manifestIn(folder: string): Partial<PackageManifest> {
  const file = join(folder, "package.json");
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as PackageManifest) : {};
}

/** The folder stays empty if the registry no longer has the package. */
async function download(name: string, folder: string): Promise<void> {
  const found = await fetch(new URL(`${name}/latest`, registry));
  const archive = found.ok ? await fetch(((await found.json()) as PackageManifest).dist.tarball) : found;
  mkdirSync(folder, { recursive: true });
  if (!archive.ok) return;
  const input = Buffer.from(await archive.arrayBuffer());
  spawnSync("tar", ["-xzf", "-", "--strip-components=1", "--exclude=*/*/*"], { cwd: folder, input });
}

function sentencesIn(file: string): string[] {
  const sentences = proseOf(readFileSync(file, "utf8").slice(0, 200 * MOST_A_DOCUMENT), formatOfPath(file))
    .flatMap(({ text }) =>
      analyser
        .analyse(text, { gamma: DEFAULT_GAMMA, language: "en" })
        .sentences.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, " ")),
    )
    .filter(({ length }) => length < LONGEST_SENTENCE);
  return [...new Set(sentences)].slice(0, MOST_A_DOCUMENT);
}

async function main(): Promise<void> {
  const installed = readdirSync("node_modules");
  const names = new Set(installed.filter((name) => FOR_TRAINING.test(name)));
  const sentences = new Set<string>();
  for (const name of names) {
    const folder = installed.includes(name) ? join("node_modules", name) : join(work, "packages", name);
    if (!existsSync(folder)) await download(name, folder);
    const { license = "", devDependencies = {} } = manifestIn(folder);
    for (const other of Object.keys(devDependencies))
      if (FOR_TRAINING.test(other) && names.size < MOST_PACKAGES) names.add(other);
    if (!OPEN_LICENCE.test(license)) continue;
    for (const file of readdirSync(folder).filter((file) => DOCUMENT.test(file)))
      for (const sentence of sentencesIn(join(folder, file))) sentences.add(sentence);
  }
  writeFileSync(join(work, "documentation.tsv"), [...sentences].map((sentence) => `civil\t${sentence}\n`).join(""));
}

void main();

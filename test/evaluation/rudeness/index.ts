import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { CLI, cleanEnvironment, jsonLines } from "../../support/command";
import { percent, printTable, readRows } from "../../support/report";
import { judgeAll } from "../../support/sentence-model";

const PACKAGES = join(__dirname, "../../../node_modules");
const LARGEST_DOCUMENT = 100_000;

async function rowOf(file: string): Promise<string[]> {
  const rows = readRows(file);
  const passages = await judgeAll(rows.map(([, text]) => ({ text })));
  const shareCalledRude = (truth: string) => {
    const chosen = passages.filter((_, row) => rows[row][0] === truth);
    return percent(chosen.filter(({ rude }) => rude).length / chosen.length);
  };
  return [basename(file, ".tsv"), shareCalledRude("rude"), shareCalledRude("civil")];
}

/** The READMEs and changelogs of the installed packages from "m" on. The others have a part in training. */
function packageDocuments(): string[] {
  return readdirSync(PACKAGES)
    .filter((name) => /^[m-z]/.test(name))
    .flatMap((name) => readdirSync(join(PACKAGES, name)).map((file) => join(PACKAGES, name, file)))
    .filter((file) => /^(?:readme|changelog|history)\.md$/i.test(basename(file)))
    .filter((file) => statSync(file).size <= LARGEST_DOCUMENT);
}

export async function run(dataFolder: string): Promise<void> {
  const folder = join(dataFolder, "rudeness");
  const rows = await Promise.all(readdirSync(folder).map((file) => rowOf(join(folder, file))));
  printTable("Rudeness", [["", "Found", "False alarms"], ...rows]);

  const options = { env: cleanEnvironment(), encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const output = execFileSync(process.execPath, [CLI, "text", "--json", ...packageDocuments()], options);
  const documents = jsonLines<{ rude: boolean }>(output);
  const failed = documents.filter(({ rude }) => rude).length;
  printTable("READMEs and changelogs of npm packages under --fail-on rude", [
    ["Documents", "Fail", "Share"],
    [documents.length, failed, percent(failed / documents.length)],
  ]);
}

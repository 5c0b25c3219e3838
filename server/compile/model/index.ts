import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import { withLock, writeAtomically } from "../../host/write";

const ROOT = join(__dirname, "../../..");
const STAMP_FILE = "stamp.json";
/** Longer than a build takes on a busy machine. Only a build that was killed outright leaves its lock this long. */
const STALE_LOCK_MS = 180_000;

/** What the model was built from, and the size of each file that came of it. */
interface Stamp {
  readonly inputs: string;
  readonly outputs: Record<string, number>;
}

/** Builds the model files into `folder`, unless those that are there came from the same code and data. */
export async function buildModel(folder: string): Promise<void> {
  const inputs = await hashInputs();
  const stampPath = join(folder, STAMP_FILE);
  const stampNow = () => `${JSON.stringify({ inputs, outputs: sizesIn(folder) } satisfies Stamp)}\n`;
  const isCurrent = () => existsSync(stampPath) && readFileSync(stampPath, "utf8") === stampNow();
  if (isCurrent()) return;
  await withLock(folder, STALE_LOCK_MS, async () => {
    if (isCurrent()) return;
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and seldom needed.
    const { writeModel } = require("./write") as typeof import("./write");
    await writeModel(folder);
    await writeAtomically(stampPath, stampNow());
  });
}

function sizesIn(folder: string): Stamp["outputs"] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".bin"));
  return Object.fromEntries(names.sort().map((name) => [name, statSync(join(folder, name)).size]));
}

/** Hashes the source data, and only the code that can run in `writeModel`, libraries included. */
async function hashInputs(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, "write.ts")],
    bundle: true,
    minify: true,
    platform: "node",
    write: false,
    logLevel: "error",
  });
  const hash = createHash("sha256").update(outputFiles[0].contents);
  const data = join(ROOT, "resources/data");
  const paths = readdirSync(data, { recursive: true, encoding: "utf8" }).map((name) => join(data, name));
  for (const path of paths.sort()) {
    if (!statSync(path).isFile() || /^(?:NOTICE|LICENSE)/.test(basename(path))) continue;
    hash.update(`${relative(data, path)}\0`).update(readFileSync(path));
  }
  return hash.digest("hex");
}

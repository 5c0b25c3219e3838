import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../../package.json";
import { copyRuntime } from "../runtime";
import { SCRIPTLESS } from "../scriptless";
import { extensionPage, withoutLocalLinks } from "./page";

interface Vsce {
  createVSIX(options: Record<string, unknown>): Promise<void>;
}

const ROOT = join(__dirname, "../../..");

/** Lays out in `folder` what the package holds: the manifest's `files`, with the target's runtime in place of ours. */
export async function stage(folder: string, target?: string): Promise<void> {
  const filter = (path: string) => path !== join(ROOT, "dist", "bin");
  for (const name of manifest.files) cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter });
  await copyRuntime(join(folder, "dist"), target);

  const read = (name: string) => readFileSync(join(ROOT, name), "utf8");
  const forBuilding = { scripts: undefined, allowScripts: undefined, devDependencies: undefined };
  const written = {
    "package.json": JSON.stringify({ ...manifest, ...forBuilding, files: [...manifest.files, "MANUAL.md"] }, null, 2),
    "MANUAL.md": read("README.md"),
    "README.md": extensionPage(read("README.md")),
    "CHANGELOG.md": withoutLocalLinks(read("CHANGELOG.md")),
  };
  for (const [name, text] of Object.entries(written)) writeFileSync(join(folder, name), text);
}

/** Packs what has been built. With no target it has this platform's runtime, and installs anywhere, through WebAssembly. */
export async function pack(packagePath: string, target?: string): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "tonewalk-vsix-"));
  try {
    await stage(cwd, target);
    const vsce = createRequire(__filename)(join(SCRIPTLESS, "@vscode/vsce")) as Vsce;
    const options = { dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false };
    await vsce.createVSIX({ cwd, packagePath, target, ...options });
  } finally {
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  }
}

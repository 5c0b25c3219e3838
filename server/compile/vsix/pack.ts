import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../../package.json";
import { BYTECODE } from "../../host/program";
import { copyRuntime } from "../runtime";
import { SCRIPTLESS } from "../scriptless";
import { extensionPage, withoutLocalLinks } from "./page";

interface Vsce {
  readonly PackageManager: { readonly None: unknown };
  listFiles(options: Record<string, unknown>): Promise<string[]>;
  createVSIX(options: Record<string, unknown>): Promise<void>;
}

const ROOT = join(__dirname, "../../..");
const vsce = createRequire(__filename)(join(SCRIPTLESS, "@vscode/vsce")) as Vsce;

/** Lays out in `folder` what the package holds: the files that .vscodeignore lists, with the target's runtime in place of ours. */
export async function stage(folder: string, target?: string): Promise<void> {
  const listed = await vsce.listFiles({ cwd: ROOT, packageManager: vsce.PackageManager.None });
  // VS Code has a Node of its own, which could not use our bytecode.
  const copied = listed.filter((path) => !["bin", BYTECODE].some((name) => path.startsWith(`dist/${name}/`)));
  for (const name of [".vscodeignore", ...copied]) cpSync(join(ROOT, name), join(folder, name));
  await copyRuntime(join(folder, "dist"), target);

  const read = (name: string) => readFileSync(join(ROOT, name), "utf8");
  const forBuilding = { scripts: undefined, allowScripts: undefined, devDependencies: undefined };
  const written = {
    "package.json": JSON.stringify({ ...manifest, ...forBuilding }, null, 2),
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
    const options = { dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false };
    await vsce.createVSIX({ cwd, packagePath, target, ...options });
  } finally {
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  }
}

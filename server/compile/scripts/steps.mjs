// The steps that `npm start`, `npm test` and `npm run package` share. They run before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const manifest = readManifest(root);

/** Runs a Node script in the project's root, and ends this process too if it fails. */
export function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

function npm(...args) {
  if (!process.env.npm_execpath) throw new Error("Run this through npm, as in: npm test");
  node(process.env.npm_execpath, ...args);
}

function isInstalled([name, version]) {
  const folder = join(root, "node_modules", name);
  return existsSync(join(folder, "package.json")) && readManifest(folder).version === version;
}

export function build() {
  if (!Object.entries(manifest.devDependencies).every(isInstalled)) {
    // Scripts are left out because ours, "prepare", would only build twice.
    npm("install", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
  }
  npm("run", "--silent", "build");
}

/** Packs what has been built, and returns the path of the .vsix. */
export async function pack(packagePath = join(root, `${manifest.name}-${manifest.version}.vsix`)) {
  const { createVSIX } = await import("@vscode/vsce");
  await createVSIX({
    cwd: root,
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return packagePath;
}

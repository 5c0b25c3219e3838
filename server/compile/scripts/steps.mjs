// The steps that the npm scripts share. They run before anything is installed.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../../..");

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
export const manifest = readManifest(root);

/** npm hands its options down to scripts. These would send an install of ours elsewhere, or make it do nothing. */
const OUTER_OPTIONS = /^npm_config_(?:global|location|prefix|dry_run|allow_scripts|package_lock(?:_only)?)$/i;

function run(args, options) {
  const { status } = spawnSync(process.execPath, args, options);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a Node script in the project's root, and ends this process too if it fails. */
export function node(...args) {
  run(args, { cwd: root, stdio: "inherit" });
}

export function typescript(...args) {
  node("--require", "tsx/cjs", ...args);
}

/** Runs no install script. npm reports on standard error, since `npm pack` promises its output to the tarball's name. */
function install(cwd, ...args) {
  if (!process.env.npm_execpath) throw new Error("Run this through npm, as in: npm test");
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_OPTIONS.test(name)));
  console.error(`Installing ${cwd === root ? "the dependencies" : "the model's runtime and the packager"}…`);
  const options = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  run([process.env.npm_execpath, ...args, ...options], { cwd, env, stdio: ["ignore", process.stderr, "inherit"] });
}

function isInstalled([name, version]) {
  const folder = join(root, "node_modules", name);
  return existsSync(join(folder, "package.json")) && readManifest(folder).version === version;
}

function installDependencies() {
  if (!Object.entries(manifest.devDependencies).every(isInstalled)) install(root, "install", "--include=dev");
}

/**
 * npm 10 cannot skip the install script of one dependency and still run our `prepare`. So the packages whose scripts
 * must never run have a manifest of their own, and ../scriptless/index.ts finds them where this puts them.
 */
function installScriptless() {
  const [from, to] = [join(root, "server/compile/scriptless"), join(root, "node_modules/.scriptless")];
  const lock = readFileSync(join(from, "package-lock.json"), "utf8");
  const installed = join(to, "node_modules/.installed-lock");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lock) return;
  mkdirSync(to, { recursive: true });
  for (const name of ["package.json", "package-lock.json"]) copyFileSync(join(from, name), join(to, name));
  // Without --force, onnxruntime-node refuses the systems that are left to WebAssembly, such as FreeBSD.
  install(to, "ci", "--omit=optional", "--force");
  writeFileSync(installed, lock);
}

export function compile() {
  installScriptless();
  typescript("server/compile/main.ts");
}

export function build() {
  installDependencies();
  compile();
}

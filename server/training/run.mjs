// `npm run train -- --data FOLDER [--out FOLDER]`: sets up Python, trains the encoder, and fits its head.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, node, root } from "../compile/scripts/steps.mjs";

const work = join(root, ".cache", "training");
const { values } = parseArgs({
  options: {
    data: { type: "string", default: join(process.env.TONEWALK_DATA ?? "../shared/data", "training") },
    out: { type: "string", default: join(root, "resources", "model") },
    base: { type: "string" },
    languages: { type: "string" },
    python: { type: "string" },
  },
});

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd: join(root, "server"), stdio: "inherit" });
  if (error) console.error(`${command} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function ownPython() {
  const environment = join(work, "python");
  const python = join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  if (!existsSync(python)) run(process.platform === "win32" ? "python" : "python3", "-m", "venv", environment);
  run(python, "-m", "pip", "install", "--quiet", "--requirement", "training/requirements.txt");
  return python;
}

const { python, ...given } = values;
const options = { ...given, data: resolve(given.data), out: resolve(given.out), work };
if (!existsSync(join(options.data, "tone"))) {
  console.error(`There is no training data in ${options.data}. Name its folder with --data: see docs/model.md.`);
  process.exit(2);
}
build();
mkdirSync(work, { recursive: true });
node("--require", "tsx/cjs", "server/training/documentation.ts", work);
run(python ?? ownPython(), "-m", "training", ...Object.entries(options).map(([name, value]) => `--${name}=${value}`));
node("--require", "tsx/cjs", "server/training/fit-head.ts", options.out, join(work, "held-out.json"));

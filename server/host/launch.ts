#!/usr/bin/env node
// This is dist/cli.js and dist/server.js. Compiling is a quarter of a start, so they run the bundle and its libraries from
// the bytecode that the build saved. Node's own cache, from version 22, holds only a file's top level.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { Script } from "node:vm";
import type * as Programs from "../main";
import { BUNDLE, BYTECODE, programPath } from "./program";

type ModuleCode = (exports: object, require: (name: string) => unknown, module: object, ...paths: string[]) => void;

const isRehearsal = process.env.TONEWALK_REHEARSAL !== undefined;
/** Bytecode suits only the Node that made it. Any other finds none, and loads the files as usual. */
const folder = programPath(BYTECODE, `${process.version}-${process.platform}-${process.arch}`);
const requireAsUsual = createRequire(__filename);
const loaded = new Map<string, unknown>();

function load(name: string): unknown {
  if (!loaded.has(name)) loaded.set(name, name.startsWith("./") ? loadOurs(name) : requireAsUsual(name));
  return loaded.get(name);
}

function loadOurs(name: string): unknown {
  const [filename, saved] = [programPath(name), join(folder, `${basename(name, ".js")}.bin`)];
  const cachedData = existsSync(saved) ? readFileSync(saved) : undefined;
  if (!cachedData && !isRehearsal) return requireAsUsual(name);
  const source = `(function(exports,require,module,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (isRehearsal) process.on("exit", () => writeFileSync(saved, script.createCachedData()));
  const module = { exports: {} };
  (script.runInThisContext() as ModuleCode)(module.exports, load, module, filename, join(filename, ".."));
  return module.exports;
}

if (isRehearsal) {
  mkdirSync(folder, { recursive: true });
  // V8 would stamp the bytecode with the changed flags, and then refuse it at every start.
  Object.assign(requireAsUsual("node:v8") as object, { setFlagsFromString() {} });
}
void (load(`./${BUNDLE}`) as typeof Programs)[basename(__filename, ".js") as keyof typeof Programs]();

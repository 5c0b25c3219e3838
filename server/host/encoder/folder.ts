import { createHash } from "node:crypto";
import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../common/input-error";
import { FEATURES, type Head } from "../../sentence/head";
import { RUDE_KINDS } from "../../sentence/rude-kinds";

/** A model's model.json. */
export interface Manifest {
  readonly format: number;
  /** Of model.onnx. */
  readonly sha256: string;
  readonly languages: readonly string[];
}

const FORMAT = 1;

export function damaged(folder: string, cause: string): InputError {
  return new InputError(`The sentence model in ${folder} cannot be used: ${cause}.`);
}

function unusable(folder: string, name: string, error?: unknown): InputError {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (!code) return damaged(folder, `${name} is damaged`);
  return damaged(folder, code === "ENOENT" ? `${name} is missing` : `${name} cannot be read (${code})`);
}

export function readModelFile<T>(folder: string, name: string, parse: (text: string) => T | undefined): T {
  try {
    const value = parse(readFileSync(join(folder, name), "utf8"));
    if (value !== undefined) return value;
  } catch (error) {
    throw unusable(folder, name, error);
  }
  throw unusable(folder, name);
}

/** The path of model.onnx, once it is known to be whole. It is streamed, since the runtime keeps a copy of its own. */
export async function checkedWeights(folder: string): Promise<string> {
  const name = "model.onnx";
  const hash = createHash("sha256");
  await pipeline(createReadStream(join(folder, name)), hash).catch((error: unknown) => {
    throw unusable(folder, name, error);
  });
  if (hash.digest("hex") !== readManifest(folder).sha256) throw unusable(folder, name);
  return join(folder, name);
}

export function readManifest(folder: string): Manifest {
  const manifest = readModelFile(folder, "model.json", (text) => {
    const read = JSON.parse(text) as Manifest;
    return typeof read.sha256 === "string" && Array.isArray(read.languages) ? read : undefined;
  });
  if (manifest.format !== FORMAT)
    throw damaged(folder, `it has format ${manifest.format}, and Tonewalk reads ${FORMAT}`);
  return manifest;
}

export function readHead(folder: string): Head {
  return readModelFile(folder, "head.json", (text) => {
    const head = JSON.parse(text) as Head;
    const weights = FEATURES.flatMap((name) => [head.negative[name], head.positive[name]]);
    const odds = RUDE_KINDS.map((kind) => head.rudeOdds[kind]);
    return [...weights, ...odds, head.leastToned].every(Number.isFinite) ? head : undefined;
  });
}

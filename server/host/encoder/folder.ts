import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../common/input-error";
import { FEATURES, type Head } from "../../sentence/head";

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

export function readModelFile<T>(folder: string, name: string, parse: (bytes: Buffer) => T | undefined): T {
  try {
    const value = parse(readFileSync(join(folder, name)));
    if (value !== undefined) return value;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code) throw damaged(folder, code === "ENOENT" ? `${name} is missing` : `${name} cannot be read (${code})`);
  }
  throw damaged(folder, `${name} is damaged`);
}

export function readManifest(folder: string): Manifest {
  const manifest = readModelFile(folder, "model.json", (bytes) => {
    const read = JSON.parse(bytes.toString()) as Manifest;
    return typeof read.sha256 === "string" && Array.isArray(read.languages) ? read : undefined;
  });
  if (manifest.format !== FORMAT)
    throw damaged(folder, `it has format ${manifest.format}, and Tonewalk reads ${FORMAT}`);
  return manifest;
}

export function readHead(folder: string): Head {
  return readModelFile(folder, "head.json", (bytes) => {
    const head = JSON.parse(bytes.toString()) as Head;
    const weights = FEATURES.flatMap((name) => [head.negative[name], head.positive[name]]);
    return [...weights, head.leastToned, head.rudeOdds].every(Number.isFinite) ? head : undefined;
  });
}

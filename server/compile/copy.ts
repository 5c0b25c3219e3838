import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../host/write";

/** A file that is the same is left alone. Another is replaced, never written over: a running server may have it mapped. */
export async function copyFiles(from: string, to: string, names: readonly string[]): Promise<void> {
  mkdirSync(to, { recursive: true });
  for (const name of names) {
    const [bytes, target] = [readFileSync(join(from, name)), join(to, name)];
    if (!existsSync(target) || !readFileSync(target).equals(bytes)) await writeAtomically(target, bytes);
  }
}

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { programPath } from "../../server/host/program";
import { folderWith } from "./command";

/** A copy of the sentence model that ships, with some of its files changed. */
export function modelWith(changes: Record<string, (bytes: Buffer) => string | Uint8Array> = {}): string {
  const folder = folderWith();
  cpSync(programPath("sentence-model"), folder, { recursive: true });
  for (const [name, change] of Object.entries(changes))
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name))));
  return folder;
}

export const cutOff = (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1);

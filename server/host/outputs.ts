import { createHash } from "node:crypto";
import { existsSync, fstatSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { InputError } from "../common/input-error";
import { cacheFolder } from "./cache";
import { streamBytes } from "./read";
import { type FileContent, statOfTarget, writeAtomically } from "./write";

export interface OutputOptions {
  /** The survey, or the survey and other inputs, which are never replaced. Undefined is standard input. */
  readonly source?: string | readonly (string | undefined)[];
  /** Replaces a file that Tonewalk did not write, or that has been edited since. */
  readonly force?: boolean;
}

/** Refuses a path at which an export or a report would destroy something. Call it before long work, too. */
export async function checkOutput(path: string, { source, force }: OutputOptions): Promise<void> {
  const old = statOfTarget(path);
  if (old?.isDirectory()) throw new InputError("is a folder; name a file", { file: path });
  if (!old?.isFile()) return;
  if ([source].flat().some((input) => isSameFile(path, input))) {
    throw new InputError("is the survey itself, or another input, which is never overwritten; choose another name", {
      file: path,
    });
  }
  if (force || old.size === 0 || existsSync(await receiptFor(path))) return;
  const reason = "is there already, and is not as Tonewalk wrote it; choose another name, or replace it with --force";
  throw new InputError(reason, { file: path });
}

/** Writes an export or a report, and notes that it may be replaced for as long as nobody changes it. */
export async function saveOutput(path: string, content: FileContent, options: OutputOptions): Promise<void> {
  await checkOutput(path, options);
  await writeAtomically(path, content);
  if (!statOfTarget(path)?.isFile()) return;
  try {
    await mkdir(receiptsFolder(), { recursive: true });
    await writeFile(await receiptFor(path), "");
  } catch {
    // Without a receipt, the next run asks for --force.
  }
}

/** Under any names or links. With no `second`, it is compared with standard input. */
export function isSameFile(first: string, second: string | undefined): boolean {
  try {
    const options = { bigint: true } as const;
    const [a, b] = [statSync(first, options), second === undefined ? fstatSync(0, options) : statSync(second, options)];
    // Some network drives number every file 0.
    if (a.ino !== 0n) return a.ino === b.ino && a.dev === b.dev;
  } catch {
    // One of them is not there yet.
  }
  return second !== undefined && relative(first, second) === "";
}

/** A CSV file has no place for a signature, so an empty file in the user's cache is named after the output's hash. */
async function receiptFor(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of streamBytes(path)) hash.update(chunk);
  return join(receiptsFolder(), hash.digest("hex"));
}

function receiptsFolder(): string {
  return join(cacheFolder(), "outputs");
}

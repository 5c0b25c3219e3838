import { constants, existsSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { access, chmod, mkdir, realpath, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../common/input-error";
import { readTextFile } from "./read";

/** A lock that has not been refreshed for this long was left by a crash, and is taken over. */
const STALE_LOCK_MS = 5000;
/** On Windows, a virus scanner or an indexer holds a file for a moment after each change. */
const HELD_MS = 3000;
const HELD_CODES: readonly unknown[] = ["EPERM", "EBUSY"];

export type FileContent = string | Uint8Array | Iterable<string> | AsyncIterable<string>;

let drafts = 0;

/** Replaces a file all at once, so that a crash or a full disk leaves the old one whole. Makes its folder if need be. */
export async function writeAtomically(path: string, data: FileContent): Promise<void> {
  await writing(path, async () => {
    // The file that a link points to is replaced, not the link, and it keeps its permissions.
    const old = statOfTarget(path);
    if (old && !old.isFile()) return writeFile(path, data);
    const target = old ? await realpath(path) : path;
    if (old) await access(target, constants.W_OK);
    const draft = `${target}.${process.pid}-${++drafts}.tmp`;
    const [{ onExit }, { default: stubborn }] = await Promise.all([import("signal-exit"), import("stubborn-fs")]);
    // The draft holds people's answers, so it must not outlive an interrupt.
    const forget = onExit(() => rmSync(draft, { force: true }));
    try {
      // Made at once, so that no interrupt falls between asking for it and its being there.
      writeFileSync(draft, "", { mode: old && old.mode | constants.S_IWUSR });
      await writeFile(draft, data, { flag: "r+", flush: true });
      // The umask has taken away the bits that let a team share the file. Some disks have no such bits to set.
      if (old) await chmod(draft, old.mode).catch(() => undefined);
      await stubborn.retry.rename({ timeout: HELD_MS })(draft, target);
    } finally {
      // Only with `recursive` does Node try again.
      await rm(draft, { force: true, recursive: true, maxRetries: 5 });
      forget();
    }
  });
}

/** Rewrites a text file, a missing one being empty, while other windows and processes wait their turn. */
export async function updateFile(path: string, change: (text: string) => string): Promise<void> {
  // What is written back must not rest on a guess at its encoding.
  const read = () => (existsSync(path) ? readTextFile(path, { encoding: "utf-8", isOptionless: true }) : "");
  await withLock(path, STALE_LOCK_MS, () => writeAtomically(path, change(read())));
}

/** Does `work` while holding the lock on `path`. `staleMs` must exceed the longest time that it blocks its thread. */
export async function withLock<T>(path: string, staleMs: number, work: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  const waitMs = 50;
  const options = {
    realpath: false,
    stale: staleMs,
    // The default throws from a timer, which would end the server. Writes are atomic with or without the lock.
    onCompromised: () => undefined,
  };
  const release = await writing(path, async () => {
    // The library's own retries also wait out faults that will not pass, such as a read-only folder.
    for (let waited = 0; ; waited += waitMs) {
      try {
        return await lockfile.lock(path, options);
      } catch (error) {
        // Windows refuses to make a lock while the last one is still being deleted.
        const { code } = error as NodeJS.ErrnoException;
        if (code !== "ELOCKED" && !(HELD_CODES.includes(code) && waited < HELD_MS)) throw error;
        if (waited > 3 * staleMs) throw new InputError("another program is writing it; try again", { file: path });
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}

/** What is now at a path that is to be written, if anything. */
export function statOfTarget(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw refusalOf(path, error);
  }
}

/** Makes the folder, and turns the system's refusal into a message for the user. */
async function writing<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    await mkdir(dirname(path), { recursive: true });
    return await work();
  } catch (error) {
    throw refusalOf(path, error);
  }
}

function refusalOf(path: string, error: unknown): unknown {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const isUnderFile = code === "ENOTDIR" || code === "EEXIST";
  const cause = isUnderFile ? "part of its path is a file, not a folder" : getSystemErrorMap().get(errno)?.[1];
  const cure = HELD_CODES.includes(code) ? "; if another program has it open, close it there" : "";
  return cause === undefined ? error : new InputError(`cannot be written (${cause})${cure}`, { file: path });
}

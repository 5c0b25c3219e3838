import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import { InputError } from "../common/input-error";
import type { SurveyCache } from "../survey/storage";
import { BUNDLE, programPath } from "./program";

const MOST_BYTES = 500_000_000;
const MOST_FILES = 500;
const CHECKSUM_BYTES = 32;
const BYTES_A_WRITE = 1_000_000;
/** The folder may be one that the user named, so only files like these are ever removed. */
const OURS = /^[0-9a-f]{32}\.cache$/;

export function cacheFolder(): string {
  return process.env.TONEWALK_CACHE || envPaths("tonewalk", { suffix: "" }).cache;
}

function pathOf(key: string): string {
  return join(cacheFolder(), `${createHash("sha256").update(key).digest("hex").slice(0, 32)}.cache`);
}

/** Each record follows its length, and a checksum of them all ends the file, so one that was cut short is not used. */
function* bytesOf(records: Iterable<Uint8Array>): Iterable<Buffer> {
  const checksum = createHash("sha256");
  const parts: Uint8Array[] = [];
  let size = 0;
  for (const record of records) {
    const length = Buffer.allocUnsafe(4);
    length.writeUInt32LE(record.length);
    checksum.update(length).update(record);
    parts.push(length, record);
    size += record.length;
    if (size < BYTES_A_WRITE) continue;
    yield Buffer.concat(parts.splice(0));
    size = 0;
  }
  yield Buffer.concat([...parts, checksum.digest()]);
}

function recordsIn(bytes: Buffer): Uint8Array[] | undefined {
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (!createHash("sha256").update(body).digest().equals(bytes.subarray(-CHECKSUM_BYTES))) return undefined;
  const records: Uint8Array[] = [];
  for (let at = 0; at < body.length; at += 4 + body.readUInt32LE(at))
    records.push(new Uint8Array(body.buffer, body.byteOffset + at + 4, body.readUInt32LE(at)));
  return records;
}

async function cachedFiles(): Promise<{ path: string; size: number; usedAt: number }[]> {
  const names = await readdir(cacheFolder()).catch(() => []);
  const files = [];
  for (const path of names.filter((name) => OURS.test(name)).map((name) => join(cacheFolder(), name))) {
    const stats = await stat(path).catch(() => undefined);
    if (stats) files.push({ path, size: stats.size, usedAt: stats.mtimeMs });
  }
  return files;
}

/** Removes the files that were used longest ago, until the rest are within bounds. */
export async function trimCache(mostBytes = MOST_BYTES): Promise<void> {
  let bytes = 0;
  for (const [place, { path, size }] of (await cachedFiles()).sort((a, b) => b.usedAt - a.usedAt).entries()) {
    if (bytes + size > mostBytes || place >= MOST_FILES) await rm(path, { force: true });
    else bytes += size;
  }
}

/** Returns how many bytes that frees. */
export async function clearSurveyCache(): Promise<number> {
  const files = await cachedFiles();
  for (const { path } of files) {
    await rm(path, { force: true }).catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(`cannot be removed (${code})`, { file: path });
    });
  }
  return files.reduce((sum, { size }) => sum + size, 0);
}

export const DISK_CACHE: SurveyCache = {
  async build() {
    const { size, mtimeMs } = await stat(programPath(BUNDLE));
    return `${size} ${mtimeMs}`;
  },

  async read(key) {
    const [path, now] = [pathOf(key), new Date()];
    await utimes(path, now, now).catch(() => undefined);
    return readFile(path).then(recordsIn, () => undefined);
  },

  async write(key, records) {
    const path = pathOf(key);
    try {
      await mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
      await writeFile(path, bytesOf(records), { mode: 0o600 });
      await trimCache();
    } catch {
      // The disk is full or read-only. That costs only time, on the next opening.
      await rm(path, { force: true }).catch(() => undefined);
    }
  },
};

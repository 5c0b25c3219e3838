import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../common/input-error";
import { decodeChunks, decodeText, type Decoding } from "./encoding";

/** The most that is read in one piece: V8's strings end at 512 MB. */
export const MAX_FILE_BYTES = 500 * 2 ** 20;
export const STANDARD_INPUT = "standard input";
const CHUNK_BYTES = 2 ** 18;
const LONGEST_LINE = 100_000_000;

export function readTextFile(file: string, decoding: Decoding = { isOptionless: true }): string {
  return decodeText(readBytes(file), file, decoding);
}

/** The text of a file, or of standard input, in pieces that end anywhere but inside a character. */
export function streamText(file: string | undefined, decoding?: Decoding): AsyncIterable<string> {
  return decodeChunks(streamBytes(file), file ?? STANDARD_INPUT, decoding);
}

/** The lines of a file, or of standard input, a batch at a time as they arrive. */
export async function* streamLines(file: string | undefined, decoding?: Decoding): AsyncIterable<string[]> {
  for await (const lines of streamJoinedLines(file, decoding)) yield lines.split("\n");
}

/** The same, with each batch as one text, in which "\n" stands between the lines. */
export async function* streamJoinedLines(file: string | undefined, decoding?: Decoding): AsyncIterable<string> {
  let rest = "";
  let endedInReturn = false;
  for await (const chunk of streamText(file, decoding)) {
    if (chunk === "") continue;
    const written = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endedInReturn = chunk.endsWith("\r");
    const text = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
    const end = text.lastIndexOf("\n");
    if (end >= 0) yield rest + text.slice(0, end);
    rest = end >= 0 ? text.slice(end + 1) : rest + text;
    if (rest.length > LONGEST_LINE)
      throw new InputError("has a line of over 100 MB; split it", { file: file ?? STANDARD_INPUT });
  }
  if (rest !== "") yield rest;
}

export function readBytes(file: string): Buffer {
  try {
    if (statSync(file).size <= MAX_FILE_BYTES) return readFileSync(file);
  } catch (error) {
    throw explained(error, file);
  }
  throw new InputError(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB; split it into smaller files`, { file });
}

export async function* streamBytes(file: string | undefined): AsyncIterable<Buffer> {
  try {
    yield* file === undefined ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw explained(error, file ?? STANDARD_INPUT);
  }
}

function explained(error: unknown, file: string): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  if (code === "EISDIR") return new InputError("is a folder, not a file", { file });
  if (code === "EBUSY") return new InputError("is locked by another program; close it there", { file });
  return new InputError(`cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`, { file });
}

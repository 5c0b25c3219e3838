import { isAscii, isUtf8 } from "node:buffer";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "./input-error";

/** The most that is read in one piece: V8's strings end at 512 MB. */
export const MAX_FILE_BYTES = 500 * 2 ** 20;
const CHUNK_BYTES = 2 ** 18;
const STANDARD_INPUT = "standard input";

/** Statistical detectors misread a file with one accent, and take longer than the analysis. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** The text of a whole file, without its byte order mark. `file` names it in an error. */
export function decodeText(bytes: Uint8Array, file?: string): string {
  return refuseBinary(new TextDecoder(encodingOf(bytes)).decode(bytes), file);
}

export function readBytes(file: string): Buffer {
  try {
    if (statSync(file).size <= MAX_FILE_BYTES) return readFileSync(file);
  } catch (error) {
    throw explained(error, file);
  }
  throw new InputError(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB; split it into smaller files`, { file });
}

export function readTextFile(file: string): string {
  return decodeText(readBytes(file), file);
}

/** The text of a file, or of standard input, in pieces that end anywhere but inside a character. */
export async function* streamText(file: string | undefined): AsyncIterable<string> {
  const name = file ?? STANDARD_INPUT;
  const source = file === undefined ? process.stdin : createReadStream(file, { highWaterMark: CHUNK_BYTES });
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of source as AsyncIterable<Buffer>) {
      if (decoder) {
        yield refuseBinary(decoder.decode(chunk, { stream: true }), name);
        continue;
      }
      // ASCII reads the same in any encoding, so the choice waits for the first whole character beyond it.
      const bytes = held.length === 0 ? chunk : Buffer.concat([held, chunk]);
      const whole = bytes.subarray(0, endOfWholeCharacters(bytes));
      if (isAscii(whole)) {
        held = bytes.subarray(whole.length);
        yield refuseBinary(whole.toString("latin1"), name);
      } else {
        decoder = new TextDecoder(encodingOf(whole));
        yield refuseBinary(decoder.decode(bytes, { stream: true }), name);
      }
    }
  } catch (error) {
    throw explained(error, name);
  }
  yield decoder ? decoder.decode() : decodeText(held, name);
}

/** Where a last UTF-8 sequence, which the next chunk may continue, would begin. */
function endOfWholeCharacters(bytes: Buffer): number {
  const tail = bytes.subarray(-3);
  const lead = tail.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  const end = lead >= 0 && tail[lead] >= 0x80 ? bytes.length - tail.length + lead : bytes.length;
  // Half of a byte order mark says nothing yet.
  return end === 1 && bytes[0] >= 0x80 ? 0 : end;
}

/** A stray control character is let through, since exports leave them. */
function refuseBinary(text: string, file: string | undefined): string {
  const start = text.slice(0, 4096);
  // eslint-disable-next-line no-control-regex
  const controls = start.match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0;
  if (controls <= 1 + start.length / 32) return text;
  const reason = "is not a text file; save it as UTF-8 text";
  throw file === undefined ? new InputError(`The input ${reason}`) : new InputError(reason, { file });
}

function explained(error: unknown, file: string): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  if (code === "EISDIR") return new InputError("is a folder, not a file", { file });
  return new InputError(`cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`, { file });
}

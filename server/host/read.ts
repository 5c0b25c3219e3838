import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../common/input-error";

/** The most that is read in one piece: V8's strings end at 512 MB. */
export const MAX_FILE_BYTES = 500 * 2 ** 20;
export const STANDARD_INPUT = "standard input";
const CHUNK_BYTES = 2 ** 18;
const LONGEST_LINE = 100_000_000;
const LINE_END = /\r\n?|\n/;

export interface Decoding {
  /** For a file without a byte order mark. UTF-8 by default. */
  readonly encoding?: string;
  /** Bytes that are not valid become U+FFFD, where they would be an error. */
  readonly lossy?: boolean;
}

/** The text of a whole file, without its byte order mark. `file` names it in an error. */
export function decodeText(bytes: Uint8Array, file = "input", decoding: Decoding = {}): string {
  return decoderFor(bytes, file, decoding)(bytes, false);
}

export function readTextFile(file: string, decoding?: Decoding): string {
  return decodeText(readBytes(file), file, decoding);
}

/** The text of a file, or of standard input, in pieces that end anywhere but inside a character. */
export function streamText(file: string | undefined): AsyncIterable<string> {
  return decodeChunks(streamBytes(file), file ?? STANDARD_INPUT);
}

/** The lines of a file, or of standard input, a batch at a time as they arrive. */
export async function* streamLines(file: string | undefined): AsyncIterable<string[]> {
  let rest = "";
  let endedInReturn = false;
  for await (const chunk of streamText(file)) {
    if (chunk === "") continue;
    const text: string = endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    endedInReturn = text.endsWith("\r");
    const lines = text.includes("\r") ? text.split(LINE_END) : text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE)
      throw new InputError("has a line of over 100 MB; split it", { file: file ?? STANDARD_INPUT });
    yield lines;
  }
  if (rest !== "") yield [rest];
}

export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  file: string,
  decoding: Decoding = {},
): AsyncIterable<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) yield (decode ??= decoderFor(chunk, file, decoding))(chunk, true);
  if (decode) yield decode(undefined, false);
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

/** The Encoding Standard's "decode", in which a byte order mark has the last word. */
function decoderFor(start: Uint8Array, file: string, { encoding = "utf-8", lossy }: Decoding) {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? encoding, { fatal: !lossy });
  return (bytes: Uint8Array | undefined, stream: boolean): string => {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      const reason = "is not UTF-8 or UTF-16 text; it may be Windows-1252, or not text at all; save it as UTF-8";
      throw new InputError(reason, { file });
    }
  };
}

function explained(error: unknown, file: string): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  if (code === "EISDIR") return new InputError("is a folder, not a file", { file });
  return new InputError(`cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`, { file });
}

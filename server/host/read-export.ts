// Spreadsheets still save in Windows-1252. The detector is slow to load, so only what reads their files imports this.
import { statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { InputError } from "../common/input-error";
import { decodeChunks, decodeText, MAX_FILE_BYTES, readBytes, STANDARD_INPUT, streamBytes } from "./read";

/** How much of a file the detector is shown. If the rest belies it, that is an error. */
const EXAMINED_BYTES = 2 ** 26;
/** The detector would take a file that starts with "BMI" for a bitmap. Two bytes, so that UTF-16 stays aligned. */
const LEAD_IN = Buffer.from("\n\n");
/** The detector's name for each encoding, and the decoder's. */
const ENCODINGS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp1252", "windows-1252"],
]);

export interface Export {
  readonly encoding: string;
  readonly bytes: number;
  /** It may be called again. */
  text(): AsyncIterable<string>;
}

/** The text of a whole file that a spreadsheet may have saved. */
export function readExportFile(file: string): string {
  const bytes = readBytes(file);
  return decodeText(bytes, file, { encoding: encodingOf([bytes], file) });
}

/** The same, to be streamed. Standard input or a pipe can be read only once, so it is held in memory. */
export async function openExport(path: string | undefined): Promise<Export> {
  const file = path ?? STANDARD_INPUT;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of streamBytes(path)) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes >= EXAMINED_BYTES && path !== undefined && statSync(path).isFile()) {
      const encoding = encodingOf(chunks.splice(0), file);
      return { encoding, bytes: statSync(path).size, text: () => decodeChunks(streamBytes(path), file, { encoding }) };
    }
    if (bytes > MAX_FILE_BYTES) {
      throw new InputError(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB; save it to a file, and name that`, { file });
    }
  }
  const encoding = encodingOf(chunks, file);
  return { encoding, bytes, text: () => decodeChunks(chunks, file, { encoding }) };
}

function encodingOf(chunks: readonly Buffer[], file: string): string {
  const options = { includeEncodings: [...ENCODINGS.keys()], maxBytes: EXAMINED_BYTES, compatNames: false };
  const detected = () => chardet.detect(Buffer.concat([LEAD_IN, ...chunks, LEAD_IN]), options).encoding;
  const encoding = getBOMEncoding(chunks[0] ?? LEAD_IN) ?? ENCODINGS.get(detected() ?? "binary");
  if (!encoding) throw new InputError("is not a text file; save it as CSV, or as .xlsx with that ending", { file });
  return encoding;
}

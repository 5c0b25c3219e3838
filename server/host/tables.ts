import { existsSync, statSync } from "node:fs";
import { InputError } from "../common/input-error";
import { isHead } from "../formats/table/layout";
import { isWorkbookName, mayBeJson } from "../formats/table/name";
import type { Doubt, TableChoices } from "../formats/table/reading";
import { type Table, tableOfStream, tableOfText, withLateColumns } from "../formats/table/table";
import { decodeChunks, decodeText, encodingOf } from "./encoding";
import { MAX_FILE_BYTES, readBytes, STANDARD_INPUT, streamBytes } from "./read";

/** A larger file is streamed. */
const HELD_BYTES = 2 ** 26;
const PIECE_BYTES = 2 ** 18;
/** How a zip archive starts, and the container of an .xls file or of any workbook with a password. */
const WORKBOOK_STARTS = ["504b0304", "d0cf11e0"];

// eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and text does not need it.
const workbooks = () => require("./workbooks") as typeof import("./workbooks");

/** Opens a file of any kind that holds a table or a list, or standard input. Its content says which kind. */
export async function openTable(path: string | undefined, choices: TableChoices = {}): Promise<Table> {
  const file = path ?? STANDARD_INPUT;
  const { bytes, size } = await startOf(path);
  // Some survey tools give the ending ".xls" to a web page, to XML or to text with tabs, and spreadsheets open them all.
  const isLoose = /\.xls$/i.test(file);
  const isMarkup = isLoose && /^[\s\0\xbb-\xff]*</.test(bytes.toString("latin1", 0, 64));
  if (isMarkup || WORKBOOK_STARTS.includes(bytes.toString("hex", 0, 4))) {
    return { ...(await workbooks().openWorkbook(file, bytes, choices)), isFromDisk: true };
  }
  if (isWorkbookName(file) && !isLoose && size > 0) {
    throw new InputError("is not an .xlsx workbook or the like, despite its name; if it is text, name it .csv", {
      file,
    });
  }
  if (choices.sheet !== undefined) throw new InputError("has no sheets, since it is not a workbook", { file });
  const isWhole = bytes.length === size;
  const doubts: Doubt[] = [];
  const decoding = {
    encoding: choices.encoding,
    onDoubt: (message: string) => doubts.push({ message, choice: "encoding" }),
  };
  const encoding = encodingOf(bytes, file, decoding);
  const read = textOf(isWhole ? bytes : file, file, encoding);
  let head = "";
  for await (const piece of read()) if (isHead((head += piece))) break;
  const length = encoding.startsWith("utf-16") ? size / 2 : size;
  const table = mayBeJson(file, head)
    ? tableOfText(file, decodeText(isWhole ? bytes : readBytes(file), file, { encoding }), undefined, choices)
    : await withLateColumns(tableOfStream({ file, head, read, length }, choices, isLoose || undefined), length);
  return { ...table, encoding, isFromDisk: true, doubts: [...doubts, ...table.doubts] };
}

/**
 * The table in a document that is open in an editor. An editor opens any file as UTF-8, and gives all its lines one
 * ending, even those inside a cell; the saved file makes up for both.
 */
export async function tableOfDocument(
  path: string | undefined,
  name: string,
  text: string,
  namedAsTable: boolean,
  choices: TableChoices = {},
): Promise<Table> {
  const tableOf = (whole: string) => withLateColumns(tableOfText(name, whole, namedAsTable, choices), whole.length);
  if (path === undefined || !existsSync(path)) return tableOf(text);
  if (choices.encoding !== undefined || text.includes("\ufffd")) {
    const saved = await openTable(path, choices);
    // A file in UTF-8 may really hold U+FFFD.
    if (saved.encoding !== "utf-8") return saved;
  }
  const saved = text.includes('"') ? decodeText(readBytes(path), path, { lossy: true }) : "";
  return tableOf(withLineEndsOf(saved, text));
}

/** Each line that is also in `saved` ends as it does there. */
function withLineEndsOf(saved: string, text: string): string {
  if (!saved.includes("\r\n") || !/(?<!\r)\n/.test(saved)) return text;
  const linesOf = (whole: string) => whole.split(/(?<=\n)/);
  const content = (line: string) => line.replace(/\r?\n$/, "\n");
  const savedLines = new Map<string, string[]>();
  for (const line of linesOf(saved).reverse()) {
    if (!savedLines.get(content(line))?.push(line)) savedLines.set(content(line), [line]);
  }
  return linesOf(text)
    .map((line) => savedLines.get(content(line))?.pop() ?? line)
    .join("");
}

/** Standard input or a pipe can be read only once, so all of it is held. */
async function startOf(path: string | undefined): Promise<{ bytes: Buffer; size: number }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamBytes(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= HELD_BYTES && path !== undefined && statSync(path).isFile()) {
      size = statSync(path).size;
      break;
    }
    if (size > MAX_FILE_BYTES) {
      const reason = `is larger than ${MAX_FILE_BYTES / 2 ** 20} MB; save it to a file, and name that`;
      throw new InputError(reason, { file: path ?? STANDARD_INPUT });
    }
  }
  return { bytes: Buffer.concat(chunks.splice(0)), size };
}

function textOf(source: Buffer | string, file: string, encoding: string): () => AsyncIterable<string> {
  return () => decodeChunks(typeof source === "string" ? streamBytes(source) : piecesOf(source), file, { encoding });
}

function* piecesOf(bytes: Buffer): Iterable<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

import { InputError } from "../../common/input-error";
import { STANDARD_INPUT } from "../../host/read";
import { HEAD_LENGTH, type Layout, layoutOfText } from "./layout";
import { isTableName, isWorkbookName } from "./name";
import { type Dialect, isEmptyRow, occurrences, parseRows, type Row } from "./rows";

const MAX_ROW_LENGTH = 32 * 2 ** 20;
const MAX_COLUMNS = 16_384;
/** The rows of a short piece are done with before the garbage collector has to move them. */
const PIECE_LENGTH = 2 ** 14;

/* eslint-disable @typescript-eslint/no-require-imports -- An open document needs neither, and both are slow to load. */
const workbooks = () => require("./workbook") as typeof import("./workbook");
const savedFiles = () => require("../../host/read-export") as typeof import("../../host/read-export");
/* eslint-enable @typescript-eslint/no-require-imports */

export interface Table extends Layout {
  /** What to call it in a message. */
  readonly file: string;
  /** The sheet that was read, of a workbook that has several. */
  readonly sheet?: string;
  /** Of a text file that was read from disk. */
  readonly encoding?: string;
  /** The responses, a batch at a time. It may be called again. Throws `InputError` at a row that cannot be read. */
  responses(): AsyncIterable<Batch> | Iterable<Batch>;
}

export interface Batch {
  readonly rows: readonly Row[];
  /** Roughly how much of the file has now been read, from 0 to 1. */
  readonly done: number;
}

/** Opens a CSV, TSV, text or Excel file, or standard input. */
export async function openTable(path: string | undefined, sheet?: string): Promise<Table> {
  if (path !== undefined && isWorkbookName(path)) return workbooks().openWorkbook(path, sheet);
  const file = path ?? STANDARD_INPUT;
  if (sheet !== undefined) throw new InputError("has no sheets, since it is not an .xlsx file", { file });
  const saved = await savedFiles().openExport(path);
  let head = "";
  for await (const piece of saved.text()) if ((head += piece).length >= HEAD_LENGTH) break;
  const length = saved.encoding.startsWith("utf-16") ? saved.bytes / 2 : saved.bytes;
  return { ...tableOf(file, head, () => saved.text(), length), encoding: saved.encoding };
}

/** The table in a text that is already in memory, such as an open document. */
export function tableOfText(file: string, text: string, namedAsTable = isTableName(file)): Table {
  return tableOf(file, text, () => [text], text.length, namedAsTable);
}

function tableOf(
  file: string,
  head: string,
  read: () => AsyncIterable<string> | Iterable<string>,
  size: number,
  namedAsTable = isTableName(file),
): Table {
  if (!/\S/.test(head)) throw new InputError("is empty", { file });
  const layout = layoutOfText(head, namedAsTable);
  if (layout.header.headings.length > MAX_COLUMNS) {
    throw new InputError(`has more than ${MAX_COLUMNS} columns; remove those that you do not need`, { file });
  }
  return {
    ...layout,
    file,
    async *responses() {
      let seen = 0;
      let length = 0;
      for await (const rows of rowsIn(read(), layout.dialect, file)) {
        for (const row of rows) {
          length += row.source.length;
          if (layout.dialect.delimiter === "\t" && mayBeRunTogether(row, layout.header.headings.length))
            throw new InputError(RUN_TOGETHER, { file, line: row.line });
        }
        const body = rows.slice(Math.max(0, layout.header.length - seen));
        seen += rows.length;
        yield { rows: responsesAmong(body, layout, file), done: Math.min(1, length / size) };
      }
    },
  };
}

async function* inPieces(texts: AsyncIterable<string> | Iterable<string>) {
  for await (const text of texts) {
    for (let at = 0; at < text.length; at += PIECE_LENGTH) yield text.slice(at, at + PIECE_LENGTH);
  }
}

async function* rowsIn(texts: AsyncIterable<string> | Iterable<string>, dialect: Dialect, file: string) {
  let pending = "";
  let line = 1;
  let unfinished = 0;
  for await (const piece of inPieces(texts)) {
    pending += piece;
    // A row that spans many pieces is tried again only when it has doubled, which keeps the work linear.
    if (pending.length < Math.min(2 * unfinished, MAX_ROW_LENGTH)) continue;
    const rows = parseRows(pending, dialect, line, false);
    const last = rows.at(-1);
    if (last) line = last.line + occurrences(last.source, dialect.newline);
    pending = pending.slice(rows.reduce((length, row) => length + row.source.length, 0));
    unfinished = pending.length;
    yield rows;
    if (unfinished > MAX_ROW_LENGTH) {
      const reason = `this row runs on for over ${MAX_ROW_LENGTH / 2 ** 20} MB; look for a quote that is never closed`;
      throw new InputError(reason, { file, line });
    }
  }
  yield parseRows(pending, dialect, line);
}

/** Leaves out empty rows, and the header where joined exports repeat it. Refuses a row whose cells are in doubt. */
export function responsesAmong(rows: readonly Row[], { dialect, header }: Layout, file: string): Row[] {
  const width = header.headings.length;
  const responses: Row[] = [];
  for (const row of rows) {
    const { cells, line } = row;
    if (isEmptyRow(row)) continue;
    if (width > 1 && header.rows.some((top) => top.cells.every((cell, column) => cell === cells[column]))) continue;
    // Tab-separated files and plain lists are often written with no quoting, so there a quote may be only a character.
    if (row.fault && dialect.delimiter !== "\t" && width > 1)
      throw new InputError(QUOTE_FAULTS[row.fault.kind], { file, line });
    if (cells.length > width && cells.slice(width).some((cell) => cell.trim() !== "")) {
      const cure = `put quotes round any answer that holds a ${DELIMITER_NAMES[dialect.delimiter ?? ""] ?? "delimiter"}`;
      throw new InputError(`this row has ${cells.length} cells but the header has ${width}; ${cure}`, { file, line });
    }
    responses.push(row);
  }
  return responses;
}

/**
 * Where tab-separated text has no quoting, an answer that starts with a quote and a later one that ends with one read
 * as a single cell. It then holds the tabs that lay between them, or leaves its row the wrong width.
 */
function mayBeRunTogether({ cells, source }: Row, width: number): boolean {
  if (!source.includes('"')) return false;
  return cells.some((cell, column) => {
    const laterLines = cell.split(/[\r\n]/).slice(1);
    if (laterLines.length > 0 && cells.length > width) return true;
    const reachesColumn = (line: string) => occurrences(line, "\t") >= column;
    return cell.includes("\t") && (cells.length < width || laterLines.some(reachesColumn));
  });
}

const RUN_TOGETHER =
  'a quote (") opened in this row seems to close in a later cell; remove the quote or, if that is all one answer, the tabs inside it';
const QUOTE_FAULTS = {
  "unclosed quote": 'a quote (") opened in this row is never closed; close it or remove it',
  "stray quote":
    'a quote (") opened in this row is not closed at the end of its cell; close it, and write "" for a quote inside',
};
const DELIMITER_NAMES: Partial<Record<string, string>> = { ",": "comma", ";": "semicolon", "\t": "tab" };

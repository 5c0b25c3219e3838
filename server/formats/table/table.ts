import { InputError } from "../../common/input-error";
import { CELLS_READ, columnsOf, firstCells, HEAD_LENGTH, type Layout, layoutOfRows, layoutOfText } from "./layout";
import { isTableName, mayBeJson } from "./name";
import type { TableChoices, TableReading } from "./reading";
import { recordsIn } from "./records";
import { RowSorter, type Sorted } from "./responses";
import { type Dialect, occurrences, parseRows, type Row } from "./rows";

const MAX_ROW_LENGTH = 32 * 2 ** 20;
const MAX_COLUMNS = 16_384;
/** The rows of a short piece are done with before the garbage collector has to move them. */
const PIECE_LENGTH = 2 ** 14;
const BATCH_ROWS = 2000;
/** What a table that was never text is exported in. */
const PLAIN_CSV: Dialect = { delimiter: ",", newline: "\n", quoted: true };
/** A column with fewer cells than this in a file's head is looked for further down. */
const FEW_CELLS = 20;

export interface Table extends Layout {
  /** What to call it in a message. */
  readonly file: string;
  /** Whether its rows have a source, in which each cell has a place. */
  readonly isText: boolean;
  /** The sheet that was read, of a workbook that has several. */
  readonly sheet?: string;
  readonly sheets?: TableReading["sheets"];
  /** Of a text file that was read from disk. */
  readonly encoding?: string;
  readonly isFromDisk?: boolean;
  /** The responses, a batch at a time. It may be called again. Throws `InputError` at a row that cannot be read. */
  responses(): AsyncIterable<Batch>;
  /** The rows below the header that are not responses. Once `responses` has been gone through, this is quick. */
  passedRows(): Promise<Sorted["passed"]>;
}

export interface Batch extends Sorted {
  /** Roughly how much of the file has now been read, from 0 to 1. */
  readonly done: number;
}

/** A text that may be too long to hold. */
export interface TextStream {
  readonly file: string;
  /** As much of its start as `isHead` asks for. */
  readonly head: string;
  /** Roughly, in characters. */
  readonly length: number;
  readonly read: () => AsyncIterable<string> | Iterable<string>;
}

/** The table in a text that is already in memory, such as an open document. */
export function tableOfText(file: string, text: string, namedAsTable?: boolean, choices: TableChoices = {}): Table {
  if (!/\S/.test(text) || !mayBeJson(file, text.slice(0, HEAD_LENGTH))) {
    return tableOfStream({ file, head: text, length: text.length, read: () => [text] }, choices, namedAsTable);
  }
  const { rows, headerRows } = recordsIn(file, text);
  return tableOfCells(file, rows, headerRows ? { ...choices, titleRows: 0, headerRows, footerRows: 0 } : choices);
}

export function tableOfStream(
  stream: TextStream,
  choices: TableChoices,
  namedAsTable = isTableName(stream.file),
): Table {
  const { file, head, length, read } = stream;
  if (!/\S/.test(head)) throw new InputError("is empty", { file });
  const layout = layoutOfText(head, namedAsTable, choices);
  return tableOf(file, layout, true, async function* () {
    let seen = 0;
    for await (const rows of rowsIn(read(), layout.dialect, file)) {
      for (const { source } of rows) seen += source.length;
      yield { rows, done: Math.min(1, seen / length) };
    }
  });
}

/** The table in a sheet's rows, or in records. */
export function tableOfCells(file: string, cells: readonly (readonly string[])[], choices: TableChoices): Table {
  const rows = cells.map((row, index): Row => ({ cells: row, source: "", line: index + 1 }));
  return tableOf(file, layoutOfRows(rows, PLAIN_CSV, choices), false, function* () {
    for (let at = 0; at < rows.length; at += BATCH_ROWS) {
      yield { rows: rows.slice(at, at + BATCH_ROWS), done: at / rows.length };
    }
  });
}

type Unsorted = Omit<Batch, "passed">;

function tableOf(
  file: string,
  layout: Layout,
  isText: boolean,
  read: () => AsyncIterable<Unsorted> | Iterable<Unsorted>,
): Table {
  const width = layout.header.headings.length;
  if (width === 0) throw new InputError("has no rows to read", { file });
  if (width - layout.header.added.size > MAX_COLUMNS) {
    throw new InputError(`has more than ${MAX_COLUMNS} columns; remove those that you do not need`, { file });
  }
  let allPassed: Sorted["passed"] | undefined;
  async function* responses(): AsyncIterable<Batch> {
    const sorter = new RowSorter(layout, file);
    const passed = [];
    for await (const { rows, done } of read()) {
      const sorted = sorter.add(rows);
      passed.push(...sorted.passed);
      if (sorted.rows.length + sorted.passed.length > 0) yield { ...sorted, done };
    }
    const last = sorter.finish();
    allPassed = [...passed, ...last.passed];
    yield { ...last, done: 1 };
  }
  async function passedRows(): Promise<Sorted["passed"]> {
    if (!allPassed) for await (const batch of responses()) void batch;
    return allPassed ?? [];
  }
  return { ...layout, file, isText, responses, passedRows };
}

/** A question that was added late, or that few answer, is blank in the head of a long text. This reads on for it. */
export async function withLateColumns(table: Table, length: number): Promise<Table> {
  if (!table.isText || length <= HEAD_LENGTH || table.header.headings.length === 1) return table;
  const cells = table.header.headings.map((): string[] => []);
  let wanted = [...cells.keys()];
  for await (const { rows, done } of table.responses()) {
    const enough = done * length > HEAD_LENGTH ? FEW_CELLS : CELLS_READ;
    wanted = wanted.filter((column) => firstCells(rows, column, cells[column]).length < enough);
    if (wanted.length === 0) break;
  }
  return { ...table, ...columnsOf(table.header, (column) => cells[column]) };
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

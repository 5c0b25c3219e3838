import * as SheetJS from "@e965/xlsx/dist/xlsx.full.min";
import { InputError } from "../../../common/input-error";
import type { DateOrder } from "../reading";

/** A few stray cells far apart would otherwise make a table far larger than its file. */
const MOST_CELLS = 20_000_000;
/** Each reader's computer shows these formats in its own order, so they are given in the one that cannot be misread. */
const LOCAL_FORMATS = new Map([
  ["m/d/yy", "yyyy-mm-dd"],
  ["m/d/yy h:mm", "yyyy-mm-dd hh:mm"],
]);

/** SheetJS's number formatter, which it leaves untyped. */
const formatter = SheetJS.SSF as { format(format: string, value: number, style: SheetStyle): string };

export interface SheetStyle {
  readonly date1904: boolean;
  /** An .ods file keeps the text that each cell showed. */
  readonly isShownAsSaved: boolean;
}

export function checkSize(cells: number, file: string): void {
  if (cells > MOST_CELLS) throw new InputError(`has over ${MOST_CELLS / 1e6} million cells; save it as CSV`, { file });
}

/** A sheet's cells as the spreadsheet shows them, and which of day and month comes first in each column of dates. */
export function cellsOf(sheet: SheetJS.WorkSheet, style: SheetStyle, file: string) {
  const data = (sheet["!data"] ?? []) as ((SheetJS.CellObject | undefined)[] | undefined)[];
  const lengths = Array.from(data, (row) => (row?.findLastIndex(isFilled) ?? -1) + 1);
  const width = lengths.reduce((widest, length) => Math.max(widest, length), 0);
  checkSize(width * lengths.filter(Boolean).length, file);
  const dateOrders = new Map<number, DateOrder>();
  const rows = lengths.map((length, row) =>
    Array.from({ length: length && width }, (_, column) => {
      const cell = data[row]?.[column];
      const text = cell ? shown(cell, style) : "";
      const order = cell && !dateOrders.has(column) && orderOf(cell, text, style);
      if (order) dateOrders.set(column, order);
      return text;
    }),
  );
  // A merged cell covers its rows. Across columns it is a title or a heading, which is said once.
  for (const { s: start, e: end } of sheet["!merges"] ?? []) {
    const cell = rows[start.r]?.[start.c];
    if (!cell) continue;
    for (const row of rows.slice(start.r + 1, end.r + 1)) if (row.length > 0) row[start.c] = cell;
  }
  return { rows, dateOrders };
}

export function isFilled(cell: SheetJS.CellObject | undefined): boolean {
  return cell !== undefined && String(cell.w ?? cell.v ?? "").trim() !== "";
}

function shown({ t: type, v: value, w: text, z: format = "General" }: SheetJS.CellObject, style: SheetStyle): string {
  if (type === "s") return String(value ?? "");
  if (type === "b") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number" || type === "e") return text ?? String(value ?? "");
  // "1.14E+11" shows only that the column is narrow, and would lose a respondent's number.
  if (format === "General" && Number.isSafeInteger(value) && text?.includes("E")) return String(value);
  const local = style.isShownAsSaved && text ? undefined : LOCAL_FORMATS.get(String(format));
  return local ? formatter.format(local, value, style) : (text?.trim() ?? String(value));
}

function orderOf({ v: value }: SheetJS.CellObject, text: string, style: SheetStyle): DateOrder | undefined {
  const [, first, second] = (typeof value === "number" && /^(\d\d?)[-/.](\d\d?)[-/.]\d\d/.exec(text)) || [];
  if (!first || Number(first) === Number(second)) return undefined;
  return Number(first) === Number(formatter.format("d", Number(value), style)) ? "dmy" : "mdy";
}

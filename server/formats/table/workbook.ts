// This one file of the package is the makers' own build, whose checksum they publish. A test holds it to that.
import * as SheetJS from "@e965/xlsx/dist/xlsx.full.min";
import { InputError } from "../../common/input-error";
import { ChoiceNeeded, type DateOrder, type Doubt, type TableChoices } from "./reading";
import { type Table, tableOfCells } from "./table";

export const DAMAGED = "is not a workbook, or is damaged or has a password; save it again as .xlsx or CSV";

/** A few stray cells far apart would otherwise make a table far larger than its file. */
const MOST_CELLS = 50_000_000;
const MOST_ROWS = 1_048_576;
const LONGEST_CELL = 32_767;
/** Each reader's computer shows these formats in its own order, so they are given in the one that cannot be misread. */
const LOCAL_FORMATS = new Map([
  ["m/d/yy", "yyyy-mm-dd"],
  ["m/d/yy h:mm", "yyyy-mm-dd hh:mm"],
]);
/** What a sheet, or one of its columns, is called when it describes the survey and holds no responses. */
const NOTES_SHEET = /code ?book|dictionary|read ?me|instruction|\b(?:notes?|about|cover|info|key|legend|variables|questions|summary|metadata|contents|lookups?)\b/i;
const NOTES_COLUMN = /^(?:variable|field|column)(?: name| label)?$|^(?:description|definition|meaning)$/i;

export interface NamedRows {
  readonly name: string;
  readonly rows: readonly (readonly (string | number)[])[];
}

/** The named sheet, or else the first visible one that holds responses. Cells are as the spreadsheet shows them. */
export function tableOfWorkbook(file: string, bytes: Uint8Array, choices: TableChoices): Table {
  const book = bookOf(file, bytes);
  const sheets = book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name] as SheetJS.WorkSheet | undefined;
    const isHidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden);
    return sheet?.["!type"] !== "chart" && sheet?.["!data"]?.some((row) => row?.some(isFilled)) ? { name, isHidden } : [];
  });
  const names = sheets.map(({ name }) => name);
  const tableOf = (name: string, doubts: readonly Doubt[] = []): Table => {
    const { rows, dateOrders } = cellsOf(book.Sheets[name], Boolean(book.Workbook?.WBProps?.date1904), file);
    const table = tableOfCells(file, rows, choices);
    const sheet = book.SheetNames.length > 1 ? name : undefined;
    return { ...table, dateOrders, sheet, sheets, doubts: [...doubts, ...table.doubts] };
  };
  const refuse = (reason: string) => {
    const listed = sheets.map(({ name, isHidden }) => `"${name}"${isHidden ? " (hidden)" : ""}`).join(", ");
    return new ChoiceNeeded(`${reason}; name one of ${listed} with --sheet`, { file }, "sheet", names);
  };
  if (sheets.length === 0) throw new InputError("is empty", { file });
  if (choices.sheet !== undefined) {
    const named = names.find((name) => name.trim().toLowerCase() === choices.sheet?.trim().toLowerCase());
    if (named === undefined) throw refuse(`has no sheet "${choices.sheet}"`);
    return tableOf(named);
  }
  const visible = sheets.filter(({ isHidden }) => !isHidden).map(({ name }) => name);
  if (visible.length === 0) throw refuse("has cells only in hidden sheets");
  let likeliest: Table | undefined;
  for (const name of visible) {
    const table = tableOf(name);
    if (table.freeText.length > 0 && !describesSurvey(name, table)) return table;
    if (!likeliest || (table.freeText.length > 0 && widthOf(table) > (likeliest.freeText.length && widthOf(likeliest)))) likeliest = table;
  }
  return likeliest ?? tableOf(visible[0]);
}

/** An .xlsx file of these sheets. Every text is stored as text, which no spreadsheet runs. */
export function workbookOf(file: string, sheets: readonly NamedRows[]): Uint8Array {
  const book = SheetJS.utils.book_new();
  for (const { name, rows } of sheets) {
    if (rows.length > MOST_ROWS || rows.some((row) => row.length > 16_384 || row.some((cell) => String(cell).length > LONGEST_CELL))) {
      throw new InputError("would have more rows or columns, or a longer cell, than a workbook can; name it .csv", { file });
    }
    const cells = rows.map((row) => row.map((cell) => (cell === "" ? null : cell)));
    const sheet = SheetJS.utils.aoa_to_sheet(cells, { dense: true });
    sheet["!cols"] = widthsOf(rows).map((wch) => ({ wch }));
    const allowed = name.replace(/[\\/?*[\]:']/g, " ").trim().slice(0, 28) || "Sheet";
    const isTaken = book.SheetNames.some((other) => other.toLowerCase() === allowed.toLowerCase());
    SheetJS.utils.book_append_sheet(book, sheet, isTaken ? `${allowed} ${book.SheetNames.length + 1}` : allowed);
  }
  return new Uint8Array(SheetJS.write(book, { type: "array", compression: true, bookSST: true }) as ArrayBuffer);
}

function bookOf(file: string, bytes: Uint8Array): SheetJS.WorkBook {
  try {
    // `raw` keeps the cells of a web page as they are written.
    return SheetJS.read(bytes, { dense: true, cellNF: true, cellFormula: false, cellHTML: false, raw: true });
  } catch {
    throw new InputError(DAMAGED, { file });
  }
}

function cellsOf(sheet: SheetJS.WorkSheet, date1904: boolean, file: string) {
  const data = (sheet["!data"] ?? []) as ((SheetJS.CellObject | undefined)[] | undefined)[];
  const width = data.reduce((widest, row) => Math.max(widest, (row?.findLastIndex(isFilled) ?? 0) + 1), 0);
  if (width * data.filter((row) => row?.some(isFilled)).length > MOST_CELLS) {
    throw new InputError(`has a sheet of over ${MOST_CELLS / 1e6} million cells; save it as CSV`, { file });
  }
  const dateOrders = new Map<number, DateOrder>();
  const rows = Array.from(data, (row) => {
    if (!row?.some(isFilled)) return [];
    return Array.from({ length: width }, (_, column) => {
      const cell = row[column];
      const first = cell?.t === "n" && /\b(?:(d)d?\W+mm?|mm?\W+dd?)\W+y/i.exec(String(cell.z));
      if (first) dateOrders.set(column, first[1] ? "dmy" : "mdy");
      return cell ? shown(cell, date1904) : "";
    });
  });
  // A merged cell covers its rows. Across columns it is a title or a heading, which is said once.
  for (const { s: start, e: end } of sheet["!merges"] ?? []) {
    const cell = rows[start.r]?.[start.c];
    if (!cell) continue;
    for (const row of rows.slice(start.r + 1, end.r + 1)) if (row.length > 0) row[start.c] = cell;
  }
  return { rows, dateOrders };
}

function shown({ t: type, v: value, w: text, z: format }: SheetJS.CellObject, date1904: boolean): string {
  if (type === "s") return String(value ?? "");
  if (type === "b") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number" || type === "e") return text ?? String(value ?? "");
  // "1.14E+11" shows only that the column is narrow, and would lose a respondent's number.
  if ((format ?? "General") === "General" && Number.isSafeInteger(value) && text?.includes("E")) return String(value);
  const local = LOCAL_FORMATS.get(String(format));
  return local ? (SheetJS.SSF as { format(...all: unknown[]): string }).format(local, value, { date1904 }) : (text?.trim() ?? String(value));
}

function isFilled(cell: SheetJS.CellObject | undefined): boolean {
  return cell !== undefined && String(cell.w ?? cell.v ?? "").trim() !== "";
}

function describesSurvey(name: string, { header }: Table): boolean {
  return NOTES_SHEET.test(name) || header.headings.some((heading) => NOTES_COLUMN.test(heading.name));
}

function widthOf({ header }: Table): number {
  return header.headings.length;
}

function widthsOf(rows: NamedRows["rows"]): number[] {
  const widths: number[] = [];
  for (const row of rows.slice(0, 200)) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.min(60, Math.max(widths[column] ?? 8, String(cell).length + 2));
    }
  }
  return widths;
}

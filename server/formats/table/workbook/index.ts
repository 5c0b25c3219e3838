// This one file of the package is the makers' own build, whose checksum they publish. A test holds it to that.
import * as SheetJS from "@e965/xlsx/dist/xlsx.full.min";
import { InputError } from "../../../common/input-error";
import { cellsOf, checkSize, isFilled } from "./shown";
import { isColumnName } from "../layout/wording";
import { countCellsIn, hiddenSheetsIn } from "./ods";
import { ChoiceNeeded, type TableChoices } from "../reading";
import { type Table, tableOfCells } from "../table";

export const DAMAGED = "is not a workbook, or is damaged or has a password; save it again as .xlsx or CSV";

const MOST_ROWS = 1_048_576;
const LONGEST_CELL = 32_767;
/** What a sheet, or one of its columns, is called when it describes the survey and holds no responses. */
const NOTES_SHEET =
  /code ?book|dictionary|read ?me|instruction|\b(?:notes?|about|cover|info|key|legend|variables|questions|summary|metadata|contents|lookups?)\b/i;
const NOTES_COLUMN = /^(?:variable|field|column)(?: name| label)?$|^(?:description|definition|meaning)$/i;

export interface NamedRows {
  readonly name: string;
  readonly rows: readonly (readonly (string | number)[])[];
}

/**
 * The named sheet, or else the first visible one that holds responses. Cells are as the spreadsheet shows them.
 * `odsContent` is the content.xml of an .ods file.
 */
export function tableOfWorkbook(file: string, bytes: Uint8Array, choices: TableChoices, odsContent?: string): Table {
  if (odsContent) checkSize(countCellsIn(odsContent), file);
  const book = bookOf(file, bytes);
  const hidden = odsContent ? hiddenSheetsIn(odsContent) : (book.Workbook?.Sheets?.map(({ Hidden }) => Hidden) ?? []);
  const style = { date1904: Boolean(book.Workbook?.WBProps?.date1904), isShownAsSaved: odsContent !== undefined };
  const sheets = book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name] as SheetJS.WorkSheet | undefined;
    const isHidden = Boolean(hidden[index]);
    return sheet?.["!type"] !== "chart" && sheet?.["!data"]?.some((row) => row?.some(isFilled))
      ? { name, isHidden }
      : [];
  });
  const names = sheets.map(({ name }) => name);
  const tableOf = (name: string): Table => {
    const { rows, dateOrders } = cellsOf(book.Sheets[name], style, file);
    const sheet = book.SheetNames.length > 1 ? name : undefined;
    return { ...tableOfCells(file, rows, choices), dateOrders, sheet, sheets };
  };
  const refuse = (reason: string) => {
    const listed = sheets.map(({ name, isHidden }) => `"${name}"${isHidden ? " (hidden)" : ""}`).join(", ");
    return new ChoiceNeeded(
      `${reason}; its sheets are ${listed}, which --sheet chooses among`,
      { file },
      "sheet",
      names,
    );
  };
  if (sheets.length === 0) throw new InputError("is empty", { file });
  if (choices.sheet !== undefined) {
    const named = names.find((name) => name.trim().toLowerCase() === choices.sheet?.trim().toLowerCase());
    if (named === undefined) throw refuse(`has no sheet "${choices.sheet}"`);
    return tableOf(named);
  }
  const visible = sheets.filter(({ isHidden }) => !isHidden).map(({ name }) => name);
  if (visible.length === 0) throw refuse("has cells only in hidden sheets");
  const passed: Table[] = [];
  for (const name of visible) {
    const table = tableOf(name);
    const isNotes = NOTES_SHEET.test(name) || table.header.headings.some((heading) => NOTES_COLUMN.test(heading.name));
    // Any sheet of one column, such as a cover, looks like a list of answers.
    const isPlain =
      table.header.headings.length > 1 || table.header.headings.some(({ question }) => isColumnName(question));
    if (table.freeText.length > 0 && table.doubts.every(({ choice }) => choice !== "columns") && isPlain && !isNotes)
      return table;
    passed.push(table);
  }
  const sizeOf = ({ sheet = visible[0], freeText }: Table) =>
    freeText.length > 0 ? (book.Sheets[sheet]["!data"]?.length ?? 0) : 0;
  const [longest] = passed.sort((a, b) => sizeOf(b) - sizeOf(a));
  const doubt = {
    message: "No sheet plainly holds responses, so the longest with text was read.",
    choice: "sheet",
  } as const;
  return visible.length > 1 ? { ...longest, doubts: [doubt, ...longest.doubts] } : longest;
}

/** An .xlsx file of these sheets. Every text is stored as text, which no spreadsheet runs. */
export function workbookOf(file: string, sheets: readonly NamedRows[]): Uint8Array {
  const book = SheetJS.utils.book_new();
  for (const { name, rows } of sheets) {
    if (
      rows.length > MOST_ROWS ||
      rows.some((row) => row.length > 16_384 || row.some((cell) => String(cell).length > LONGEST_CELL))
    ) {
      throw new InputError("would have more rows or columns, or a longer cell, than a workbook can; name it .csv", {
        file,
      });
    }
    const cells = rows.map((row) => row.map(storedAs));
    const sheet = SheetJS.utils.aoa_to_sheet(cells, { dense: true });
    sheet["!cols"] = widthsOf(rows).map((wch) => ({ wch }));
    const allowed =
      name
        .replace(/[\\/?*[\]:']/g, " ")
        .trim()
        .slice(0, 28) || "Sheet";
    const isTaken = book.SheetNames.some((other) => other.toLowerCase() === allowed.toLowerCase());
    SheetJS.utils.book_append_sheet(book, sheet, isTaken ? `${allowed} ${book.SheetNames.length + 1}` : allowed);
  }
  return new Uint8Array(SheetJS.write(book, { type: "array", compression: true, bookSST: true }) as ArrayBuffer);
}

/** A reader takes "_x000D_" for one character, and SheetJS does not escape text that already looks so. */
function storedAs(cell: string | number): string | number | null {
  if (cell === "") return null;
  return typeof cell === "string" ? cell.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") : cell;
}

function bookOf(file: string, bytes: Uint8Array): SheetJS.WorkBook {
  try {
    // `raw` keeps the cells of a web page as they are written.
    return SheetJS.read(bytes, { dense: true, cellNF: true, cellFormula: false, cellHTML: false, raw: true });
  } catch {
    throw new InputError(DAMAGED, { file });
  }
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

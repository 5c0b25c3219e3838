import readWorkbook from "read-excel-file/node";
import { InputError } from "../../common/input-error";
import { readBytes } from "../../host/read";
import { layoutOfRows } from "./layout";
import type { Dialect, Row } from "./rows";
import { responsesAmong, type Table } from "./table";

/** A workbook is unpacked in memory, to some twenty times its size. */
const MAX_WORKBOOK_BYTES = 50 * 2 ** 20;
const BATCH_ROWS = 2000;
const DIALECT: Dialect = { delimiter: ",", newline: "\n", quoted: true };

/** The named sheet, or else the longest one that has free text. */
export async function openWorkbook(file: string, sheetName?: string): Promise<Table> {
  const sheets = await readSheets(file);
  const named = sheets.filter(
    ({ sheet }) => sheetName === undefined || sheet.toLowerCase() === sheetName.toLowerCase(),
  );
  if (named.length === 0) {
    const names = sheets.map(({ sheet }) => `"${sheet}"`).join(", ");
    throw new InputError(`has no sheet "${sheetName}"; its sheets are ${names}`, { file });
  }
  const candidates = named
    .filter(({ data }) => data.length > 0)
    .sort((a, b) => b.data.length - a.data.length)
    .map(({ sheet, data }) => {
      const rows = data.map((cells, index): Row => ({ cells: cells.map(textOf), source: "", line: index + 1 }));
      return { sheet, rows, layout: layoutOfRows(rows.slice(0, 5 * BATCH_ROWS), DIALECT) };
    });
  if (candidates.length === 0) throw new InputError("is empty", { file });
  const withAnswers = candidates.find(
    ({ rows, layout }) => layout.freeText.length > 0 && rows.length > layout.header.length,
  );
  const { sheet, rows, layout } = withAnswers ?? candidates[0];
  return {
    ...layout,
    file,
    sheet: sheets.length > 1 ? sheet : undefined,
    *responses() {
      for (let at = layout.header.length; at < rows.length; at += BATCH_ROWS) {
        const done = Math.min(1, (at + BATCH_ROWS) / rows.length);
        yield { rows: responsesAmong(rows.slice(at, at + BATCH_ROWS), layout, file), done };
      }
    },
  };
}

async function readSheets(file: string) {
  const bytes = readBytes(file);
  if (bytes.length > MAX_WORKBOOK_BYTES) {
    throw new InputError(`is a workbook of over ${MAX_WORKBOOK_BYTES / 2 ** 20} MB; save it as CSV`, { file });
  }
  try {
    return await readWorkbook(bytes, { trim: false });
  } catch {
    const reason = "is not an .xlsx workbook, or is damaged or has a password; save it again as .xlsx or CSV";
    throw new InputError(reason, { file });
  }
}

function textOf(value: unknown): string {
  if (value instanceof Date) {
    if (Number.isNaN(value.getTime())) return "";
    const toTheSecond = new Date(Math.round(value.getTime() / 1000) * 1000);
    return toTheSecond.toISOString().slice(0, 19).replace("T", " ").replace(" 00:00:00", "");
  }
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

import Papa from "papaparse";
import { InputError } from "../common/input-error";
import { escaped, unescaped, VERDICT_FIELDS, type VerdictField } from "../formats/table/exported";
import { DELIMITER_LINE, tidy } from "../formats/table/layout/wording";
import { isJsonName, isWorkbookName } from "../formats/table/name";
import type { Row } from "../formats/table/rows";
import type { NamedRows } from "../formats/table/workbook";
import type { Mark } from "../text/passage";
import { isTone, type JudgedAnswer, type JudgedTable } from "./judged";

type Cell = string | number;

/** The marks of an answer, which its `words` column lists. */
export type MarksOf = (answer: JudgedAnswer) => readonly Mark[];

/** Refuses a name whose ending promises another kind of file than would be written. Call it before long work. */
export function checkOutputName(file: string, kind: "export" | "report"): void {
  if ((isWorkbookName(file) && !(kind === "export" && isXlsx(file))) || isJsonName(file)) {
    throw new InputError("cannot be that kind of file; name the export .csv or .xlsx, and the report .html", { file });
  }
}

/**
 * The survey with its verdicts after each response, as CSV that Excel opens rightly or, by the ending of `file`, as
 * TSV or as a workbook, which also has a sheet for each of `tables`.
 */
export async function exportOf(
  file: string,
  survey: JudgedTable,
  tables: readonly NamedRows[],
  marksOf: MarksOf,
): Promise<AsyncIterable<string> | Uint8Array> {
  checkOutputName(file, "export");
  const batches = exportedRows(survey, marksOf);
  // An Excel that writes semicolons expects them, and decimal commas with them.
  const delimiter = /\.tsv$/i.test(file) ? "\t" : survey.table.dialect.delimiter === ";" ? ";" : ",";
  if (!isXlsx(file)) return delimited(batches, delimiter);
  const rows: Cell[][] = [];
  for await (const batch of batches) for (const row of batch) rows.push(row.map(sheetCellOf));
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and CSV does not need it.
  const { workbookOf } = require("../formats/table/workbook") as typeof import("../formats/table/workbook");
  return workbookOf(file, [{ name: "Responses", rows }, ...tables]);
}

function isXlsx(file: string): boolean {
  return /\.xlsx$/i.test(file);
}

async function* delimited(batches: AsyncIterable<Cell[][]>, delimiter: string): AsyncIterable<string> {
  const textOf = (cell: Cell) =>
    typeof cell === "string" ? escaped(cell) : String(cell).replace(".", delimiter === ";" ? "," : ".");
  const quotes = (cell: string) => cell.startsWith("'");
  // Without a byte order mark, Excel reads UTF-8 as Windows-1252.
  yield "\ufeff";
  for await (const rows of batches) {
    if (rows.length > 0)
      yield `${Papa.unparse(
        rows.map((row) => row.map(textOf)),
        { delimiter, quotes },
      )}\r\n`;
  }
}

/** A number stays one where the spreadsheet will show it as it was written. Text is never run, so it needs no `'`. */
function sheetCellOf(cell: Cell): Cell {
  if (typeof cell === "number") return cell;
  if (/^-?[\d.]{1,9}$/.test(cell) && String(Number(cell)) === cell) return Number(cell);
  return cell.startsWith("'") ? escaped(cell.replaceAll("\r\n", "\n")) : cell;
}

/** Titles, totals and footers keep their places. What an earlier export added for these columns is replaced. */
async function* exportedRows({ table, columns }: JudgedTable, marksOf: MarksOf): AsyncIterable<Cell[][]> {
  const { headings, titles, rows: headerRows, added } = table.header;
  const names = columns.map(({ column }) => headings[column].name);
  const isJudged = new Set<string | undefined>(names);
  const kept = [...headings.keys()].filter((column) => !isJudged.has(added.get(column)));
  const addedNames = names.flatMap((name) => VERDICT_FIELDS.map((field) => `${name} ${field}`));
  const blanks = addedNames.map(() => "");
  const own = (cells: readonly string[]): Cell[] => kept.map((column) => cells[column] ?? "");
  const aside = ({ cells }: Pick<Row, "cells">) => [
    ...own(cells),
    ...blanks,
    ...cells.slice(headings.length).filter(Boolean),
  ];
  const asWritten = ({ cells }: Row) => ({ cells: added.size > 0 ? cells.map(unescaped) : cells });

  const [first = { cells: headings.map(({ name }) => name) }, ...rest] = headerRows.map(asWritten);
  const title = ({ cells }: Pick<Row, "cells">) =>
    Array.from(
      { length: Math.max(kept.length + blanks.length, cells.findLastIndex(Boolean) + 1) },
      (_, at) => cells[at] ?? "",
    );
  const above = titles.filter(({ source }) => !DELIMITER_LINE.test(source)).map(asWritten);
  const firstTitle = above.findIndex(({ cells }) => cells.some(Boolean));
  yield [
    ...(firstTitle < 0 ? [] : above.slice(firstTitle).map(title)),
    [...own(first.cells), ...addedNames],
    ...rest.map(aside),
  ];

  const verdicts = new WeakMap<JudgedAnswer, Cell[]>();
  const verdictOf = (answer: JudgedAnswer) => {
    const cells = verdicts.get(answer) ?? verdictCells(answer, marksOf);
    if (answer.text.length < 40) verdicts.set(answer, cells);
    return cells;
  };
  let response = 0;
  for await (const { rows, passed } of table.responses()) {
    const lines = rows.map(({ line, cells }) => {
      const judged = columns.flatMap(({ answers }) => verdictOf(answers[response]));
      response++;
      return { line, cells: own(cells).concat(judged) };
    });
    for (const { row, kind, isAfterGap } of passed.filter(({ kind }) => kind !== "repeated header")) {
      if (isAfterGap && kind === "footer") lines.push({ line: row.line, cells: aside({ cells: [] }) });
      lines.push({ line: row.line, cells: aside(row) });
    }
    yield lines.sort((a, b) => a.line - b.line).map(({ cells }) => cells);
  }
}

function verdictCells(answer: JudgedAnswer, marksOf: MarksOf): Cell[] {
  const { text, label, score, mixed, by, confidence, themes } = answer;
  const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
  const wordOf = ({ start, end, effect }: Mark) =>
    `${tidy(text.slice(start, end))} (${effect === "positive" ? "+" : "-"})`;
  const fields: Partial<Record<VerdictField, Cell>> = {
    label,
    "labelled by": by,
    ...(isTone(label) && {
      score: rounded(score),
      mixed: mixed ? "yes" : "no",
      words: [...new Set(marksOf(answer).map(wordOf))].join(", "),
      confidence: confidence === undefined ? "" : rounded(confidence),
      themes: themes.map(({ theme }) => theme).join("|"),
    }),
  };
  return VERDICT_FIELDS.map((field) => fields[field] ?? "");
}

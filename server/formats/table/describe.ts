import { formatCount, shortened } from "../../common/wording";
import type { ColumnKind, Doubt, ListedColumn, TableReading } from "./reading";

const MOST_NAMED = 8;
/** The kinds of column that hold words, and what to call them. */
export const WORDED_KINDS: ReadonlyMap<ColumnKind, string> = new Map([
  ["answers", "free text"],
  ["question", "questions"],
  ["choice", "choices"],
  ["identifier", "personal details"],
  ["words", "single words or names"],
]);

/** A sentence about how a file was read, and the choice that changes it. */
export interface ReadingLine {
  readonly text: string;
  readonly choice: Doubt["choice"];
  readonly isDoubt?: boolean;
}

/** The same words serve the command line's summary and the view. */
export function describeReading(reading: TableReading): ReadingLine[] {
  const { inForce, sheets, headerLines, judged, questionColumn, passedColumns, passedRows, passedRowCount } = reading;
  const others = sheets.filter(({ name }) => name !== inForce.sheet);
  const otherNames = listOf(others.map(({ name, isHidden }) => `"${name}"${isHidden ? " (hidden)" : ""}`));
  const titles = passedRows.filter(({ kind }) => kind === "title");
  const below = passedRows.filter(({ kind }) => kind !== "title");
  const rowsOf = (rows: TableReading["passedRows"], count: number) =>
    listOf(
      rows.map(({ line, kind, text }) => `${line} (${kind === "repeated header" ? kind : `"${text}"`})`),
      count,
    );
  const lines: (ReadingLine | false | undefined)[] = [
    inForce.sheet !== undefined && {
      text: `Sheet: "${inForce.sheet}"${others.length > 0 ? `, and not ${otherNames}` : ""}`,
      choice: "sheet",
    },
    titles.length > 0 && {
      text: `Titles passed over: ${rowWord(titles.length)} ${rowsOf(titles, inForce.titleRows ?? 0)}`,
      choice: "titleRows",
    },
    {
      text: `Header: ${headerLines.length > 0 ? `${rowWord(headerLines.length)} ${headerLines.join(", ")}` : "none"}`,
      choice: "headerRows",
    },
    judged.length > 0 && {
      text: `Judged${reading.isRemembered ? ", as chosen before for these questions" : ""}: ${listOf(judged.map(titleOf))}`,
      choice: "columns",
    },
    questionColumn && { text: `Each row's question: from "${questionColumn.name}"`, choice: "questionColumn" },
    passedColumns.length > 0 && {
      text: `Text passed over: ${listOf(
        passedColumns.map((one) => `${titleOf(one)} (${WORDED_KINDS.get(one.kind)})`),
        passedColumns.length,
        5 * MOST_NAMED,
      )}`,
      choice: "columns",
    },
    below.length > 0 && {
      text: `Not responses: ${rowWord(below.length)} ${rowsOf(below, passedRowCount - (inForce.titleRows ?? 0))}`,
      choice: "footerRows",
    },
    ...reading.doubts.map(({ message, choice }) => ({ text: message, choice, isDoubt: true })),
  ];
  return lines.filter((line) => typeof line === "object");
}

function titleOf({ name, question }: ListedColumn): string {
  const title = question && !name.startsWith(question) ? `${name}: ${question}` : name;
  return `"${shortened(title, 80)}"`;
}

function rowWord(count: number): string {
  return count === 1 ? "row" : "rows";
}

function listOf(items: readonly string[], count = items.length, most = MOST_NAMED): string {
  const rest = count - Math.min(items.length, most);
  return `${items.slice(0, most).join(", ")}${rest > 0 ? ` and ${formatCount(rest)} more` : ""}`;
}

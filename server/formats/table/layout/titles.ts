import {
  countFilled,
  DELIMITER_LINE,
  isColumnName,
  isQuestion,
  isStatement,
  KIND_OF_ANSWER,
  namesColumns,
  NOTE,
  STAMP,
  VALUE,
} from "./wording";

export const MOST_TITLE_ROWS = 20;
const FACT = /^(?:(?:survey|report|form|export)(?: \w+)?|title|date|period|exported|created|generated|owner|author)$/i;

/** A row at the top of a table that is not empty. */
export interface TopRow {
  /** Tidy. */
  readonly cells: readonly string[];
  /** A cell starts with a space, so it is more likely the rest of an answer, cut at its comma, than a name. */
  readonly isCut: boolean;
  readonly isAfterGap: boolean;
}

/** How many of the rows are titles, or notes such as "Exported on", above the header or the first response. */
export function countTitles(rows: readonly TopRow[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  return Math.max(countSparse(top), countAboveNames(top));
}

/** A title fills less of its row than the header does. */
function countSparse(top: readonly TopRow[]): number {
  const fullest = Math.max(0, ...top.map(({ cells }) => countFilled(cells)));
  let count = 0;
  for (const [index, { cells }] of top.slice(0, -1).entries()) {
    const next = top[index + 1];
    const filled = countFilled(cells);
    const headsParts = next.cells.some((cell) => KIND_OF_ANSWER.test(cell));
    const standsAlone = filled === 1 && fullest > 1 && (cells[0] !== "" || fullest > 2);
    const namesOnlyOne = cells.some(isColumnName) && !next.isAfterGap && cells.length > 1 && !isHeader(next);
    const nextNames = countFilled(next.cells) > filled && !next.isCut && !next.cells.some((cell) => VALUE.test(cell));
    if (DELIMITER_LINE.test(cells[0]) || (standsAlone && !headsParts && !(namesOnlyOne && isAnswer(next)))) {
      count = index + 1;
    } else if (filled > 2 || filled >= fullest || headsParts || (isHeader(top[index]) && isAnswer(next))) break;
    else if (nextNames && (next.isAfterGap || cells.length < next.cells.length || cells[0].endsWith(":"))) {
      count = index + 1;
    }
  }
  return count;
}

/** Where a later row is plainly the header, those above it are titles if they are notes or stand apart from it. */
function countAboveNames(top: readonly TopRow[]): number {
  const isOnlyColumn = top.every(({ cells }) => cells.length === 1);
  for (const [index, row] of top.slice(0, -1).entries()) {
    const isAlone = countFilled(row.cells) === 1;
    // "Guest feedback" over "Comments" is a title, though it could name a column.
    const isOverName = isAlone && top.slice(index + 1, index + 4).some(({ cells }) => isBareName(cells));
    if (isNote(row)) continue;
    if (isHeader(row) && (isOnlyColumn ? !isOverName : !isAlone)) {
      const above = top.slice(0, index);
      if (isOnlyColumn) return row.isAfterGap || isBareName(row.cells) || above.every(isNote) ? index : 0;
      const isUnderNotes = above.every((one) => isNote(one) || countFilled(one.cells) === 1) && !isAnswer(row);
      return row.isAfterGap || isUnderNotes ? index : 0;
    }
    if ((isOnlyColumn ? index > 3 : index > 10) || (row.cells.some(isStatement) && (isOnlyColumn || !isAlone))) break;
  }
  return 0;
}

/** "Exported on…", or a fact and its name, such as "Period,Spring". "Name:,Comments:" is a header. */
function isNote({ cells }: TopRow): boolean {
  const [first, second = ""] = cells;
  const isNamed = NOTE.test(first) || (FACT.test(first) && second !== "");
  return STAMP.test(first) || (isNamed && countFilled(cells) <= 2 && !isColumnName(second) && !isQuestion(second));
}

function isHeader({ cells }: TopRow): boolean {
  return namesColumns(cells) && !cells.some((cell) => KIND_OF_ANSWER.test(cell) && cells[0] === "");
}

function isAnswer({ cells }: TopRow): boolean {
  return cells.some((cell) => isStatement(cell) || VALUE.test(cell));
}

/** A row of one cell, such as "Comments", that no respondent would write. */
export function isBareName(cells: readonly string[]): boolean {
  return cells.length === 1 && /^(?:comments?|feedback|answers?|responses?|text|reviews?)$/i.test(cells[0]);
}

import type { ColumnKind } from "../reading";
import type { Row } from "../rows";
import type { Header } from "./header";
import { countWords, GROUPS, hasWords, IDENTIFIES, isStatement, NO_VALUE, NOTE, STAMP, tidy, VALUE } from "./wording";

/** How many of a table's last rows may be a footer. */
export const MOST_FOOTER_ROWS = 30;

const TOTAL =
  /^(?:(?:grand |sub-?|overall )?totals?(?: (?:score|count|rows|for .+|\(.+\)))?|.{1,40} (?:sub-?)?total|gesamt\w*|summe|totaal|totale|المجموع|कुल)[\s:=\d.,()]*$/i;
/** "Average" is also a point on a scale. */
const STATISTIC =
  /^(?:average|avg|mean|median|sum|count|min(?:imum)?|max(?:imum)?|overall$|all \w+s$|std\.? ?dev\w*)\b[\w ]{0,12}\W*[\d.,]*$/i;

/** A row below the header that is not empty. */
export interface BodyRow {
  readonly row: Row;
  readonly isAfterGap: boolean;
}

interface KnownColumns {
  readonly header: Header;
  readonly kinds: readonly ColumnKind[];
}

/** A total or a subtotal: its label, and then nothing but figures. */
export function isTotal({ cells }: Row, { header, kinds }: KnownColumns, isLast = false): boolean {
  const column = cells.findIndex(Boolean);
  const label = cells[column] ?? "";
  if (label.length > 60 || kinds[column] === "question") return false;
  if (kinds[column] === "answers" && !(isLast && /^totals?\b[\s:=\d]*$/i.test(label))) return false;
  if (!TOTAL.test(label)) {
    const mayBeRating = kinds[column] === "choice" && !GROUPS.test(header.headings[column].name);
    if (!(isLast || kinds[column] === "values") || mayBeRating || !STATISTIC.test(label)) return false;
    if (!cells.some((cell) => /\d/.test(cell))) return false;
  }
  return cells.slice(column + 1).every((cell) => !hasWords(cell) || /^\d+ \w+$/.test(cell));
}

/** How many of the last rows are totals and notes. */
export function countFooter(tail: readonly BodyRow[], columns: KnownColumns): number {
  let count = 0;
  for (const [index, one] of tail.slice(-MOST_FOOTER_ROWS).reverse().entries()) {
    const standing = standingOf(one, columns);
    if (standing === "response") break;
    if (standing === "note") count = index + 1;
  }
  return count;
}

/** A row that is `unlike` a response belongs to a footer only if a note comes above it. */
function standingOf({ row, isAfterGap }: BodyRow, columns: KnownColumns): "response" | "unlike" | "note" {
  const { header, kinds } = columns;
  if ([...header.added.keys()].some((at) => row.cells[at]?.trim())) return "response";
  const cells = row.cells.map((cell) => tidy(cell.slice(0, 300)));
  const column = cells.findIndex(Boolean);
  if (column < 0) return "response";
  const first = cells[column];
  if (STAMP.test(first) || isTotal(row, columns, true)) return "note";
  const standsApart = isAfterGap || header.added.size > 0;
  const isAlone = cells.findLastIndex(Boolean) === column;
  if (kinds[column] === "answers") {
    const lacksCells = header.added.size === 0 && cells.length < kinds.length;
    return isAlone && standsApart && (NOTE.test(first) || (lacksCells && kinds.length > 1)) ? "note" : "response";
  }
  if (isAlone && /^[-=_*~]{3,}$/.test(first)) return "note";
  // A sum with no label lacks the number or date that every response has.
  const isNumbered = kinds[0] !== "identifier" && IDENTIFIES.test(header.headings[0].name);
  if (isNumbered && column > 0 && cells.every((cell, at) => !cell || (kinds[at] === "values" && VALUE.test(cell))))
    return "note";
  if (!hasWords(first) || NO_VALUE.test(first)) return "response";
  const isOutOfPlace = kinds[column] === "values" || kinds[column] === "date";
  const isRemark =
    NOTE.test(first) ||
    countWords(first) > (isOutOfPlace ? 2 : 5) ||
    (isAlone && /\w \w+\.$/.test(first) && isStatement(first));
  if (cells.some((cell, at) => kinds[at] === "answers" && hasWords(cell))) {
    // A note with no quotes round it is cut at its commas.
    return isOutOfPlace && !/^\W*\d/.test(first) && (NOTE.test(first) || (isRemark && standsApart))
      ? "note"
      : "response";
  }
  if (kinds[column] === "date" && /\d/.test(first) && !NOTE.test(first)) return "response";
  if (isRemark && (isOutOfPlace || standsApart || NOTE.test(first) || cells.length === 1)) return "note";
  if (isOutOfPlace) return standsApart ? "note" : "unlike";
  return isAlone && countWords(first) > 2 ? (standsApart ? "note" : "unlike") : "response";
}

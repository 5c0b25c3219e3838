import { InputError } from "../../common/input-error";
import { unescaped } from "./exported";
import type { Layout } from "./layout";
import { type BodyRow, countFooter, isTotal, MOST_FOOTER_ROWS } from "./layout/footer";
import type { PassedRow } from "./reading";
import { isEmptyRow, occurrences, type Row } from "./rows";

export interface Sorted {
  readonly rows: readonly Row[];
  /** The rows among them, by line, that are not responses. */
  readonly passed: readonly (BodyRow & Pick<PassedRow, "kind">)[];
}

/** Sorts a table's rows, in order, into responses and the rest. It holds back the last few, which may be a footer. */
export class RowSorter {
  private readonly held: BodyRow[] = [];
  private seen = 0;
  private isAfterGap = false;

  constructor(
    private readonly layout: Layout,
    private readonly file: string,
  ) {}

  add(rows: readonly Row[]): Sorted {
    const { dialect, header, choices } = this.layout;
    const mayLackQuoting =
      dialect.delimiter === "\t" && header.added.size === 0 && !header.rows[0]?.source.startsWith('"');
    for (const row of rows) {
      if (mayLackQuoting && mayBeRunTogether(row, header.headings.length)) {
        throw new InputError(RUN_TOGETHER, { file: this.file, line: row.line });
      }
      if (this.seen++ < header.length) continue;
      const isEmpty = isEmptyRow(row);
      const own = header.added.size > 0 ? { ...row, cells: row.cells.map(unescaped) } : row;
      if (!isEmpty) this.held.push({ row: own, isAfterGap: this.isAfterGap });
      this.isAfterGap = isEmpty;
    }
    return this.sort(this.held.splice(0, this.held.length - Math.max(choices.footerRows ?? 0, MOST_FOOTER_ROWS)));
  }

  finish(): Sorted {
    const count = this.layout.choices.footerRows ?? countFooter(this.held, this.layout);
    const footer = this.held.splice(Math.max(0, this.held.length - count));
    const { rows, passed } = this.sort(this.held);
    return { rows, passed: [...passed, ...footer.map((one) => ({ ...one, kind: "footer" as const }))] };
  }

  private sort(body: readonly BodyRow[]): Sorted {
    const { header, choices } = this.layout;
    const rows: Row[] = [];
    const passed: Sorted["passed"][number][] = [];
    const repeats = (top: Row, { cells }: Row) => top.cells.every((cell, column) => cell === cells[column]);
    for (const one of body) {
      if (header.headings.length > 1 && header.rows.some((top) => repeats(top, one.row))) {
        passed.push({ ...one, kind: "repeated header" });
      } else if (choices.footerRows === undefined && isTotal(one.row, this.layout)) {
        passed.push({ ...one, kind: "total" });
      } else rows.push(this.checked(one.row));
    }
    return { rows, passed };
  }

  /** Refuses a response whose cells are in doubt. */
  private checked(row: Row): Row {
    const { cells, line, fault } = row;
    const { dialect, header } = this.layout;
    const width = header.headings.length;
    // Tab-separated files and plain lists are often written with no quoting, so there a quote may be only a character.
    if (fault && dialect.delimiter !== "\t" && width > 1) {
      throw new InputError(QUOTE_FAULTS[fault.kind], { file: this.file, line });
    }
    if (cells.length <= width || cells.slice(width).every((cell) => cell.trim() === "")) return row;
    const cure = `put quotes round any answer that holds a ${DELIMITER_NAMES[dialect.delimiter ?? ""] ?? "delimiter"}`;
    const reason = `this row has ${cells.length} cells but the header has ${width}; ${cure}`;
    throw new InputError(reason, { file: this.file, line });
  }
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

import { tidy } from "../../formats/table/layout/wording";
import type { DateOrder } from "../../formats/table/reading";
import type { JudgedTable } from "../judged";
import { withoutTime } from "../../formats/table/dates";

const MOST_VALUES = 20_000;
const LONGEST_VALUE = 200;
export const OTHER_VALUES = "(other values)";

/** What one column holds besides answers. A timestamp counts as its date. */
export interface ColumnValues {
  readonly column: number;
  readonly name: string;
  /** Its question, which says more than a name such as "Q1". */
  readonly title: string;
  /** Which of day and month comes first, where the analyst or a workbook's format says. */
  readonly dateOrder?: DateOrder;
  /** Each different value, and the number of responses that have it. */
  readonly values: readonly string[];
  readonly counts: readonly number[];
  /** For each response, the place of its value in `values`. */
  readonly codes: Uint16Array;
}

/** Reads every column that is not judged. `pause` is awaited between batches. */
export async function columnValuesOf(
  { table, responses, columns }: JudgedTable,
  pause?: () => void | Promise<void>,
): Promise<ColumnValues[]> {
  const judged = new Set(columns.map(({ column }) => column));
  const others = table.header.headings
    .map(({ name, question }, column) => ({ column, name, title: question || name }))
    .filter(({ column }) => !judged.has(column))
    .map((one) => ({ ...one, dateOrder: table.choices.dateOrder ?? table.dateOrders?.get(one.column) }))
    .map((one) => ({ ...one, known: new Map<string, number>(), counts: [] as number[] }))
    .map((one) => ({ ...one, codes: new Uint16Array(responses) }));
  if (others.length === 0) return [];
  let first = 0;
  for await (const { rows } of table.responses()) {
    for (const { column, known, counts, codes } of others) {
      rows.forEach(({ cells }, row) => {
        let value = withoutTime((cells[column] ?? "").slice(0, LONGEST_VALUE));
        if (known.size >= MOST_VALUES && !known.has(value)) value = OTHER_VALUES;
        let code = known.get(value);
        // A copy, since a slice would keep alive the whole piece of the file that it came from.
        if (code === undefined) known.set(structuredClone(value), (code = counts.push(0) - 1));
        counts[code]++;
        codes[first + row] = code;
      });
    }
    first += rows.length;
    await pause?.();
  }
  return others.map(({ known, ...rest }) => ({ ...rest, values: [...known.keys()].map(tidy) }));
}

/** The share of a column's filled cells whose value passes a test. */
export function shareOfValues(
  { values, counts }: ColumnValues,
  test: (value: string, code: number) => boolean,
): number {
  let [passed, filled] = [0, 0];
  values.forEach((value, code) => {
    if (value === "") return;
    filled += counts[code];
    if (test(value, code)) passed += counts[code];
  });
  return passed / (filled || 1);
}

import { tidy } from "../../formats/table/layout/wording";

const MOST_VALUES = 20_000;
const MOST_GROUPS = 200;
const BLANK = "(blank)";
const OTHERS = "(other values)";
/** The date at the start of a timestamp. */
const DATE = /^\s*(?:(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6(\d{4}|\d\d))(?=$|[\sT,])/;

/** "2.10.11" is a release more often than a date, which programs write as "02.10.11". */
const VERSION = /^\d\.\d\d?\.\d\d$/;

export interface Grouping {
  /** In the order in which to show them. */
  readonly names: readonly string[];
  /** For each value's number, its place in `names`. */
  readonly groupOf: readonly number[];
}

/** Sorts the values of one column into groups: dates by month, and other values whatever their case or spacing. */
export class Grouper {
  private readonly numbers = new Map<string, number>();
  private readonly counts: number[] = [];

  /** Numbers a cell's value. Which values go together is settled only when all have been seen. */
  add(cell = ""): number {
    let value = DATE.exec(cell)?.[0] ?? cell;
    if (this.numbers.size >= MOST_VALUES && !this.numbers.has(value)) value = OTHERS;
    let number = this.numbers.get(value);
    // A copy, since a slice would keep alive the whole piece of the file that it came from.
    if (number === undefined) this.numbers.set(structuredClone(value), (number = this.counts.push(0) - 1));
    this.counts[number]++;
    return number;
  }

  finish(): Grouping {
    const values = byPeriod([...this.numbers.keys()].map((value) => tidy(value).slice(0, 200) || BLANK));
    const keys = values.map((value) => value.normalize("NFKC").toLowerCase().replace(/\.$/, ""));
    const groups = new Map<string, { name: string; count: number }>();
    // A group takes the commonest of its spellings.
    for (const number of [...values.keys()].sort((a, b) => this.counts[b] - this.counts[a])) {
      const group = groups.get(keys[number]) ?? { name: values[number], count: 0 };
      groups.set(keys[number], { name: group.name, count: group.count + this.counts[number] });
    }
    const largest = [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MOST_GROUPS);
    const shown = new Set(largest.map(({ name }) => name));
    const nameOf = keys.map((key) => groups.get(key)?.name ?? OTHERS).map((name) => (shown.has(name) ? name : OTHERS));
    const last = (name: string) => [BLANK, OTHERS].indexOf(name);
    const { compare } = new Intl.Collator("en", { numeric: true });
    const names = [...new Set(nameOf)].sort((a, b) => last(a) - last(b) || compare(a, b));
    return { names, groupOf: nameOf.map((name) => names.indexOf(name)) };
  }
}

/** Dates become months, or days if there is only one month. Where day and month cannot be told apart, they stay as written. */
function byPeriod(values: readonly string[]): readonly string[] {
  if (values.some((value) => VERSION.test(value))) return values;
  const dates = values.map((value) => DATE.exec(value));
  const found = dates.filter((date) => date !== null);
  const dayFirst = found.some((date) => Number(date[5]) > 12 || date[6] === ".");
  const monthFirst = found.some((date) => Number(date[7]) > 12);
  if (found.length < values.length / 2 || (dayFirst === monthFirst && found.some((date) => date[5]))) return values;
  const days = dates.map((date) => {
    if (!date) return undefined;
    const [year, month, day] = date[1]
      ? [date[1], date[3], date[4]]
      : [date[8], date[dayFirst ? 7 : 5], date[dayFirst ? 5 : 7]];
    return `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  });
  const months = days.map((day) => day?.slice(0, 7));
  const periods = new Set(months.filter(Boolean)).size > 1 ? months : days;
  return values.map((value, index) => periods[index] ?? value);
}

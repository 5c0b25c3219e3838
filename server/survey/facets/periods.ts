import { countOf } from "../../common/wording";
import { DAY_MS, monthName, type ReadDates, readDates } from "../../formats/table/dates";
import type { Facet, OnRemark } from "./facet";
import { type ColumnValues, shareOfValues } from "./values";

const LEAST_DATED_SHARE = 0.6;
const MOST_PERIODS = 24;
const MOST_DAYS = 14;
/** Dates that say something of the respondent, and not when they answered. */
const OTHER_DATES = /birth|\bborn\b|\bdob\b|\bjoin|\bhire|\bexpir|\bsince\b|did you (?:start|first)/i;

export const DATE_ADVICE = "Say which comes first with --date-order, or write dates as 2026-09-30.";

const dayName = (time: number) => `${new Date(time).getUTCDate()} ${monthName(time)}`;
const yearName = (time: number) => String(new Date(time).getUTCFullYear());
const quarterName = (time: number) => `Q${Math.floor(new Date(time).getUTCMonth() / 3) + 1} ${yearName(time)}`;
/** A week is named for its Monday. */
const weekName = (time: number) => `w/c ${dayName(time - ((new Date(time).getUTCDay() + 6) % 7) * DAY_MS)}`;

/** Nothing, unless most of the column is dates. */
export function datesIn(column: ColumnValues): ReadDates | undefined {
  const dates = readDates(column.values, column.title, column.dateOrder);
  return shareOfValues(column, (_, code) => dates.days[code] !== undefined) >= LEAST_DATED_SHARE ? dates : undefined;
}

export function seemsToDateResponses({ title }: ColumnValues): boolean {
  return !OTHER_DATES.test(title);
}

/** Why some dates could not be placed, if any could not. `outcome` says what became of them. */
export function unclearDates({ title, counts }: ColumnValues, { days, mixed }: ReadDates, outcome: string) {
  const unclear = counts.reduce((sum, count, code) => sum + (days[code] === "unclear" ? count : 0), 0);
  const cause = mixed
    ? `The dates in “${title}” are mixed: some have the day first (${mixed[0]}) and some the month (${mixed[1]}).`
    : `No date in “${title}” shows whether the day or the month comes first.`;
  if (unclear === 0) return mixed && cause;
  return `${cause} ${outcome}: ${countOf(unclear, "response")}.`;
}

/** Days, weeks, months, quarters or years, whichever makes a chart that can be read. */
export function periodsOf(column: ColumnValues, remark: OnRemark): Facet | undefined {
  const dates = datesIn(column);
  if (!dates) return void remark(`“${column.title}” does not hold dates, so there is no change over time.`);
  const doubt = unclearDates(column, dates, "Those that could be read either way are left out of change over time");
  if (doubt) remark(doubt, DATE_ADVICE);
  const times = dates.days.filter((day) => typeof day === "number").sort((a, b) => a - b);
  const namesBy = (nameOf: (time: number) => string) => [...new Set(times.map(nameOf))];
  const [days, weeks, months] = [dayName, weekName, monthName].map((unit) => namesBy(unit).length);
  const longer = [monthName, quarterName].find((unit) => namesBy(unit).length <= MOST_PERIODS) ?? yearName;
  const unit =
    months > 2 || (months === 2 && weeks === 2 && days === 2) ? longer : days > MOST_DAYS ? weekName : dayName;
  const names = namesBy(unit);
  const parts = dates.days.map((day) => (typeof day === "number" ? names.indexOf(unit(day)) : -1));
  if (names.length < 2 || (doubt && !dates.mixed)) return undefined;
  return { column: column.name, title: column.title, names, partOf: (response) => parts[column.codes[response]] };
}

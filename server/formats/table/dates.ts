import type { DateOrder } from "./reading";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const MONTH_NAME = String.raw`(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4}|\d\d)`;

/** In the second, either of `first` and `second` may be the month. */
const FORMS = [
  String.raw`(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>${YEAR}`,
  String.raw`(?<year>(?:19|20)\d\d)[-/](?<month>\d\d)`,
  String.raw`(?<month>\d\d?)/(?<year>(?:19|20)\d\d)`,
  `${WEEKDAY}${DAY}[- /]${MONTH_NAME}[- /,]+${YEAR}`,
  `${WEEKDAY}${MONTH_NAME} ${DAY},? ${YEAR}`,
  `${MONTH_NAME}[- /]${YEAR}`,
].map((form) => new RegExp(`^${form}$`, "i"));

const TIME = /(?<=\d)(?:T|,? +(?:at )?)\d\d?:\d\d.*$/s;
const NAMES_A_RELEASE = /\b(?:version|release|build|firmware)s?\b/i;
const NAMES_A_DATE = /date|time|datum|fecha/i;
/** Programs write a date as "02.10.11", so "2.10.11" is a release. */
const RELEASE = /^(?:\d\.\d\d?|\d\d\.\d)\.\d\d?$|^\d\d?\.\d\d?\.\d$/;

/** A spreadsheet's number for a day from 2009 to 2036, and perhaps a time. */
const SERIAL = /^4\d{4}(?:[.,]\d+)?$/;
const SERIALS_START = Date.UTC(1899, 11, 30);

export const DAY_MS = 86_400_000;

export function withoutTime(value: string): string {
  return value.includes(":") ? value.replace(TIME, "") : value;
}

/** How a column's values read as dates. */
export interface ReadDates {
  /** For each value, its midnight in UTC; `unclear` where day and month cannot be told apart. */
  readonly days: readonly (number | "unclear" | undefined)[];
  /** Where the column has both orders, a date with the day first and one with the month first. */
  readonly mixed?: readonly [string, string];
}

/** The order of day and month is taken from the whole column or from `given`, and is never guessed. */
export function readDates(values: readonly string[], title: string, given?: DateOrder): ReadDates {
  const areReleases = NAMES_A_RELEASE.test(title) || values.some((value) => RELEASE.test(value));
  if (areReleases && !NAMES_A_DATE.test(title)) return { days: values.map(() => undefined) };
  const readings = values.map((value) => readingsOf(NAMES_A_DATE.test(title) ? fromNumber(value) : value));
  const [dayFirst, monthFirst] = [0, 1].map((order) =>
    values.find((_, code) => readings[code][order] !== undefined && readings[code][1 - order] === undefined),
  );
  const isMixed = dayFirst !== undefined && monthFirst !== undefined;
  const days = readings.map(([byDay, byMonth], code) => {
    if (byDay === undefined || byMonth === undefined || byDay === byMonth) return byDay ?? byMonth;
    const shown = isMixed ? undefined : monthFirst !== undefined ? "mdy" : dayFirst && "dmy";
    const order = shown ?? given ?? (!isMixed && values[code].includes(".") ? "dmy" : undefined);
    return order === "dmy" ? byDay : order === "mdy" ? byMonth : "unclear";
  });
  return { days, mixed: isMixed ? [dayFirst, monthFirst] : undefined };
}

/** A date that has lost its format is a count of days, and programs also write 20260930. */
function fromNumber(value: string): string {
  if (/^(?:19|20)\d{6}$/.test(value)) return value.replace(/(....)(..)/, "$1-$2-");
  if (!SERIAL.test(value)) return value;
  return new Date(SERIALS_START + parseInt(value) * DAY_MS).toISOString().slice(0, 10);
}

/** The date if the day comes first, and if the month does. */
function readingsOf(value: string): (number | undefined)[] {
  const parts = /\d/.test(value) ? FORMS.find((form) => form.test(value))?.exec(value)?.groups : undefined;
  if (!parts) return [];
  const { year, month, name, day = "1", first, second } = parts;
  if (first) return [dayOf(year, +second, +first), dayOf(year, +first, +second)];
  const named = MONTHS.findIndex((one) => name?.toLowerCase().startsWith(one.toLowerCase())) + 1;
  const date = dayOf(year, named || +month, +day);
  return [date, date];
}

function dayOf(year: string, month: number, day: number): number | undefined {
  const time = Date.UTC(+year.padStart(4, "20"), month - 1, day);
  return new Date(time).getUTCMonth() === month - 1 ? time : undefined;
}

/** Such as "Mar 2026". */
export function monthName(time: number): string {
  const date = new Date(time);
  return `${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

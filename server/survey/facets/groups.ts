import type { Facet, OnRemark } from "./facet";
import { DATE_ADVICE, datesIn, unclearDates } from "./periods";
import { type ColumnValues, OTHER_VALUES } from "./values";

const MOST_GROUPS = 200;
const MOST_GROUPS_UNASKED = 20;
const BLANK = "(blank)";
const UNCLEAR_DATE = "(unclear date)";
const LEFTOVERS = [BLANK, UNCLEAR_DATE, OTHER_VALUES];
/** Parts of an organisation. A column about people is split by only when the analyst asks. */
const UNIT =
  /\b(?:site|team|service|department|dept|division|unit|ward|branch|store|shop|office|location|region|area|district|country|city|campus|school|faculty|course|module|programme|program|clinic|practice|hospital|trust|hotel|venue|product|plan|channel|segment|group)s?\b/i;
const PERSON = /\b(?:manager|lead|leader|head|owner|agent|supervisor|id|ethnic)\b/i;

/** A leftover such as "(blank)" is shown, but no finding is made of it. */
export function isLeftover(group: string): boolean {
  return LEFTOVERS.includes(group);
}

/** Dates are grouped by month, and other values whatever their case or spacing. */
export function groupsOf(column: ColumnValues, remark: OnRemark): Facet {
  const values = byMonth(column, remark).map((value) => value || BLANK);
  const keys = values.map(keyOf);
  const groups = new Map<string, { name: string; count: number }>();
  const { compare } = new Intl.Collator("en", { numeric: true });
  const { counts } = column;
  // A group takes the commonest of its spellings.
  for (const code of [...values.keys()].sort((a, b) => counts[b] - counts[a] || compare(values[a], values[b]))) {
    const group = groups.get(keys[code]) ?? { name: values[code], count: 0 };
    groups.set(keys[code], { name: group.name, count: group.count + counts[code] });
  }
  const largest = [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MOST_GROUPS);
  const shown = new Set(largest.map(({ name }) => name));
  const nameOf = keys.map((key) => groups.get(key)?.name ?? "").map((name) => (shown.has(name) ? name : OTHER_VALUES));
  const names = [...new Set(nameOf)].sort((a, b) => LEFTOVERS.indexOf(a) - LEFTOVERS.indexOf(b) || compare(a, b));
  const parts = nameOf.map((name) => names.indexOf(name));
  return { column: column.name, title: column.title, names, partOf: (response) => parts[column.codes[response]] };
}

/** The column that parts the survey most finely into a few sites, teams or the like. */
export function likeliestGrouping(columns: readonly ColumnValues[]): ColumnValues | undefined {
  const sizes = columns.map(({ title, values, codes }) => {
    const words = title.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
    if (!UNIT.test(words) || PERSON.test(words) || /^(?:how|why|would|did)\b/i.test(words)) return 0;
    const size = new Set(values.filter(Boolean).map(keyOf)).size;
    return size >= 2 && size <= Math.min(MOST_GROUPS_UNASKED, codes.length / 2) ? size : 0;
  });
  const most = Math.max(1, ...sizes);
  return columns[sizes.indexOf(most)];
}

function keyOf(value: string): string {
  return value.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

/** Or by day, if there is only one month. Where no date shows the order of day and month, all stay as written. */
function byMonth(column: ColumnValues, remark: OnRemark): readonly string[] {
  const dates = datesIn(column);
  if (!dates) return column.values;
  const outcome = dates.mixed
    ? `Those that could be read either way are grouped as ${UNCLEAR_DATE}`
    : "Left as written";
  const doubt = unclearDates(column, dates, outcome);
  if (doubt) remark(doubt, DATE_ADVICE);
  if (doubt && !dates.mixed) return column.values;
  const days = dates.days.map((day) =>
    typeof day === "number" ? new Date(day).toISOString().slice(0, 10) : undefined,
  );
  const months = days.map((day) => day?.slice(0, 7));
  const periods = new Set(months.filter(Boolean)).size > 1 ? months : days;
  return column.values.map((value, code) => periods[code] ?? (dates.days[code] ? UNCLEAR_DATE : value));
}

import { numberOf, RATES, sideOf } from "../../formats/table/ratings";
import { isTone, type JudgedTable } from "../judged";
import type { Facet, OnRemark } from "./facet";
import { type ColumnValues, shareOfValues } from "./values";

const LEAST_RATED_SHARE = 0.7;
/** So many standard errors of evidence are needed to take 1 for the best. */
const REVERSING_EVIDENCE = 3;

/** The places of a rating facet's two parts. */
export const LOW = 0;
const NOT_LOW = 1;

export function holdsRatings(column: ColumnValues): boolean {
  return column.values.length > 1 && (isNumbered(column) || isWorded(column));
}

export function seemsToRate({ title }: ColumnValues): boolean {
  return RATES.test(title);
}

/** Low is the worse side of the scale's middle, or 0 to 6 of 10 as in the Net Promoter Score. */
export function ratingsOf(column: ColumnValues, survey: JudgedTable, remark: OnRemark): Facet | undefined {
  if (!holdsRatings(column)) return void remark(`“${column.title}” does not hold ratings.`);
  const { values, codes, name, title } = column;
  const facet = (low: string, parts: readonly number[]): Facet => ({
    column: name,
    title,
    names: [low, "the rest"],
    partOf: (response) => parts[codes[response]],
  });
  if (!isNumbered(column)) {
    const parts = values.map(sideOf).map((side) => (side === undefined ? -1 : side < 0 ? LOW : NOT_LOW));
    const low = new Set(values.filter((_, code) => parts[code] === LOW).map((value) => value.toLowerCase()));
    return low.size > 0 ? facet([...low].sort().join(" or "), parts) : undefined;
  }
  const numbers = scaleOf(values.map(numberOf));
  const given = numbers.filter((number) => number !== undefined);
  const [least, most] = [given.includes(0) ? 0 : 1, Math.max(...given)];
  const top = most <= 5 ? Math.max(Math.ceil(most), most > 3 ? 5 : 3) : most <= 7 ? 7 : most <= 10 ? 10 : 100;
  const edge = top >= 10 ? 0.6 * top : Math.ceil((least + top) / 2) - 1;
  const isReversed = runsBackwards(numbers, codes, survey);
  const partOf = (number: number) => ((isReversed ? least + top - number : number) <= edge ? LOW : NOT_LOW);
  if (isReversed) remark(`In “${title}”, complaints go with the higher numbers, so those count as the low ratings.`);
  const low = isReversed ? `${least + top - edge} or more` : `${edge} or less`;
  return facet(
    low,
    numbers.map((number) => (number === undefined ? -1 : partOf(number))),
  );
}

/** Beside a short scale, a number such as 99 is a code for "don't know". */
function scaleOf(numbers: readonly (number | undefined)[]): readonly (number | undefined)[] {
  const hasCodes =
    numbers.some((number = 11) => number <= 10) && !numbers.some((number = 0) => number > 10 && number < 77);
  return hasCodes ? numbers.map((number) => (number !== undefined && number <= 10 ? number : undefined)) : numbers;
}

function isNumbered(column: ColumnValues): boolean {
  return shareOfValues(column, (value) => numberOf(value) !== undefined) >= LEAST_RATED_SHARE;
}

function isWorded(column: ColumnValues): boolean {
  return shareOfValues(column, (value) => sideOf(value) !== undefined) >= LEAST_RATED_SHARE;
}

/** Some surveys number their scale from the best, which shows as a clear correlation with negative answers. */
function runsBackwards(
  numbers: readonly (number | undefined)[],
  codes: Uint16Array,
  { columns }: JudgedTable,
): boolean {
  let [count, ratings, scores, products, ratingSquares, scoreSquares] = [0, 0, 0, 0, 0, 0];
  for (const { answers } of columns) {
    answers.forEach(({ label, score }, response) => {
      const rating = numbers[codes[response]];
      if (rating === undefined || !isTone(label)) return;
      count++;
      ratings += rating;
      scores += score;
      products += rating * score;
      ratingSquares += rating ** 2;
      scoreSquares += score ** 2;
    });
  }
  const spread = Math.sqrt((count * ratingSquares - ratings ** 2) * (count * scoreSquares - scores ** 2));
  return ((count * products - ratings * scores) / spread) * Math.sqrt(count) < -REVERSING_EVIDENCE;
}

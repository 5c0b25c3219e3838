export const ROUNDS = Number(process.env.TONEWALK_BENCH_ROUNDS ?? 3);

export type Row = (string | number)[];

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of what `measure` gives, run one after another. */
export async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

/** The median of each measure. They take turns, so that they meet the same noise. */
export async function mediansInTurn(runs: number, measures: readonly (() => Promise<number>)[]): Promise<number[]> {
  const values = measures.map(() => new Array<number>());
  for (let run = 0; run < runs; run++)
    for (const [place, measure] of measures.entries()) values[place].push(await measure());
  return values.map(median);
}

/** A figure as it is printed. One that could not be taken is left blank. */
export function shown(value: number | undefined): string {
  if (value === undefined || Number.isNaN(value)) return "";
  const digits = value < 10 ? 2 : value < 100 ? 1 : 0;
  return value.toLocaleString("en", { maximumFractionDigits: digits });
}

/** A row for each name, and a column for each set of figures. */
export function sideBySide(columns: readonly Partial<Record<string, number>>[]): Row[] {
  const names = new Set(columns.flatMap(Object.keys));
  return [...names].map((name) => [name, ...columns.map((figures) => shown(figures[name]))]);
}

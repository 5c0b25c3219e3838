export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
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

export const HEADER = ["What", "Measured", "Target", "Met"];

export function row(
  what: string,
  value: number,
  unit: string,
  limit?: number,
  target = `${limit?.toFixed(0)} ${unit}`,
) {
  const measured = `${value.toFixed(1)} ${unit}`;
  return limit === undefined ? [what, measured, "", ""] : [what, measured, target, value <= limit ? "yes" : "no"];
}

/** The rows for one kind of work after an edit, in the three documents of the speed targets. */
export function editRows(what: string, [small, large, table]: readonly number[]): string[][] {
  const limit = 2 * small + 5;
  return [
    row(`${what}, 10 KB of Markdown`, small, "ms"),
    row(`${what}, 1 MB of Markdown`, large, "ms", limit, `twice that, plus 5: ${limit.toFixed(1)} ms`),
    row(`${what}, 10 MB of CSV`, table, "ms", 50),
  ];
}

/** A survey export with these answers. */
export function tableOf(answers: string): string {
  const rows = answers.trimEnd().split("\n");
  return `Id,Team,Any comments?\n${rows.map((text, id) => `${id},Team ${id % 7},"${text.replaceAll('"', '""')}"\n`).join("")}`;
}

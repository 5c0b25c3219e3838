import { readFileSync } from "node:fs";

/** The fields of each line of an evaluation file, which has no header and no quoting. */
export function readRows(path: string): string[][] {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => line.split("\t"));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}

/** Prints an aligned Markdown table, ready for the docs. The first row is the header. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => String(row[column]).length)));
  const line = (row: readonly (string | number)[]) =>
    `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(" | ")} |`;
  const rule = line(widths.map((width) => "-".repeat(width)));
  console.log([`\n## ${title}\n`, line(rows[0]), rule, ...rows.slice(1).map(line)].join("\n"));
}

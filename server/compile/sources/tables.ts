import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

const DATA = join(__dirname, "../../../resources/data");

export function dataPath(name: string): string {
  return join(DATA, name);
}

/** The rows of a tab-separated file under resources/data. It has no quoting, and is compressed if it ends in .gz. */
export function readTable(name: string): string[][] {
  const bytes = readFileSync(dataPath(name));
  const lines = (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().split("\n");
  return lines.filter((line) => line !== "").map((line) => line.split("\t"));
}

export function writeTable(name: string, rows: readonly (readonly (string | number)[])[]): void {
  const text = rows.map((row) => `${row.join("\t")}\n`).join("");
  writeFileSync(dataPath(name), name.endsWith(".gz") ? gzipSync(text, { level: 9 }) : text);
}

import { parse } from "lossless-json";
import { InputError } from "../../common/input-error";
import { LIST_HEADING } from "./layout/headings";
import { occurrences } from "./rows";

/** Records that share few keys make a table far larger than their file. */
const MOST_CELLS = 50_000_000;
const DEEPEST = 20;

/** Numbers are kept as they are written, since a long identifier does not fit in one. */
type Json = string | boolean | null | Json[] | { [key: string]: Json };

export interface Records {
  readonly rows: readonly (readonly string[])[];
  /** Undefined for a list of lists, whose first may or may not be a header. */
  readonly headerRows?: number;
}

/** JSON or JSON Lines as a table: a row for each record, and a column for each key. `a.b` is `b` inside `a`. */
export function recordsIn(file: string, text: string): Records {
  const records = listIn(valuesIn(file, text));
  if (records.every(Array.isArray)) return { rows: records.map((cells: Json[]) => cells.map(cellOf)) };
  const columns = new Map<string, number>();
  let cellCount = 0;
  const rows = records.map((record) => {
    const cells: string[] = [];
    const add = (value: Json, path: string, depth: number): void => {
      if (hasFields(value) && depth < DEEPEST) {
        for (const [key, inner] of Object.entries(value)) add(inner, path ? `${path}.${key}` : key, depth + 1);
        return;
      }
      const name = path || LIST_HEADING.name;
      if (!columns.has(name)) columns.set(name, columns.size);
      cells[columns.get(name) ?? 0] = cellOf(value);
    };
    add(record, "", 0);
    if ((cellCount += Math.max(cells.length, 1)) > MOST_CELLS) {
      throw new InputError(`makes a table of over ${MOST_CELLS / 1e6} million cells; keep fewer of its keys`, { file });
    }
    return Array.from(cells, (cell = "") => cell);
  });
  return { rows: [[...columns.keys()], ...rows], headerRows: 1 };
}

function valuesIn(file: string, text: string): Json[] {
  const valueOf = (json: string, firstLine: number) => {
    try {
      return parse(json, null, { parseNumber: String, onDuplicateKey: ({ newValue }) => newValue }) as Json;
    } catch (error) {
      const [, reason = "it is nested too deeply", position] =
        /^([^]*) at position (\d+)$/.exec((error as Error).message) ?? [];
      const line = firstLine + occurrences(json.slice(0, Number(position)), "\n");
      throw new InputError(`is not valid JSON (${reason.replace(/\s+/g, " ").slice(0, 100)})`, { file, line });
    }
  };
  const isLines = /^\s*(?:\{.*\}|\[.*\]|".*")[ \t]*[\r\n]\s*[{["]/.test(text);
  if (!isLines) return [valueOf(text, 1)];
  return text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? [valueOf(line, index + 1)] : []));
}

/** Tools wrap their records, as in `{"meta": {…}, "responses": […]}`, or key them by identifier. */
function listIn(values: Json[]): Json[] {
  const [whole] = values;
  if (values.length > 1 || !isObject(whole)) return values.length === 1 && Array.isArray(whole) ? whole : values;
  const listsIn = (value: Json, depth: number): Json[][] => {
    if (Array.isArray(value)) return [value];
    return isObject(value) && depth < 3 ? Object.values(value).flatMap((inner) => listsIn(inner, depth + 1)) : [];
  };
  const members = Object.values(whole);
  const keysOf = (value: Json) => (isObject(value) ? Object.keys(value)[0] : undefined);
  if (members.length > 1 && members.every((one) => isObject(one) && keysOf(one) === keysOf(members[0]))) return members;
  const lists = listsIn(whole, 0).filter((list) => members.length === 1 || list.some(hasFields));
  const named = ["responses", "results", "records", "data", "items", "rows"]
    .map((key) => whole[key])
    .find(Array.isArray);
  return (named as Json[] | undefined) ?? lists.sort((a, b) => b.length - a.length)[0] ?? values;
}

function isObject(value: Json): value is { [key: string]: Json } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function hasFields(value: Json): value is Json[] | { [key: string]: Json } {
  return isObject(value) || (Array.isArray(value) && value.some((item) => typeof item === "object" && item !== null));
}

function cellOf(value: Json): string {
  if (hasFields(value)) return JSON.stringify(value);
  const plain = value as string | boolean | null | (string | boolean | null)[];
  return Array.isArray(plain) ? plain.join("; ") : String(plain ?? "");
}

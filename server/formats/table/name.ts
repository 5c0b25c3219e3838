/** Whether a file's name says that it holds a table, and not one answer a line. */
export function isTableName(name: string): boolean {
  return /\.(?:csv|tsv|tab|psv)$/i.test(name);
}

export function isWorkbookName(name: string): boolean {
  return /\.(?:xls[xmb]?|ods)$/i.test(name);
}

export function isJsonName(name: string): boolean {
  return /\.(?:jsonl?|ndjson)$/i.test(name);
}

/** By its name, or by starting as a list of records does. */
export function mayBeJson(name: string, head: string): boolean {
  return isJsonName(name) || /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*\[?\s*"[^"\n]*"\s*,/.test(head);
}

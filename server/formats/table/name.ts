/** Whether a file's name says that it holds a table, and not one answer a line. */
export function isTableName(name: string): boolean {
  return /\.(?:csv|tsv|tab|psv)$/i.test(name);
}

export function isWorkbookName(name: string): boolean {
  return /\.xls[xm]?$/i.test(name);
}

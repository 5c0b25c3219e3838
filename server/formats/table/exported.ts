// What our own export does to a survey, and how that is undone when the export is read again.

/** The columns that are added for each column of answers, in order. */
export const VERDICT_FIELDS = ["label", "score", "mixed", "words", "labelled by", "confidence", "themes"] as const;
export type VerdictField = (typeof VERDICT_FIELDS)[number];

const VERDICT_NAME = new RegExp(`^(.+?) (${VERDICT_FIELDS.join("|")})$`, "s");
/** What a spreadsheet would run, or what could be taken for it once escaped. A signed number, or "-", is neither. */
const FORMULA = /^'*(?![-+]?\d[\d.,]*(?:e[-+]?\d+)?%?$|-$)(?:[\t\r]|\s*[-=+@＝＋－＠])/i;

export function escaped(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unescaped(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/**
 * The columns that an export added, if this is its first header row, each with the name of the column that it judges.
 * The analyst may have deleted or moved some, and the survey may have a "Comments score" of its own, further left.
 */
export function addedColumnsIn(cells: readonly string[]): Map<number, string> {
  const fieldsOf = new Map<string, Map<string, number>>();
  for (const [column, cell] of cells.entries()) {
    const [, name, field] = VERDICT_NAME.exec(unescaped(cell)) ?? [];
    if (name) fieldsOf.set(name, (fieldsOf.get(name) ?? new Map<string, number>()).set(field, column));
  }
  const ours = [...fieldsOf].filter(
    ([, fields]) => fields.size > 2 && (fields.has("mixed") || fields.has("labelled by")),
  );
  return new Map(
    ours.flatMap(([name, fields]) => {
      const columns = [...fields.values()].filter((column) => column >= (fields.get("label") ?? 0));
      return columns.map((column) => [column, name] as const);
    }),
  );
}

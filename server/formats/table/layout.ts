import { dialectOf } from "./dialect";
import { freeTextColumns } from "./free-text";
import { type Header, headerOf } from "./header";
import { type Dialect, isEmptyRow, parseRows, type Row } from "./rows";

/** How much of a file's start decides its layout. */
export const HEAD_LENGTH = 2 ** 20;

export interface Layout {
  readonly dialect: Dialect;
  readonly header: Header;
  /** The columns that seem to hold free text. */
  readonly freeText: readonly number[];
}

const LINES: Header = { headings: [{ name: "Answer", question: "", notes: "" }], rows: [], length: 0 };

/** The layout of a table, or of a list with one answer a line, from the first `HEAD_LENGTH` characters or more. */
export function layoutOfText(text: string, namedAsTable: boolean): Layout {
  const head = text.slice(0, HEAD_LENGTH);
  const dialect = dialectOf(head, namedAsTable);
  if (!dialect.quoted) return { dialect, header: LINES, freeText: [0] };
  return layoutOfRows(parseRows(head, dialect), dialect);
}

export function layoutOfRows(sample: readonly Row[], dialect: Dialect): Layout {
  const header = headerOf(sample);
  const responses = sample.slice(header.length).filter((row) => !isEmptyRow(row));
  return { dialect, header, freeText: freeTextColumns(header.headings, responses) };
}

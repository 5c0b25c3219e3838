import { TextDocument } from "vscode-languageserver-textdocument";
import { parseRows, type Row, spanOfCell } from "../../formats/table/rows";
import type { Table } from "../../formats/table/table";
import type { Range } from "../../protocol/editor";

/** Where a response's cell stands in the file, if that is text. Responses are counted from 1. */
export async function rangeOfCell(table: Table, response: number, column: number): Promise<Range | null> {
  if (!table.isText) return null;
  let passed = 0;
  for await (const { rows } of table.responses()) {
    if (response <= passed + rows.length) return rangeIn(rows[response - passed - 1], column, table);
    passed += rows.length;
  }
  return null;
}

function rangeIn({ source, line: first }: Row, column: number, { dialect }: Table): Range {
  const { start, end } = spanOfCell(parseRows(source, dialect)[0], column, dialect);
  const text = TextDocument.create("", "", 0, source);
  const positionAt = (offset: number) => {
    const { line, character } = text.positionAt(offset);
    return { line: first - 1 + line, character };
  };
  return { start: positionAt(start), end: positionAt(end) };
}

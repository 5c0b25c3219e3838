import type { Carry, Prose, Splitter } from "../block";
import { blank, maskPlain } from "../mask";
import type { Layout } from "./layout";
import { parseRows, type Row, spanOfCell } from "./rows";

const TAG = /<\/?[a-z][\w:-]*(?:\s[^<>]*)?\/?>/gi;

/** An answer with all that is not prose masked, keeping offsets. Some tools leave HTML tags in their exports. */
export function maskCell(text: string): string {
  return maskPlain(text.includes("<") ? text.replace(TAG, blank) : text);
}

/** Reads a table for the editor: a block for each row, whose prose is its cells in the given columns. */
export function cellSplitter({ dialect, header }: Layout, columns: readonly number[]): Splitter {
  const proseIn = (row: Row, base: number): Prose[] =>
    columns
      .filter((column) => /\S/.test(row.cells[column] ?? ""))
      .map((column) => {
        const { start, end } = spanOfCell(row, column, dialect);
        const source = row.source.slice(start, end);
        const text = maskCell(source.length > row.cells[column].length ? source.replaceAll('""', '" ') : source);
        return {
          start: base + start,
          end: base + end,
          text,
          quoted: false,
          muted: false,
          question: header.headings[column].question,
        };
      });

  // The carry is the number of rows still to come before the first response.
  return (text, carry) => {
    const above = carry === undefined ? header.length : Number(carry);
    const blocks: { length: number; carry: Carry; prose: Prose[] }[] = [];
    let start = 0;
    let doubtEnd = -1;
    for (const [index, row] of parseRows(text, dialect).entries()) {
      // An edit anywhere between a bad quote and the next one may mend it, so those rows are read again together.
      if (start > doubtEnd)
        blocks.push({ length: 0, carry: index === 0 ? carry : Math.max(0, above - index), prose: [] });
      const block = blocks[blocks.length - 1];
      if (index >= above) block.prose.push(...proseIn(row, block.length));
      if (row.fault) doubtEnd = Math.max(doubtEnd, start + row.fault.reach);
      block.length += row.source.length;
      start += row.source.length;
    }
    return blocks.length > 0 ? blocks : [{ length: 0, carry, prose: [] }];
  };
}

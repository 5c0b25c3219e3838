import { asApostrophe, mendApostrophes } from "../../text/apostrophes";
import type { Carry, Prose, Splitter } from "../block";
import { blank, maskAddresses } from "../mask";
import type { Layout } from "./layout";
import { parseRows, type Row, spanOfCell } from "./rows";

/** What rich-text boxes leave in an export. "<very rude>" and "<a bit slow>" are words. */
const TAG =
  /<\/?(?:[abipsu]|br|hr|div|span|font|strong|em|su[bp]|[ou]l|li|h[1-6]|img|table|tbody|t[dhr]|blockquote|pre|code|html|body|o:p)(?:\s+[\w:-]+\s*=[^<>]*)?\s*\/?>/gi;
const APOSTROPHE_ENTITY = /&(?:amp;)?(?:apos|rsquo|#0?39|#x27|#8217|#x2019);/gi;
const ENTITY = /&(?:#\d+|amp|nbsp|quot|[lg]t|[lr]dquo|[mn]dash|hellip);/g;

/** An answer with all that is not prose masked, keeping offsets. It is not Markdown: a backtick is an apostrophe. */
export function maskCell(cell: string): string {
  let text = mendApostrophes(cell).replaceAll("`", "'");
  if (text.includes("<")) text = text.replace(TAG, blank).replace(/<(\p{L}+)>/gu, "($1)");
  if (text.includes("&")) text = text.replace(APOSTROPHE_ENTITY, asApostrophe).replace(ENTITY, blank);
  return maskAddresses(text);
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

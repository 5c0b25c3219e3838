import type { LineProblem } from "./fields";

/** How to tell one kind of file's rows from what people write above them. */
export interface RowTests {
  readonly isHeader: (content: string) => boolean;
  /** Higher for a line that is more plainly in columns. Two words with a space between may as well be a title. */
  readonly plainnessOf: (content: string) => number;
}

const EXAMINED_LINES = 8;
const DOUBT = "this line was taken for a title; put # before a title, or a tab between the columns of a row";

/**
 * The index of the first line below any titles and header. A title is less plainly in columns than what follows it.
 * Only a header proves that it is one, so any other title gets a warning. `contents` has "" for a comment.
 */
export function startOfRows(contents: readonly string[], tests: RowTests): { start: number; doubts: LineProblem[] } {
  const top: { line: number; plainness: number; isHeader: boolean }[] = [];
  for (const [index, content] of contents.entries()) {
    if (top.length === EXAMINED_LINES) break;
    if (content !== "")
      top.push({ line: index + 1, plainness: tests.plainnessOf(content), isHeader: tests.isHeader(content) });
  }
  const doubtsAbout = (titles: typeof top) => titles.map(({ line }) => ({ line, message: DOUBT, isDoubt: true }));
  const isPlainestYet = (at: number) => top.slice(0, at).every(({ plainness }) => plainness < top[at].plainness);

  const header = top.findLast(({ isHeader }, at) => isHeader && (isPlainestYet(at) || (at === 1 && !top[0].isHeader)));
  if (header) {
    const unproved = top.filter(({ line, plainness }) => line < header.line && plainness >= header.plainness);
    return { start: header.line, doubts: doubtsAbout(unproved) };
  }
  const first = top.findLastIndex((_, at) => isPlainestYet(at));
  const rows = top.filter(({ plainness }) => plainness === top[first].plainness);
  if (first <= 0 || first > rows.length) return { start: 0, doubts: [] };
  return { start: top[first - 1].line, doubts: doubtsAbout(top.slice(0, first)) };
}

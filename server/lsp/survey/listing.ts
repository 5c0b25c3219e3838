import { TextDocument } from "vscode-languageserver-textdocument";
import { parseRows, spanOfCell } from "../../formats/table/rows";
import type { Range } from "../../protocol/editor";
import type { ListedAnswer, Page, ParamsOf } from "../../protocol/survey";
import { rowsMatching } from "../../survey/findings/query";
import { fingerprintOfItem, type Question, type Review } from "../../survey/review";

const MOST_ANSWERS_A_PAGE = 500;
const LONGEST_TEXT = 5000;

/** The answers that match a query, fixed when it was first asked, and served a page at a time. */
export class Listing {
  private readonly rows: readonly number[];
  private readonly key: string;

  constructor(
    private readonly review: Review,
    params: ParamsOf<"answers">,
  ) {
    this.rows = rowsMatching(review, params.query);
    this.key = keyOf(params);
  }

  serves(review: Review, params: ParamsOf<"answers">): boolean {
    return review === this.review && keyOf(params) === this.key;
  }

  page({ query, from, count }: ParamsOf<"answers">): Page {
    const question = this.review.questions.find(({ column }) => column === query.column);
    const rows = this.rows.slice(from, from + Math.min(count, MOST_ANSWERS_A_PAGE));
    return { total: this.rows.length, answers: question ? rows.map((row) => this.answerAt(question, row)) : [] };
  }

  private answerAt({ column, question, items }: Question, row: number): ListedAnswer {
    const { reader, split } = this.review;
    const item = items[row];
    const { label, score, mixed, by, sureness } = item.verdict;
    const text = item.text.length > LONGEST_TEXT ? `${item.text.slice(0, LONGEST_TEXT)}…` : item.text;
    const marks = reader
      .marksOf(text, question)
      .map(({ start, end, effect, ratio, notes }) => ({ start, end, effect, ratio, notes }));
    const group = split?.names[split.groupOf[split.values[row]]];
    const place = { row: row + 1, range: this.rangeOf(row, column), fingerprint: fingerprintOfItem(item), group };
    return { ...place, text, marks, label, score, mixed, by, sureness };
  }

  private rangeOf(row: number, column: number): Range | undefined {
    const { table, sources, lines } = this.review;
    if (sources[row] === "") return undefined;
    const { start, end } = spanOfCell(parseRows(sources[row], table.dialect)[0], column, table.dialect);
    const text = TextDocument.create("", "", 0, sources[row]);
    const positionAt = (offset: number) => {
      const { line, character } = text.positionAt(offset);
      return { line: lines[row] - 1 + line, character };
    };
    return { start: positionAt(start), end: positionAt(end) };
  }
}

function keyOf({ query, listing }: ParamsOf<"answers">): string {
  return JSON.stringify([query, listing]);
}

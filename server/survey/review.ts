import { InputError } from "../common/input-error";
import type { Table } from "../formats/table/table";
import { type Answer, type GivenLabel, labelledAs, type Verdict } from "./answers/answer";
import type { AnswerReader } from "./answers/answer-reader";
import { Grouper, type Grouping } from "./findings/groups";
import { Lesson, type Teaching } from "./learning/lesson";
import { QuestionCounter } from "./findings/question-counter";
import { correctionsOf, fingerprintOf, type Store } from "./store";
import { formatCount, type Summary } from "./findings/summary";
import { type Progress, summaryOf } from "./survey";

const MAX_REVIEWED_ANSWERS = 2_000_000;
const BATCH_ITEMS = 2000;

/** A text under one question, shared by all the responses that gave it. */
export interface Item {
  text: string;
  readonly answer: Answer;
  verdict: Verdict;
  fingerprint: string | undefined;
}

export interface Question {
  readonly column: number;
  readonly question: string;
  /** One for each response. */
  readonly items: Item[];
  readonly byText: Map<string, Item>;
}

export interface Split extends Grouping {
  readonly column: number;
  /** Each response's value, as the `Grouper` numbers them. */
  readonly values: readonly number[];
}

/** A survey held in memory, to be filtered, sorted and relabelled. */
export class Review {
  readonly questions: readonly Question[];
  /** Where each response starts in the file, and how it is written there. */
  readonly lines: number[] = [];
  readonly sources: string[] = [];
  split?: Split;
  private teaching?: Teaching;

  private constructor(
    readonly table: Table,
    readonly columns: readonly number[],
    readonly reader: AnswerReader,
  ) {
    const { headings } = table.header;
    this.questions = columns.map((column) => ({
      column,
      question: headings[column].question,
      items: [],
      byText: new Map(),
    }));
  }

  /** Only answers that `earlier` has not met are read, provided that it had the same reader. */
  static async load(
    table: Table,
    columns: readonly number[],
    reader: AnswerReader,
    progress: Progress,
    earlier?: Review,
  ) {
    const review = new Review(table, columns, reader);
    const reusable = earlier?.reader === reader ? earlier.questions : [];
    for await (const { rows, done } of table.responses()) {
      for (const { line, source } of rows) {
        review.lines.push(line);
        review.sources.push(source);
      }
      if (review.lines.length * columns.length > MAX_REVIEWED_ANSWERS) {
        const reason = `has over ${formatCount(MAX_REVIEWED_ANSWERS)} answers; use the command \`tonewalk survey\`, which has no limit`;
        throw new InputError(reason, table);
      }
      for (const { column, question, items, byText } of review.questions) {
        const known = reusable.find((one) => one.question === question)?.byText;
        for (const { cells } of rows) {
          const text = cells[column] ?? "";
          let item = byText.get(text);
          if (!item) {
            item = known?.get(text) ?? itemOf(text, reader.read(text, question));
            // The old text is a slice of the old document, which it would keep alive.
            byText.set((item.text = text), item);
          }
          items.push(item);
        }
      }
      await progress(done);
    }
    return review;
  }

  /** Gives each answer its verdict: the analyst's where there is one, and otherwise what those have taught. */
  async correct(store: Store, progress: Progress): Promise<void> {
    const corrections = new Map(this.questions.map(({ question }) => [question, correctionsOf(store, question)]));
    const given = new Map<Item, GivenLabel>();
    await this.forEachItem(
      (item) => {
        const labels = corrections.get(item.answer.question);
        const label = labels?.size ? labels.get(fingerprintOfItem(item)) : undefined;
        if (label) given.set(item, label);
      },
      (done) => progress(done / 4),
    );
    const lesson = new Lesson(this.reader.terms);
    for (let row = 0; given.size > 0 && row < this.lines.length; row++) {
      for (const { items } of this.questions) {
        const label = given.get(items[row]);
        if (lesson.wants(label)) lesson.add(items[row].text, items[row].answer, label);
      }
    }
    this.teaching = lesson.teach();
    const { learner } = this.teaching;
    await this.forEachItem(
      (item) => {
        const label = given.get(item);
        item.verdict = label ? labelledAs(item.answer, label) : (learner?.judge(item.text, item.answer) ?? item.answer);
      },
      (done) => progress((1 + 3 * done) / 4),
    );
  }

  async splitBy(column: number | undefined, progress: Progress): Promise<void> {
    if (column === undefined) this.split = undefined;
    if (column === undefined || column === this.split?.column) return;
    const grouper = new Grouper();
    const values: number[] = [];
    for await (const { rows, done } of this.table.responses()) {
      for (const { cells } of rows) values.push(grouper.add(cells[column]));
      await progress(done);
    }
    this.split = { ...grouper.finish(), column, values };
  }

  summary(): Summary {
    const { table, reader, split } = this;
    const questions = this.questions.map(({ column, items }) => {
      const counter = new QuestionCounter(column, table.header.headings[column], reader.terms);
      items.forEach(({ text, answer, verdict }, row) => counter.add(text, answer, verdict, split?.values[row]));
      return counter.finish(split);
    });
    return summaryOf({ table, reader, by: split?.column }, this.lines.length, questions, this.teaching);
  }

  private async forEachItem(visit: (item: Item) => void, progress: Progress): Promise<void> {
    const total = this.questions.reduce((sum, { byText }) => sum + byText.size, 0);
    let done = 0;
    for (const { byText } of this.questions) {
      for (const item of byText.values()) {
        visit(item);
        if (++done % BATCH_ITEMS === 0) await progress(done / total);
      }
    }
  }
}

export function fingerprintOfItem(item: Item): string {
  return (item.fingerprint ??= fingerprintOf(item.text));
}

function itemOf(text: string, answer: Answer): Item {
  return { text, answer, verdict: answer, fingerprint: undefined };
}

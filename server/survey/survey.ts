import { exportOf } from "./export";
import type { JudgedAnswer } from "./judged";
import { InputError } from "../common/input-error";
import type { Row } from "../formats/table/rows";
import type { Table } from "../formats/table/table";
import { type Answer, type GivenLabel, labelledAs, type Verdict } from "./answers/answer";
import type { AnswerReader } from "./answers/answer-reader";
import { Grouper } from "./findings/groups";
import { Lesson, type Teaching } from "./learning/lesson";
import { QuestionCounter } from "./findings/question-counter";
import { comparable, correctionsOf, fingerprintOf, type Store } from "./store";
import type { Summary } from "./findings/summary";

/** A table, and all that decides how its answers are judged. Columns are given by number. */
export interface Survey {
  readonly table: Table;
  readonly columns: readonly number[];
  readonly reader: AnswerReader;
  readonly store: Store;
  /** The column to split the summary by. */
  readonly by?: number;
  /** A column in which some answers, of the one chosen column, are already labelled. */
  readonly labels?: number;
}

export interface Response {
  /** Counting from 1. */
  readonly number: number;
  readonly row: Row;
  /** One for each chosen column. */
  readonly answers: readonly { readonly text: string; readonly answer: Answer; readonly verdict: Verdict }[];
}

/** Told, after each batch of rows, how much of the work is done. It may wait, or throw to stop the work. */
export type Progress = (done: number) => void | Promise<void>;

const LABEL_SPELLINGS = new Map<string, GivenLabel>([
  ...(["positive", "pos", "+", "praise"] as const).map((word) => [word, "positive"] as const),
  ...(["negative", "neg", "complaint"] as const).map((word) => [word, "negative"] as const),
  ...(["neutral", "neu", "mixed"] as const).map((word) => [word, "neutral"] as const),
  ["none", "none"],
]);

/** What stands for a blank. Our own export writes "unsupported", and its label column may be edited and given back. */
const NO_LABEL = /^(?:n\/?a|nan|null|unsupported)?$/;

/** One pass over a survey that keeps none of its rows. */
export class SurveyRun {
  private readonly counters: QuestionCounter[];
  private readonly grouper = new Grouper();
  private teaching?: Teaching;
  private responses = 0;

  /** With `verdictsOnly`, there is no summary and the answers list no terms, which is quicker. */
  constructor(
    readonly survey: Survey,
    private readonly progress: Progress = () => undefined,
    private readonly verdictsOnly = false,
  ) {
    const { table, columns, reader } = survey;
    this.counters = columns.map((column) => new QuestionCounter(column, table.header.headings[column], reader.terms));
  }

  async *batches(): AsyncIterable<readonly Response[]> {
    const { table, columns, reader, by } = this.survey;
    const given = await this.learn();
    const learner = this.teaching?.learner;
    for await (const { rows, done } of table.responses()) {
      yield rows.map((row) => {
        const value = by === undefined ? undefined : this.grouper.add(row.cells[by]);
        const answers = columns.map((column, index) => {
          const [text, { question }] = [row.cells[column] ?? "", table.header.headings[column]];
          const answer = this.verdictsOnly && !learner ? reader.judge(text, question) : reader.read(text, question);
          const label = given.get(this.responses * columns.length + index);
          const verdict = label ? labelledAs(answer, label) : (learner?.judge(text, answer) ?? answer);
          if (!this.verdictsOnly) this.counters[index].add(text, answer, verdict, value);
          return { text, answer, verdict };
        });
        return { number: ++this.responses, row, answers };
      });
      await this.progress(this.teaching ? (1 + 2 * done) / 3 : done);
    }
  }

  /** Goes through the batches, where nothing else needs them. */
  async finish(): Promise<void> {
    for await (const batch of this.batches()) void batch;
  }

  summary(): Summary {
    const grouping = this.survey.by === undefined ? undefined : this.grouper.finish();
    const questions = this.counters.map((counter) => counter.finish(grouping));
    return summaryOf(this.survey, this.responses, questions, this.teaching);
  }

  /** Finds the labelled answers, if there can be any, and learns from them. Returns their labels by place. */
  private async learn(): Promise<Map<number, GivenLabel>> {
    const { table, columns, reader, store, labels } = this.survey;
    const questions = columns.map((column) => table.header.headings[column].question);
    const corrections = questions.map((question) => correctionsOf(store, question));
    const given = new Map<number, GivenLabel>();
    if (labels === undefined && corrections.every(({ size }) => size === 0)) return given;
    const lesson = new Lesson(reader.terms);
    let place = 0;
    for await (const { rows, done } of table.responses()) {
      for (const row of rows) {
        for (const [index, column] of columns.entries()) {
          const text = row.cells[column] ?? "";
          const corrected = corrections[index].size > 0 ? corrections[index].get(fingerprintOf(text)) : undefined;
          const label =
            (labels === undefined || text.trim() === "" ? undefined : labelIn(row, labels, table)) ?? corrected;
          if (label) given.set(place, label);
          if (lesson.wants(label)) lesson.add(text, reader.read(text, questions[index]), label);
          place++;
        }
      }
      await this.progress(done / 3);
    }
    this.teaching = lesson.teach();
    return given;
  }
}

export function summaryOf(
  { table, reader, by }: Pick<Survey, "table" | "reader" | "by">,
  responses: number,
  questions: Summary["questions"],
  teaching: Teaching | undefined,
): Summary {
  const { file, sheet, header } = table;
  const split = by === undefined ? undefined : header.headings[by].name;
  return { file, sheet, responses, gamma: reader.options.gamma, by: split, questions, agreement: teaching?.agreement };
}

function labelIn({ cells, line }: Row, column: number, { file }: Table): GivenLabel | undefined {
  const written = comparable(cells[column] ?? "").replace(/\.$/, "");
  const label = LABEL_SPELLINGS.get(written);
  if (label || NO_LABEL.test(written)) return label;
  const reason = `"${written.slice(0, 40)}" is not a label; write positive, negative, neutral or none, or leave it blank`;
  throw new InputError(reason, { file, line });
}

export async function exportCsv(run: SurveyRun, path: string): ReturnType<typeof exportOf> {
  const { table, columns, reader } = run.survey;
  const judged = columns.map((column) => ({ column, questions: [], answers: [] as JudgedAnswer[] }));
  for await (const batch of run.batches()) {
    for (const { answers } of batch) {
      for (const [index, { text, verdict }] of answers.entries()) {
        const { question } = table.header.headings[columns[index]];
        judged[index].answers.push({ ...verdict, text, question, language: "en", themes: [], flags: [] });
      }
    }
  }
  const survey = { table, responses: judged[0].answers.length, columns: judged };
  return exportOf(path, survey, [], ({ text, question }) => reader.marksOf(text, question));
}

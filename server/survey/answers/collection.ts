import { InputError } from "../../common/input-error";
import { formatCount } from "../../common/wording";
import type { Table } from "../../formats/table/table";
import type { AnalysisOptions } from "../../text/analyser";
import { questionIn } from "../columns";
import type { AnswerReading } from "./reading";

const MOST_ANSWERS = 2_000_000;

/** One text under one question, shared by all the responses that gave it. */
export interface DistinctAnswer {
  readonly text: string;
  readonly question: string;
  /** How many responses gave it. */
  count: number;
  /** Of its column. It differs from `question` where another column holds each row's question. */
  readonly heading: string;
  /** From `fingerprintOf`, once it has been needed. */
  fingerprint?: string;
  reading?: AnswerReading;
  /** Set once `reading` is final. */
  readWith?: AnalysisOptions;
}

export interface CollectedColumn {
  readonly column: number;
  /** By question, and then by text. */
  readonly distinct: ReadonlyMap<string, ReadonlyMap<string, DistinctAnswer>>;
  /** One for each response. */
  readonly answers: readonly DistinctAnswer[];
}

/** The answers of one export. */
export interface Collection {
  readonly table: Table;
  readonly questionColumn: number | undefined;
  readonly responses: number;
  readonly columns: readonly CollectedColumn[];
  readonly distinct: readonly DistinctAnswer[];
}

/** An answer that an earlier collection has keeps its reading. */
export async function collect(
  table: Table,
  chosen: readonly number[],
  questionColumn: number | undefined,
  before: Collection | undefined,
  pause: () => Promise<void>,
): Promise<Collection> {
  const columns = chosen.map((column) => ({
    column,
    distinct: new Map<string, Map<string, DistinctAnswer>>(),
    answers: new Array<DistinctAnswer>(),
  }));
  const all: DistinctAnswer[] = [];
  let responses = 0;
  for await (const { rows } of table.responses()) {
    responses += rows.length;
    if (responses * columns.length > MOST_ANSWERS)
      throw new InputError(`has over ${formatCount(MOST_ANSWERS)} answers; split it, or judge fewer columns`, table);
    for (const [place, { column, distinct, answers }] of columns.entries()) {
      const heading = table.header.headings[column].question;
      for (const row of rows) {
        const [text, question] = [row.cells[column] ?? "", questionIn(table, row, column, questionColumn)];
        let byText = distinct.get(question);
        if (!byText) distinct.set(question, (byText = new Map<string, DistinctAnswer>()));
        let answer = byText.get(text);
        if (!answer) {
          const { fingerprint, reading, readWith } = before?.columns[place]?.distinct.get(question)?.get(text) ?? {};
          all.push((answer = { text, question, count: 0, heading, fingerprint, reading, readWith }));
          byText.set(text, answer);
        }
        answer.count++;
        answers.push(answer);
      }
    }
    await pause();
  }
  return { table, questionColumn, responses, columns, distinct: all };
}

import { InputError } from "../../common/input-error";
import type { Table } from "../../formats/table/table";
import { collect, type Collection } from "../answers/collection";
import { answerColumns, questionColumnOf } from "../columns";
import type { SurveyInputs } from "../reviewing";
import { comparable, type Store } from "../store";
import type { UpdatePace } from "./pace";

/** The answers of the survey and then, if there is one, of its earlier export. What has not changed is kept. */
export async function collectExports(
  inputs: SurveyInputs,
  store: Store,
  before: readonly Collection[],
  pace: UpdatePace,
): Promise<Collection[]> {
  const { table, earlier } = inputs;
  const columns = inputs.columns ?? answerColumns(table, store);
  const questionColumn =
    inputs.questionColumn === undefined ? questionColumnOf(table, columns) : (inputs.questionColumn ?? undefined);
  const current = await collectAgain(table, columns, questionColumn, before[0], pace);
  if (!earlier) return [current];
  const shared = columns.flatMap((column) => counterpartOf(column, table, earlier) ?? []);
  if (shared.length === 0)
    throw new InputError(`has none of the questions of ${table.file}, so the two cannot be compared`, earlier);
  const earlierQuestions = questionColumn === undefined ? undefined : counterpartOf(questionColumn, table, earlier);
  return [current, await collectAgain(earlier, shared, earlierQuestions, before[1], pace)];
}

function collectAgain(
  table: Table,
  columns: readonly number[],
  questionColumn: number | undefined,
  before: Collection | undefined,
  pace: UpdatePace,
) {
  const isSame =
    before?.table === table &&
    before.questionColumn === questionColumn &&
    before.columns.map(({ column }) => column).join() === columns.join();
  return isSame ? before : collect(table, columns, questionColumn, before, pace.pause);
}

/** The column of another export that asks the same. */
function counterpartOf(column: number, table: Table, other: Table): number | undefined {
  const { name, question } = table.header.headings[column];
  const alike = [...other.header.headings.entries()].filter(
    ([, heading]) => comparable(heading.question) === comparable(question),
  );
  return (alike.find(([, heading]) => heading.name === name) ?? alike.at(0))?.[0];
}

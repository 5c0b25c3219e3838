import type { Collection, DistinctAnswer } from "../answers/collection";
import type { JudgedAnswer, JudgedTable } from "../judged";
import type { Rulings } from "./gathering";
import { judgeAnswer, type SurveyKnowledge } from "./judge";
import type { UpdatePace } from "./pace";
import type { Ruling } from "./rulings";
import type { SurveyReader } from "./survey-reader";

/** Each export with its judged answers, taking the progress to `until`. Every answer must have been read. */
export async function assembleTables(
  collections: readonly Collection[],
  surveyReader: SurveyReader,
  { ofAnswers, ofResponses }: Rulings,
  knowledge: SurveyKnowledge,
  { pace, until }: { pace: UpdatePace; until: number },
): Promise<JudgedTable[]> {
  const judge = (answer: DistinctAnswer, ruling?: Ruling) => {
    if (!answer.reading) throw new Error("An answer was judged before it was read.");
    return judgeAnswer(answer, answer.reading, { ...ofAnswers.get(answer), ...ruling }, knowledge);
  };
  const judged = new Map<DistinctAnswer, JudgedAnswer>();
  await pace.each(
    collections.flatMap(({ distinct }) => distinct),
    until,
    (answer) => judged.set(answer, judge(answer)),
  );
  return collections.map(({ table, responses, questionColumn, columns }) => ({
    table,
    responses,
    questionColumn,
    columns: columns.map(({ column, distinct, answers }) => ({
      column,
      questions: [...distinct.keys()].sort().map((question) => surveyReader.readingOfQuestion(question)),
      answers: answers.map((answer, response) => {
        const ruling = answers === collections[0].columns[0].answers ? ofResponses.get(response) : undefined;
        return (ruling ? undefined : judged.get(answer)) ?? judge(answer, ruling);
      }),
    })),
  }));
}

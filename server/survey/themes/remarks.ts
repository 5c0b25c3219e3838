import { maskCell } from "../../formats/table/cells";
import type { DistinctAnswer } from "../answers/collection";
import { hashOf, sampleOf } from "../answers/hash";
import type { Clause } from "../answers/reading";
import { hasSubject } from "./scheme";

/** Themes are found in this many different answers, and this many clauses of each. */
const MOST_ANSWERS = 3000;
const MOST_CLAUSES = 12;

/** A clause that has a subject, with its words. */
export interface Remark {
  readonly answer: DistinctAnswer;
  readonly clause: Clause;
  readonly text: string;
  /** How many responses it stands for. */
  readonly weight: number;
}

export function weightOf(remarks: readonly Remark[]): number {
  return remarks.reduce((sum, { weight }) => sum + weight, 0);
}

/** From a sample of the answers, in an order that owes nothing to the order of the rows. */
export function remarksIn(
  answers: readonly DistinctAnswer[],
  isWanted: (answer: DistinctAnswer, clause: number) => boolean = () => true,
): Remark[] {
  const placesIn = (answer: DistinctAnswer) =>
    (answer.reading?.clauses ?? []).flatMap((clause, place) =>
      hasSubject(clause) && isWanted(answer, place) ? [clause] : [],
    );
  const speaking = answers.filter((answer) => placesIn(answer).length > 0);
  return sampleOf(speaking, MOST_ANSWERS, ({ question, text }) => hashOf(`${text}\n${question}`)).flatMap((answer) => {
    const text = maskCell(answer.text);
    return placesIn(answer)
      .slice(0, MOST_CLAUSES)
      .map((clause) => ({ answer, clause, text: text.slice(clause.start, clause.end), weight: answer.count }));
  });
}

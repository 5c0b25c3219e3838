import type { AnswerReading } from "../answers/reading";
import type { Agreement } from "../judged";
import type { Lesson } from "../judging/teaching";

export class Learner {
  readonly agreement?: Agreement;
  constructor(readonly lessons: readonly Lesson[]) {}
  judge(_answer: { text: string; question: string }, reading: AnswerReading): AnswerReading {
    return reading;
  }
}

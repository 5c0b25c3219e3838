import { countOf, formatCount, formatShare } from "../../common/wording";
import type { Label } from "../../walk/verdict";
import type { AnswerLabel } from "../answers/answer";
import type { Term } from "../themes/terms";

/** Mixed answers also count under their label. */
export type Counts = Record<AnswerLabel | "mixed", number>;

/** A word or phrase, and the number of answers of one label that it helps to make so. */
export interface Driver extends Term {
  readonly count: number;
}

/** A subject, and the number of answers that mention it in each tone. */
export interface Topic extends Record<Label, number> {
  readonly text: string;
}

export interface QuestionSummary {
  readonly column: number;
  readonly name: string;
  readonly question: string;
  readonly counts: Counts;
  /** Empty unless the survey is split. */
  readonly groups: readonly { readonly name: string; readonly counts: Counts }[];
  readonly drivers: Record<"positive" | "negative", readonly Driver[]>;
  readonly topics: readonly Topic[];
  /** A few of the clearest answers of each kind. */
  readonly quotes: Record<"positive" | "negative", readonly string[]>;
}

/** How often the tool gives the analyst's label. Each answer is judged by a model that was not shown that answer. */
export interface Agreement {
  readonly labelled: number;
  readonly beforeLearning: number;
  readonly afterLearning: number;
}

export interface Summary {
  readonly file: string;
  readonly sheet?: string;
  readonly responses: number;
  readonly gamma: number;
  /** The column that it is split by. */
  readonly by?: string;
  readonly questions: readonly QuestionSummary[];
  readonly agreement?: Agreement;
}

export function noCounts(): Counts {
  return { positive: 0, neutral: 0, negative: 0, none: 0, unsupported: 0, mixed: 0 };
}

/** The denominator of every share: the answers that were given a tone. */
export function judgedIn({ positive, neutral, negative }: Record<Label, number>): number {
  return positive + neutral + negative;
}

export { countOf, formatCount, formatShare };

export function describeAgreement({ labelled, beforeLearning, afterLearning }: Agreement): string {
  const after = `${formatCount(afterLearning)} of ${countOf(labelled, "labelled answer")} (${formatShare(afterLearning, labelled)})`;
  return `Tonewalk agreed on ${after}, each judged without learning from it; with no learning, on ${formatCount(beforeLearning)}.`;
}

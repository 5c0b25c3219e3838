import type { AnswerPage, ListedAnswer, ReviewParams } from "../../protocol/survey";
import { noTones } from "../../survey/findings/figures";
import { answersAsked, labelUnder, rowsMatching } from "../../survey/findings/filter";
import type { Study } from "../../survey/findings/study";
import { isTone } from "../../survey/judged";
import type { SurveyReview } from "../../survey/reviewing";

const MOST_ANSWERS_A_PAGE = 500;
const LONGEST_MARKED = 5000;

/** The answers that match a query, served a page at a time. */
export class Listing {
  private readonly key: string;
  private readonly rows: readonly number[];
  private readonly matching: ReadonlySet<number>;
  private readonly tones = noTones();

  /** The answers of an `earlier` listing of the same query keep their places, and newcomers follow them. */
  constructor(
    private readonly study: Study,
    params: ReviewParams<"answers">,
    earlier?: Listing,
  ) {
    const { query } = params;
    this.key = keyOf(params);
    this.matching = new Set(rowsMatching(study, query));
    this.rows = [...new Set([...(earlier?.key === this.key ? earlier.rows : []), ...this.matching])];
    const answers = answersAsked(study, query);
    for (const row of rowsMatching(study, { ...query, label: undefined, order: "file" })) {
      const label = labelUnder(answers[row], query.theme);
      if (isTone(label)) this.tones[label]++;
    }
  }

  serves(study: Study, params: ReviewParams<"answers">): boolean {
    return study === this.study && keyOf(params) === this.key;
  }

  page({ query, from, count }: ReviewParams<"answers">, review: SurveyReview): AnswerPage {
    const { study, rows, matching, tones } = this;
    const all = answersAsked(study, query);
    const groups = query.isEarlierExport ? undefined : study.groups;
    const answers = rows.slice(from, from + Math.min(count, MOST_ANSWERS_A_PAGE)).map((row): ListedAnswer => {
      const { text, question, label, score, mixed, confidence, by, language, themes, flags } = all[row];
      const marks = text.length > LONGEST_MARKED ? [] : review.marksOf(all[row]);
      return {
        ...{ text, question, label, score, mixed, confidence, by, language, themes, flags },
        marks: marks.map(({ start, end, effect, ratio, notes }) => ({ start, end, effect, ratio, notes })),
        response: row + 1,
        group: groups?.names[groups.partOf(row)],
        hasLeft: !matching.has(row),
      };
    });
    return { matching: matching.size, listed: rows.length, tones, answers };
  }
}

function keyOf({ query, listing }: ReviewParams<"answers">): string {
  return JSON.stringify([query, listing]);
}

import type { TableChoices, TableReading } from "../formats/table/reading";
import type { Findings, ToneCounts } from "../survey/findings/figures";
import type { AnswerQuery } from "../survey/findings/filter";
import type { JudgedAnswer } from "../survey/judged";
import type { SurveyEdit } from "../survey/reviewing";
import type { QuoteSet } from "../survey/sharing/quotes";
import type { SharedFindings } from "../survey/sharing/shared";
import type { Mark } from "../text/passage";
import type { Range } from "./editor";

export type { AnswerQuery, Findings, QuoteSet, SharedFindings, SurveyEdit, TableChoices };
export type { QuestionFindings } from "../survey/findings/figures";
export type { AnswerFilter, AnswerOrder } from "../survey/findings/filter";
export type { Asks, GivenLabel } from "../survey/judged";

/** Columns by name, so that moving one changes nothing. One that is not given is found; with `null`, there is none. */
export type NamedColumns = Partial<Record<"by" | "date" | "rating" | "questionColumn", string | null>>;

/** How the analyst wants a survey read and compared. */
export interface ReviewChoices extends NamedColumns {
  readonly table?: TableChoices;
  /** The URI of an earlier export to compare it with. */
  readonly earlier?: string;
  /** Leaves the sentence model out, as after Cancel. */
  readonly isWalkOnly?: boolean;
}

export interface ColumnOption {
  readonly name: string;
  readonly title: string;
  readonly holds?: "answers" | "dates" | "ratings";
}

/** All that the view shows, but for the answers. */
export interface Overview {
  readonly findings: Findings;
  /** For each question, a typical answer for each of its main complaints. */
  readonly examples: readonly (readonly { readonly theme: string; readonly quote: string }[])[];
  readonly columns: readonly ColumnOption[];
  readonly inUse: NamedColumns;
  readonly reading: TableReading;
  /** The reading in sentences. */
  readonly readingNotes: readonly string[];
  /** Those that it could be read in: none, unless it is a text file. */
  readonly encodings: readonly string[];
  readonly canUndo: boolean;
  /** False for an untitled survey outside any folder, whose corrections last only as long as the view. */
  readonly isSaved: boolean;
  /** Set where the editor has decoded the file wrongly. The review then reads the saved bytes, in this encoding. */
  readonly misreadEncoding?: string;
}

export interface ListedAnswer extends JudgedAnswer {
  /** Counted from 1. */
  readonly response: number;
  readonly marks: readonly Pick<Mark, "start" | "end" | "effect" | "ratio" | "notes">[];
  readonly group?: string;
  /** An edit has taken it out of the filter. It keeps its place, so that nothing moves under the analyst's hands. */
  readonly hasLeft: boolean;
}

export interface AnswerPage {
  /** How many answers match the query, and how many are listed, those that have left included. */
  readonly matching: number;
  readonly listed: number;
  /** How many would match with each tone as the query's label. */
  readonly tones: ToneCounts;
  readonly answers: readonly ListedAnswer[];
}

/** Each request's parameters, besides the survey's `uri`, and its result. */
export interface ReviewRequests {
  /** Opens the review, or brings it up to date. It gives null if a later overview, an edit or `cancel` stops it. */
  overview: [ReviewChoices, Overview | null];
  /** While `listing` stays the same, the analyst's own edits move no answer in the list. */
  answers: [{ query: AnswerQuery; listing: number; from: number; count: number }, AnswerPage];
  /** An answer's cell. A workbook has none. */
  locate: [{ question: string; response: number }, Range | null];
  edit: [{ edit: SurveyEdit }, null];
  useCodebook: [{ file: string }, null];
  undo: [object, null];
  /** What a report would show, once the survey has been read in full. Like `export`, it gives null if cancelled. */
  shared: [object, SharedFindings | null];
  /** The ending of an export's `target` says its kind. A report's `quotes` replace the typical ones. */
  export: [{ kind: "export" | "report"; target: string; quotes?: readonly QuoteSet[] }, true | null];
  cancel: [object, null];
  close: [object, null];
}

export type ReviewRequest = keyof ReviewRequests;
export type ReviewParams<Name extends ReviewRequest> = ReviewRequests[Name][0];
export type ReviewResult<Name extends ReviewRequest> = ReviewRequests[Name][1];

/** What the server tells a review's view. */
export type SurveyNews =
  /** The text, γ or words have changed, so the overview is out of date. */
  | { readonly kind: "changed" }
  /** `done` is from 0 to 1. */
  | { readonly kind: "progress"; readonly done: number; readonly secondsLeft?: number }
  | { readonly kind: "provisional"; readonly overview: Overview };

export type SurveyRequests = {
  [Name in ReviewRequest as `tonewalk/survey/${Name}`]: [ReviewParams<Name> & { uri: string }, ReviewResult<Name>];
} & { "tonewalk/survey/clearCache": [object, null] };

export interface SurveyNotifications {
  "tonewalk/survey/news": { uri: string; news: SurveyNews };
}

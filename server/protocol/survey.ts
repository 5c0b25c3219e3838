import type { GivenLabel, Verdict } from "../survey/answers/answer";
import type { ShownMark } from "../survey/report/marked-text";
import type { Query } from "../survey/findings/query";
import type { Summary } from "../survey/findings/summary";
import type { Range } from "./editor";

export type { GivenLabel, Query, Summary };
export type { Order } from "../survey/findings/query";
export type { QuestionSummary } from "../survey/findings/summary";

/** All that the view shows, but for the answers. */
export interface Overview {
  readonly summary: Summary;
  /** The name of every column of the table. */
  readonly columns: readonly { readonly name: string; readonly question: string }[];
  readonly canUndo: boolean;
  /** False for an untitled survey outside any folder, whose corrections last only as long as the view. */
  readonly isSaved: boolean;
  /** Set where the editor has decoded the file wrongly. The review then reads the saved bytes, in this encoding. */
  readonly encoding?: string;
}

export interface ListedAnswer extends Verdict {
  /** The response's number, from 1. */
  readonly row: number;
  /** Cut short if it is very long. */
  readonly text: string;
  readonly marks: readonly ShownMark[];
  /** Names the answer when it is relabelled. Unlike its row, no edit can make it name another. */
  readonly fingerprint: string;
  /** Its cell. A workbook has none. */
  readonly range?: Range;
  readonly group?: string;
}

export interface Page {
  /** How many answers match the query. */
  readonly total: number;
  readonly answers: readonly ListedAnswer[];
}

/** A fault in the user's file or folder, ready to be shown. */
export interface Failure {
  readonly error: string;
}

/** Each request's parameters, besides the survey's `uri`, and its result. Any of them may give a `Failure`. */
export interface SurveyRequests {
  /** Opens the review, or brings it up to date. `by` is the name of the column to split by. */
  overview: [{ by?: string }, Overview];
  /** A list keeps its members and order while `listing` stays the same, so that relabelling moves nothing. */
  answers: [{ query: Query; listing: number; from: number; count: number }, Page];
  /** With no label, the correction is removed. */
  label: [{ column: number; fingerprint: string; label?: GivenLabel }, null];
  undo: [object, null];
  chooseColumns: [{ columns: readonly number[] }, null];
  export: [{ kind: "csv" | "report"; target: string }, null];
  close: [object, null];
}

export type SurveyRequest = keyof SurveyRequests;
export type ParamsOf<Name extends SurveyRequest> = SurveyRequests[Name][0];
export type ResultOf<Name extends SurveyRequest> = SurveyRequests[Name][1];

export function surveyMethod(name: SurveyRequest | keyof SurveyNotifications): string {
  return `tonewalk/survey/${name}`;
}

export function isFailure(result: unknown): result is Failure {
  return typeof result === "object" && result !== null && "error" in result;
}

export interface SurveyNotifications {
  /** The text, γ or words have changed, so the overview is worth asking for again. */
  changed: { uri: string };
  /** From 0 to 1. */
  progress: { uri: string; done: number };
}

import type { Table } from "../formats/table/table";
import type { Encoder } from "../sentence/encoder";
import type { Analyser, AnalysisOptions } from "../text/analyser";
import type { Mark } from "../text/passage";
import type { Asks, GivenLabel, JudgedAnswer, JudgedSurvey } from "./judged";
import type { CodebookFile } from "./storage";

/** All that decides how a survey is judged, besides what its project remembers. Columns are given by number. */
export interface SurveyInputs {
  readonly table: Table;
  /** By default, those that the project remembers, or else those that seem to hold free text. */
  readonly columns?: readonly number[];
  /** By default it is found. With `null`, there is none. */
  readonly questionColumn?: number | null;
  /** An earlier export of the same survey. */
  readonly earlier?: Table;
  readonly analyser: Analyser;
  readonly options: Omit<AnalysisOptions, "question">;
  /** Without it, the walk judges alone. */
  readonly encoder?: Encoder;
  /** Columns in which some rows of the one chosen column already have a label, or themes parted by "|". */
  readonly labels?: number;
  readonly themeLabels?: number;
  /** In place of the project's. */
  readonly codebook?: CodebookFile;
}

export interface UpdateWatcher {
  /** Stops the update, which rejects with the signal's reason. What has been encoded is kept for the next. */
  readonly signal?: AbortSignal;
  /** Told often how much is done, from 0 to 1, in proportion to time. It may wait, to let other work run. */
  readonly progress?: (done: number) => void | Promise<void>;
  /** Given the walk's labels before the sentence model starts, if that has much to read. */
  readonly provisional?: (survey: JudgedSurvey) => void | Promise<void>;
}

/** An answer is named by its content, so that no change to the file can make an edit fall on another. */
export type AnswerKey = Pick<JudgedAnswer, "question" | "text">;

/** What an analyst can change. The first edit of a theme makes the themes that were found the project's codebook. */
export type SurveyEdit =
  /** With no label, the correction is removed. */
  | { readonly kind: "label"; readonly answer: AnswerKey; readonly label?: GivenLabel }
  | { readonly kind: "code"; readonly answer: AnswerKey; readonly theme: string; readonly isIn: boolean }
  /** With no `asks`, the question's own words decide again. */
  | { readonly kind: "readQuestion"; readonly question: string; readonly asks?: Asks }
  /** With none, the columns are found again. */
  | { readonly kind: "chooseColumns"; readonly columns: readonly number[] }
  | { readonly kind: "addTheme"; readonly name: string; readonly description: string }
  | { readonly kind: "renameTheme"; readonly theme: string; readonly name: string }
  | { readonly kind: "mergeThemes"; readonly theme: string; readonly into: string }
  /** In two, each named in its respondents' words. */
  | { readonly kind: "splitTheme"; readonly theme: string }
  | { readonly kind: "deleteTheme"; readonly theme: string }
  /** Replaces the project's codebook with this file's text. With no file, themes are found again. */
  | { readonly kind: "useCodebook"; readonly file?: CodebookFile };

/** One survey under review. Calls are made one at a time, and a fault that the user can mend is an `InputError`. */
export interface SurveyReview {
  /**
   * Judges the survey with what its project now remembers. Only what depends on a change is done again: no text is
   * encoded twice, and with no change at all the result is the same object.
   */
  update(inputs: SurveyInputs, watcher?: UpdateWatcher): Promise<JudgedSurvey>;
  /** Saves an edit to the survey as last updated, and returns the way to undo it. The next update shows either. */
  edit(edit: SurveyEdit): Promise<() => Promise<void>>;
  /** The marks of one of the latest survey's answers, provisional or not. It may be called during an update. */
  marksOf(answer: JudgedAnswer): readonly Mark[];
}

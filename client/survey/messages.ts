import type {
  ColumnOption,
  ReviewParams,
  QuoteSet,
  ReviewResult,
  SurveyNews,
  TableChoices,
} from "../../server/protocol/survey";

/** The requests that the view makes of the server. The panel passes them on, for its own survey. */
export const SERVER_CALLS = ["overview", "answers", "edit", "undo", "shared", "cancel"] as const;

/** What the view asks of the editor, and what comes back. */
export interface EditorCalls {
  /** Selects an answer's cell. Unless it is to take the focus, only in an editor that is in sight. */
  reveal: [{ question: string; response: number; takeFocus: boolean }, unknown];
  /** The places of the columns that were ticked. */
  pickColumns: [{ columns: readonly ColumnOption[] }, number[] | undefined];
  /** Its URI. */
  pickEarlierExport: [object, string | undefined];
  pickCodebook: [object, unknown];
  saveExport: [{ kind: "export" | "report"; quotes?: readonly QuoteSet[] }, unknown];
  /** `png` is in base 64. */
  saveImage: [{ name: string; svg: string; png: string }, unknown];
  reopen: [{ encoding: string }, unknown];
}

export type ViewCalls = EditorCalls & {
  [Name in (typeof SERVER_CALLS)[number]]: [ReviewParams<Name>, ReviewResult<Name>];
};

export interface FromView {
  readonly id: number;
  readonly name: keyof ViewCalls;
  readonly params: never;
}

/** Why a call failed, for the user. A file that cannot be read may say which choice would mend it, and how. */
export interface Failure {
  readonly error: string;
  readonly choice?: keyof TableChoices;
  readonly candidates?: readonly string[];
  readonly spellings?: Readonly<Record<string, string>>;
}

export type ToView =
  SurveyNews | { readonly kind: "reply"; readonly id: number; readonly result?: unknown; readonly failure?: Failure };

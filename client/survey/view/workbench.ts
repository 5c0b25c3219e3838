import type { Overview, QuestionFindings, SharedFindings } from "../../../server/protocol/survey";
import type { Labelling } from "./answers/labelling";
import type { ReviewView } from "./review";

export type OpenDialog =
  | { readonly kind: "code" | "add" }
  | { readonly kind: "rename" | "merge"; readonly theme: string }
  | { readonly kind: "report"; readonly shared: SharedFindings };

/** What every part of the view is given. */
export interface Workbench {
  readonly view: ReviewView;
  readonly labelling: Labelling;
  /** With no dialog, closes the one that is open. */
  readonly open: (dialog?: OpenDialog) => void;
}

/** And, once the survey has been read, what there is to show. */
export interface PaneProps extends Workbench {
  readonly overview: Overview;
  readonly question: QuestionFindings;
}

import type { Range } from "../../server/protocol/editor";
import type { ParamsOf } from "../../server/protocol/survey";

/** The requests that the view makes of the server. The panel passes them on, for its own survey. */
export type ViewRequest = "overview" | "answers" | "label" | "undo";

/** What the view asks of the editor. */
export type Action =
  | { readonly action: "reveal"; readonly range: Range; readonly takeFocus: boolean }
  | { readonly action: "chooseColumns" | "exportCsv" | "exportReport" | "reopen" };

export type FromView =
  Action | { readonly id: number; readonly request: ViewRequest; readonly params: ParamsOf<ViewRequest> };

export type ToView =
  | { readonly kind: "reply"; readonly id: number; readonly result: unknown }
  | { readonly kind: "changed" }
  | { readonly kind: "progress"; readonly done: number };

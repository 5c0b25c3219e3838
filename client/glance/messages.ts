import type { Range } from "../../server/protocol/editor";
import type { Glance } from "../../server/protocol/glance";

/** All that the view shows. */
export interface GlancePage {
  readonly name: string;
  /** Such as "Negative −0.52, mixed". */
  readonly tone?: string;
  /** Why there is nothing to show, or why it is not final. */
  readonly note?: string;
  readonly glance?: Glance;
  /** All of them, of which the glance lists the first. Absent where they cannot be known yet, or at all. */
  readonly rudeSentences?: number;
}

export type FromGlance =
  | { readonly action: "ready" }
  | { readonly action: "reveal"; readonly range: Range; readonly takeFocus: boolean }
  | { readonly action: "excuse"; readonly sentence: string };

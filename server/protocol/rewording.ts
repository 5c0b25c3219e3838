import type { Range } from "./editor";

export interface RewordingRequests {
  /** The whole sentences that a selection touches in its first paragraph. It fails where an answer could not be checked. */
  "tonewalk/findSentences": [{ readonly uri: string; readonly range: Range }, Range];
  /** Why a language model's answer should not take the place of `range`, as the end of "The answer …", or null. */
  "tonewalk/checkRephrasing": [{ readonly uri: string; readonly range: Range; readonly answer: string }, string | null];
}

/** A way to sort a survey's responses: into groups, into periods, or into low ratings and the rest. */
export interface Facet {
  /** The name of the column that it comes from, and that column's question. */
  readonly column: string;
  readonly title: string;
  /** Of its parts, in the order in which to show them. */
  readonly names: readonly string[];
  /** The place in `names` of a response, counted from 0; or -1 if it is in none. */
  partOf(response: number): number;
}

/** Told what an analyst should know about how a column was read, and perhaps which option would mend it. */
export type OnRemark = (remark: string, advice?: string) => void;

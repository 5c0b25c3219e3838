import type { Range } from "./editor";

export interface GlanceSentence {
  readonly range: Range;
  /** On one line, and cut short if it is very long. */
  readonly text: string;
  readonly score: number;
  /** For a rude one: how it is rude, and what to give `tonewalk.excuseSentence` to say that it is fine. */
  readonly rudeness?: string;
  readonly sentence?: string;
}

/** One sentence or, in a long document, a run of them. */
export interface GlanceBar {
  /** Their mean. */
  readonly score: number;
  readonly sentences: number;
  readonly rude: number;
  /** The one that says most about it. */
  readonly leader: GlanceSentence;
}

/** The writer's own sentences in a whole document. */
export interface Glance {
  readonly version: number;
  /** From start to end. */
  readonly bars: readonly GlanceBar[];
  /** The first of them, in order. */
  readonly rude: readonly GlanceSentence[];
  /** The most negative of those that are not rude, the worst first. */
  readonly negative: readonly GlanceSentence[];
}

export interface GlanceRequests {
  /** Null if the document is not open. */
  "tonewalk/glance": [{ uri: string }, Glance | null];
}

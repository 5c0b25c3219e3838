import type { Tone } from "../text/passage";
import type { Label, Polarity } from "../walk/verdict";

export { CODE_LANGUAGE_IDS, DOCUMENT_LANGUAGE_IDS } from "../formats/registry";
export { DEFAULT_GAMMA, isGamma } from "../walk/verdict";
export type { Polarity };

/** As in LSP: both count from 0, and `character` is in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** What the extension passes at start-up. Any client may pass `settings`. */
export interface StartOptions {
  /** The client draws the marks itself, and takes the notifications below. */
  readonly paints?: boolean;
  readonly settings?: unknown;
}

export interface Paint {
  readonly version: number;
  readonly marks: readonly { readonly range: Range; readonly effect: Polarity; readonly ratio: number }[];
  /** Paragraphs in a language that Tonewalk lacks, with its name. */
  readonly unsupported: readonly { readonly range: Range; readonly language: string }[];
}

/** The writer's own tone in a whole document. */
export interface Summary {
  readonly uri: string;
  readonly version: number;
  readonly enabled: boolean;
  readonly gamma: number;
  /** Unsupported where all of it is. */
  readonly tone: Verdict;
  readonly marks: Readonly<Record<Polarity, number>>;
  readonly negativeSentences: number;
  /** Where they start, in order. In a document with more than a ruler can show apart, the most negative. */
  readonly ruler: readonly Position[];
  /** The names of the languages that it has paragraphs in and Tonewalk lacks. */
  readonly unsupported: readonly string[];
}

export interface Verdict extends Omit<Tone, "label"> {
  readonly label: Label | "unsupported";
}

export interface ClassifiedSentence extends Verdict {
  readonly range: Range;
  readonly text: string;
  /** The words behind the label, and what context did. */
  readonly reasons: readonly string[];
}

export interface Classification extends Verdict {
  readonly sentences: readonly ClassifiedSentence[];
}

export interface Selection {
  readonly range: Range;
  readonly text: string;
}

export interface NegativeSentence {
  readonly range: Range;
  /** Its place among the `count` negative sentences, from 1. */
  readonly place: number;
  readonly count: number;
}

/** Null means that the document is not open. */
export interface EditorRequests {
  "tonewalk/paint": [{ uri: string; ranges: readonly Range[] }, Paint | null];
  "tonewalk/classify": [{ uri: string; selections: readonly Selection[] }, Classification];
  "tonewalk/countMarks": [{ uri: string; gamma: number }, Record<Polarity, number> | null];
  /** Reads one document at this γ, until null is sent. */
  "tonewalk/previewGamma": [{ uri: string; gamma: number | null }, null];
  "tonewalk/findNegative": [{ uri: string; from: Position; backward: boolean }, NegativeSentence | null];
}

export interface EditorNotifications {
  "tonewalk/summary": Summary;
  /** The marks have changed without an edit. */
  "tonewalk/repaint": { uri: string };
}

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
  /** If not, the model has yet to read some of it, and `tonewalk/repaint` follows. */
  readonly isFinal: boolean;
  readonly marks: readonly { readonly range: Range; readonly effect: Polarity; readonly ratio: number }[];
  /** What to say after a paragraph that is not judged as others are. */
  readonly notes: readonly { readonly at: Position; readonly text: string }[];
}

/** How far the sentence model is through a document. Results may still change where it is `reading` or `stopped`. */
export type ReadingState =
  | { readonly stage: "final" | "quick" | "off" }
  | { readonly stage: "reading" | "stopped"; readonly done: number }
  | { readonly stage: "failed"; readonly fault: string };

/** The writer's own tone in a whole document. */
export interface Summary {
  readonly uri: string;
  readonly version: number;
  readonly gamma: number;
  readonly reading: ReadingState;
  readonly tone: ShownTone;
  readonly marks: Readonly<Record<Polarity, number>>;
  readonly rudeSentences: number;
  readonly negativeSentences: number;
  /** Where the negative ones start, in order. In a document with more than a ruler can show apart, the most negative. */
  readonly ruler: readonly Position[];
  /** The names of the languages that it has paragraphs in and Tonewalk lacks. */
  readonly unsupported: readonly string[];
  /** How many passages are too long for the model, and so are left to the walk. */
  readonly tooLong: number;
}

export interface ShownTone extends Omit<Tone, "label"> {
  readonly label: Label | "unsupported";
}

export interface ClassifiedSentence extends ShownTone {
  readonly range: Range;
  readonly text: string;
  /** The words behind the label, and what context did. */
  readonly reasons: readonly string[];
  /** How it is rude, if it is. */
  readonly rudeness?: string;
}

export interface Classification extends ShownTone {
  readonly sentences: readonly ClassifiedSentence[];
}

export interface SelectedText {
  readonly range: Range;
  readonly text: string;
}

export type SentenceKind = "negative" | "rude";

export interface FoundSentence {
  readonly range: Range;
  /** Its place among the `count` sentences of its kind, from 1. */
  readonly place: number;
  readonly count: number;
}

/** The server's command for "This is fine here", which takes an `Excuse`. */
export const EXCUSE_SENTENCE = "tonewalk.excuseSentence";

export interface Excuse {
  readonly uri: string;
  readonly sentence: string;
}

/** Null means that the document is not open. */
export interface EditorRequests {
  "tonewalk/paint": [{ uri: string; ranges: readonly Range[] }, Paint | null];
  "tonewalk/classify": [{ uri: string; selections: readonly SelectedText[] }, Classification];
  "tonewalk/countMarks": [{ uri: string; gamma: number }, Record<Polarity, number> | null];
  /** Reads one document at this γ, until null is sent. */
  "tonewalk/previewGamma": [{ uri: string; gamma: number | null }, null];
  "tonewalk/findSentence": [
    { uri: string; kind: SentenceKind; from: Position; backward: boolean },
    { found?: FoundSentence; reading: ReadingState } | null,
  ];
  /** Stops the model's way through a document, or resumes it. Resuming also tries a model that has failed again. */
  "tonewalk/setReading": [{ uri: string; isOn: boolean }, null];
}

export interface EditorNotifications {
  "tonewalk/summary": Summary;
  /** The marks have changed without an edit. */
  "tonewalk/repaint": { uri: string };
  /** `done` is from 0 to 1. */
  "tonewalk/classifying": { done: number };
}

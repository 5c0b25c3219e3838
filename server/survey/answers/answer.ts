import type { Label } from "../../walk/verdict";
import type { Mention } from "../themes/mention";

export const TONES = ["positive", "neutral", "negative"] as const satisfies readonly Label[];

/** `none` is a blank or a non-answer, and `unsupported` an answer in a language that we lack. */
export type AnswerLabel = Label | "none" | "unsupported";

/** What an analyst can call an answer. */
export type GivenLabel = Label | "none";

export function isTone(label: AnswerLabel): label is Label {
  return label !== "none" && label !== "unsupported";
}

export interface Verdict {
  readonly label: AnswerLabel;
  /** From -1 to 1. */
  readonly score: number;
  readonly mixed: boolean;
  /** Who chose the label: the word graph, the model taught by corrections where it overrules the graph, or a person. */
  readonly by: "walk" | "learned" | "analyst";
  /** From 0 to 1. It serves to sort answers, and is not a probability. */
  readonly sureness: number;
}

/** One answer as the analyser reads it, before any correction. */
export interface Answer extends Verdict {
  readonly question: string;
  readonly positive: number;
  readonly negative: number;
  readonly words: number;
  /** Each term once. */
  readonly mentions: readonly Mention[];
}

const SCORES = { positive: 1, neutral: 0, negative: -1, none: 0 };

/** The verdict on an answer that a person has labelled. */
export function labelledAs({ mixed }: Answer, label: GivenLabel): Verdict {
  return { label, score: SCORES[label], mixed: mixed && label !== "none", by: "analyst", sureness: 1 };
}

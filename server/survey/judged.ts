import type { Table } from "../formats/table/table";
import type { Span } from "../text/passage";
import type { Label } from "../walk/verdict";

/** `none` is a blank or a non-answer, and `unsupported` an answer in a language that we lack. */
export type AnswerLabel = Label | "none" | "unsupported";

/** What an analyst can call an answer. */
export type GivenLabel = Label | "none";

/** Who settled it: Tonewalk unaided, the learner that the analyst's corrections taught, or the analyst. */
export type Decider = "walk" | "learned" | "analyst";

/** What a question asks for, which decides how a bare answer such as "Parking" or "Nothing" is read. */
export type Asks = "praise" | "complaint" | "anything";

export function isTone(label: AnswerLabel): label is Label {
  return label !== "none" && label !== "unsupported";
}

/** A theme in one answer. The span is the clause that speaks of it, or the whole answer. */
export interface ThemeMention extends Span {
  /** The name of one of the survey's themes. */
  readonly theme: string;
  /** Of that clause: "lovely nurses but a long wait" praises one theme and faults another. */
  readonly tone: Label;
  /** How near the clause lies to the middle of its theme. Higher is more typical. */
  readonly typicality: number;
  readonly by: Decider;
}

/** Why an answer may need action today. The span is the sentence that says so. */
export interface ActionFlag extends Span {
  readonly kind: "danger" | "abuse" | "contact";
}

/** All that is known of one text under one question. Responses that gave the same text may share the object. */
export interface JudgedAnswer {
  readonly text: string;
  readonly question: string;
  readonly label: AnswerLabel;
  /** From -1 to 1. */
  readonly score: number;
  readonly mixed: boolean;
  /** The chance that the label is right. The walk alone gives none. */
  readonly confidence?: number;
  readonly by: Decider;
  /** The language that it was read in or, when unsupported, the one that it seems to be in. */
  readonly language: string;
  /** Each theme once, the likeliest first. */
  readonly themes: readonly ThemeMention[];
  readonly flags: readonly ActionFlag[];
}

export interface Theme {
  /** Unique in its survey. */
  readonly name: string;
  /** A description or examples, from the codebook. Empty where there is none. */
  readonly description: string;
}

/** How one question was read. */
export interface QuestionReading {
  readonly question: string;
  readonly asks: Asks;
  /** The analyst said so, and it was not told from the question's words. */
  readonly isChosen: boolean;
}

export interface JudgedColumn {
  readonly column: number;
  /** The column's one question or, where another column holds each row's question, all of those. */
  readonly questions: readonly QuestionReading[];
  /** One for each of `table.responses()`, in order, blanks included. */
  readonly answers: readonly JudgedAnswer[];
}

/** One export, judged. */
export interface JudgedTable {
  readonly table: Table;
  readonly responses: number;
  readonly columns: readonly JudgedColumn[];
  /** The column that holds each row's question, whether named or found. */
  readonly questionColumn?: number;
}

/** How often Tonewalk gives the analyst's label. Each answer is judged by a learner that was not shown that answer. */
export interface Agreement {
  readonly labelled: number;
  readonly beforeLearning: number;
  readonly afterLearning: number;
}

/** A survey as judged at one moment. It never changes: an update makes another. */
export interface JudgedSurvey extends JudgedTable {
  /** `provisional` is the walk's first look, while the sentence model is still reading; `quick` is the walk alone. */
  readonly stage: "provisional" | "quick" | "final";
  readonly gamma: number;
  readonly themes: readonly Theme[];
  /** The themes are a codebook's, and were not found in these answers. */
  readonly hasCodebook: boolean;
  /** The languages that the sentence model read. Answers in others have the walk's label, and no flags. */
  readonly modelLanguages: readonly string[];
  /** An earlier export, judged by the same method and with the same themes. */
  readonly earlier?: JudgedTable;
  readonly agreement?: Agreement;
  /** How many corrected or coded answers teach nothing, since neither the cache nor an export has them any more. */
  readonly lostRulings?: number;
}

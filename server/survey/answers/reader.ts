import { maskCell } from "../../formats/table/cells";
import type { Encoding } from "../../sentence/encoder";
import { softmax } from "../../sentence/head";
import { decide, type DecidedPassage, LONGEST_PASSAGE, sentencesToEncode, textOf } from "../../sentence/verdict";
import type { Analyser, AnalysisOptions } from "../../text/analyser";
import type { Mark, Passage, Sentence, Span } from "../../text/passage";
import type { Label } from "../../walk/verdict";
import { clausesIn } from "./clauses";
import type { Encodings } from "./encodings";
import { flagsIn } from "./flags";
import { hashOf } from "./hash";
import type { AnswerReading, Clause } from "./reading";
import { isRequest, withoutDoubtfulComplaints, withoutPraiseForRequests } from "./complaints";
import { Wording } from "./wording";

/** The rest of a longer answer counts toward its label, but not its themes. */
const MOST_SENTENCES = 200;
/** Left alone, the analyser would keep as much for a large survey's rare words as we keep for its answers. */
const WORDS_REMEMBERED = 30_000;
const NONE: readonly never[] = [];

/** An answer that the walk has read. */
export interface WalkedAnswer {
  /** With all that is not prose masked. */
  readonly text: string;
  readonly options: AnalysisOptions;
  readonly passage: Passage;
  /** Of each sentence. */
  readonly clauses: readonly (readonly Span[])[];
  /** The sentences and clauses that the model should read. */
  readonly wanted: readonly string[];
}

/** Reads single answers. What it makes of one never depends on another. */
export class AnswerReader {
  private readonly wordings = new Map<string, Wording>();

  /** Without `encodings`, the walk judges alone. */
  constructor(
    readonly analyser: Analyser,
    readonly encodings?: Encodings,
  ) {}

  wordingOf(language: string): Wording {
    let wording = this.wordings.get(language);
    if (!wording) this.wordings.set(language, (wording = new Wording(this.analyser.lexicon, language)));
    return wording;
  }

  walk(cell: string, options: AnalysisOptions): WalkedAnswer {
    const text = maskCell(cell);
    this.analyser.trim(WORDS_REMEMBERED);
    const passage = this.analyser.analyse(text, options);
    const sentences = passage.nonAnswer ? [] : passage.sentences.slice(0, MOST_SENTENCES);
    const clauses = sentences.map((sentence) => clausesIn(text, sentence, this.wordingOf(sentence.language).turns));
    const encoder = this.encodingsFor(text)?.encoder;
    const parts = clauses.flatMap((spans, place) =>
      spans.length > 1 && encoder?.languages.includes(sentences[place].language) ? spans : [],
    );
    const wanted = encoder ? sentencesToEncode(text, passage, encoder) : [];
    return { text, options, passage, clauses, wanted: [...wanted, ...parts.map((span) => textOf(text, span))] };
  }

  /** The walk's label alone, until the model has read what is wanted. */
  glance({ text, passage: { label, nonAnswer, score, mixed, language, saysNothing } }: WalkedAnswer): AnswerReading {
    return {
      label: nonAnswer ? "none" : label,
      score,
      mixed,
      language,
      saysNothing,
      wordsHash: wordsHashOf(text),
      clauses: NONE,
      flags: NONE,
    };
  }

  read(walked: WalkedAnswer): AnswerReading {
    const { text, passage } = walked;
    const decided = this.decide(text, passage);
    const { nonAnswer, mixed, language, saysNothing } = decided ?? passage;
    const hasTone = !nonAnswer && (decided ?? passage).label !== "unsupported";
    const sentences = decided?.sentences ?? passage.sentences;
    // `concat` leaves no spare room in the array, which is kept for each answer.
    const clauses = new Array<Clause>().concat(
      ...walked.clauses.map((spans, place) => spans.map((span) => this.clauseOf(walked, span, sentences[place]))),
    );
    const hasBothSides = ["positive", "negative"].every((side) => clauses.some(({ tone }) => tone === side));
    const { label, score, confidence } = withoutDoubtfulComplaints(
      withoutPraiseForRequests(text, decided ?? passage),
      hasBothSides,
    );
    const flags = decided && hasTone ? flagsIn(text, decided.sentences) : NONE;
    return {
      label: nonAnswer ? "none" : label,
      score,
      mixed: mixed || (hasBothSides && label === "neutral"),
      confidence,
      language,
      saysNothing,
      wordsHash: wordsHashOf(text),
      clauses,
      flags: flags.length > 0 ? flags : NONE,
    };
  }

  marksOf(cell: string, options: AnalysisOptions): readonly Mark[] {
    const { text, passage } = this.walk(cell, options);
    return (this.decide(text, passage) ?? passage).marks;
  }

  /** The model would take minutes over a huge answer, so that one is left to the walk. */
  private encodingsFor(text: string): Encodings | undefined {
    return text.length > LONGEST_PASSAGE ? undefined : this.encodings;
  }

  /** A clause was encoded `whole`, however the walk would part it. */
  private decide(text: string, passage: Passage, whole?: string): DecidedPassage | undefined {
    const encodings = this.encodingsFor(text);
    // Deciding needs no vector.
    return (
      encodings &&
      decide(text, passage, encodings.encoder, (one) => encodings.get(whole ?? one) as Encoding | undefined)
    );
  }

  private clauseOf({ text, options }: WalkedAnswer, span: Span, sentence: Sentence): Clause {
    const words = textOf(text, span);
    const { language } = sentence;
    const encodings = this.encodingsFor(text);
    const encoding = encodings?.encoder.languages.includes(language) ? encodings.get(words) : undefined;
    let tone: Label | "unsupported" = sentence.label;
    if (span.start > sentence.start || span.end < sentence.end) {
      const passage = this.analyser.analyse(words, { ...options, language, asked: "anything" });
      tone = ((encoding && this.decide(words, passage, words)) ?? passage).label;
    }
    return {
      start: span.start,
      end: span.end,
      language,
      tone: tone === "unsupported" || (tone === "positive" && isRequest(words, language, encoding)) ? "neutral" : tone,
      source: encoding && hashOf(words),
      vector: encoding?.vector,
      terms: this.wordingOf(language).termsIn(words),
      vagueness: encoding ? Math.max(encoding.acts.general, encoding.acts.nonAnswer) : 0,
      blame: encoding ? softmax(encoding.tone)[0] : Number(tone === "negative"),
    };
  }
}

/** One that is all punctuation, such as "-", is not the same as a blank. */
function wordsHashOf(text: string): number {
  return hashOf(text.toLowerCase().replace(/[\s.,!/'’]+/g, "") || text.trim());
}

import { maskCell } from "../../formats/table/cells";
import type { Analyser, AnalysisOptions } from "../../text/analyser";
import type { Judgement, Mark, WordVisitor } from "../../text/passage";
import type { Answer } from "./answer";
import { type Mention, mentionOf, termIdOf } from "../themes/mention";
import { type Entry, MOST_TERMS, Terms } from "../themes/terms";

const ENDS_A_CLAUSE = /[.,;!?\n]/;
const NO_MENTIONS: readonly Mention[] = [];

/** Reads answers: their tone, and the words, phrases and topics in them. */
export class AnswerReader {
  readonly terms = new Terms();
  private readonly optionsByQuestion = new Map<string, AnalysisOptions>();
  /** For each term, the number of the last reading that mentioned it. */
  private readonly lastSeen = new Uint32Array(MOST_TERMS);
  private readings = 0;
  private text = "";
  /** The first `count` are this answer's. Emptying an array would make the engine allocate it again. */
  private readonly mentions: Mention[] = [];
  private count = 0;
  /** For each mention, the tone of its clause once that has ended. */
  private readonly clauseEffects: number[] = [];
  private clauseStart = 0;
  private clauseEffect = 0;
  private hasPraise = false;
  private hasComplaint = false;
  private previous: Entry | undefined;
  private previousEnd = 0;

  constructor(
    private readonly analyser: Analyser,
    readonly options: Omit<AnalysisOptions, "question">,
  ) {}

  read(text: string, question: string): Answer {
    this.text = maskCell(text);
    this.restart();
    const judgement = this.analyser.visitWords(this.text, this.optionsFor(question), this.visit);
    this.endClause();
    const mentions = this.mentions.slice(0, this.count);
    for (let at = 0; this.hasPraise && this.hasComplaint && at < mentions.length; at++) {
      const id = termIdOf(mentions[at]);
      if (this.terms.kindOf(id) === "topic") mentions[at] = mentionOf(id, false, this.clauseEffects[at]);
    }
    return answerOf(judgement, question, mentions);
  }

  /** Quicker than `read`, for when the terms are not wanted. */
  judge(text: string, question: string): Answer {
    return answerOf(this.analyser.judge(maskCell(text), this.optionsFor(question)), question, NO_MENTIONS);
  }

  marksOf(text: string, question: string): readonly Mark[] {
    return this.analyser.analyse(maskCell(text), this.optionsFor(question)).marks;
  }

  private optionsFor(question: string): AnalysisOptions {
    let options = this.optionsByQuestion.get(question);
    if (!options) this.optionsByQuestion.set(question, (options = { ...this.options, question }));
    return options;
  }

  private readonly restart = (): void => {
    this.readings++;
    this.count = this.clauseStart = this.clauseEffect = this.previousEnd = 0;
    this.hasPraise = this.hasComplaint = false;
    this.previous = undefined;
  };

  private readonly visit: WordVisitor = (word, start, end, negated, effect) => {
    const { terms, previous, previousEnd } = this;
    const entry = terms.entryOf(word, this.text, start, end);
    const adjoins = start === previousEnd + 1 && this.text.charCodeAt(previousEnd) === 32;
    if ((!adjoins && ENDS_A_CLAUSE.test(this.text.slice(previousEnd, start))) || entry.endsClause) this.endClause();
    this.clauseEffect += effect;
    this.hasPraise ||= effect > 0;
    this.hasComplaint ||= effect < 0;
    this.note(negated && effect !== 0 ? terms.negationOf(entry, word, effect) : entry.word, true, effect);
    if (effect === 0) this.note(entry.topic);
    if (adjoins && previous && (!negated || previous.role !== "adjective")) this.note(terms.pairOf(previous, entry));
    this.previous = entry;
    this.previousEnd = end;
  };

  private note(id: number, isWord = false, effect = 0): void {
    if (id < 0) return;
    if (this.lastSeen[id] === this.readings) return;
    this.lastSeen[id] = this.readings;
    this.mentions[this.count++] = mentionOf(id, isWord, effect);
  }

  private endClause(): void {
    while (this.clauseStart < this.count) this.clauseEffects[this.clauseStart++] = this.clauseEffect;
    this.clauseEffect = 0;
  }
}

function answerOf(judgement: Judgement, question: string, mentions: readonly Mention[]): Answer {
  const { score, mixed, positive, negative, words, nonAnswer } = judgement;
  const label = nonAnswer ? "none" : judgement.label;
  const sureness = nonAnswer ? 1 : Math.abs(score);
  return { label, score, mixed, by: "walk", sureness, question, positive, negative, words, mentions };
}

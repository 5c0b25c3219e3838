import { maskCell } from "../formats/table/cells";
import type { Analyser, AnalysisOptions } from "../text/analyser";
import type { Judgement, Mark, WordVisitor } from "../text/passage";
import type { Answer } from "./answer";
import { type Mention, mentionOf, termIdOf } from "./mention";
import { type Entry, MOST_TERMS, type Term, Terms } from "./terms";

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
  private mentions: Mention[] = [];
  /** The topics of the answer, as places in `mentions`, and the tone of each one's clause once that has ended. */
  private topics: number[] = [];
  private topicEffects: number[] = [];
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
    const judgement = this.analyser.visitWords(this.text, this.optionsFor(question), this.visit, this.restart);
    this.endClause();
    if (this.hasPraise && this.hasComplaint) {
      this.topics.forEach(
        (at, index) => (this.mentions[at] = mentionOf(termIdOf(this.mentions[at]), false, this.topicEffects[index])),
      );
    }
    return answerOf(judgement, question, this.mentions.slice());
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
    this.mentions.length = 0;
    this.topics.length = this.topicEffects.length = this.clauseEffect = this.previousEnd = 0;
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
    this.note(negated && effect !== 0 ? terms.negationOf(entry, word, effect) : entry.word, "word", effect);
    if (effect === 0) this.note(entry.topic, "topic");
    if (adjoins && previous && (!negated || previous.role !== "adjective"))
      this.note(terms.pairOf(previous, entry), previous.role === "noun" ? "topic" : "phrase");
    this.previous = entry;
    this.previousEnd = end;
  };

  private note(id: number, kind: Term["kind"], effect = 0): void {
    if (id < 0) return;
    if (this.lastSeen[id] === this.readings) return;
    this.lastSeen[id] = this.readings;
    if (kind === "topic") this.topics.push(this.mentions.length);
    this.mentions.push(mentionOf(id, kind === "word", effect));
  }

  private endClause(): void {
    while (this.topicEffects.length < this.topics.length) this.topicEffects.push(this.clauseEffect);
    this.clauseEffect = 0;
  }
}

function answerOf(judgement: Judgement, question: string, mentions: readonly Mention[]): Answer {
  const { score, mixed, positive, negative, words, nonAnswer } = judgement;
  const label = nonAnswer ? "none" : judgement.label;
  const sureness = nonAnswer ? 1 : Math.abs(score);
  return { label, score, mixed, by: "walk", sureness, question, positive, negative, words, mentions };
}

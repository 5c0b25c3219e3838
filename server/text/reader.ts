import type { Language, Lexicon } from "../lexicon/lexicon";
import { Context } from "./context";
import { Evidence, type Clue } from "./evidence";
import type { Grammar } from "./grammar";
import { plainWordsOf, type Asked } from "./question";
import { Cue, Role } from "./roles";
import { entriesOf, rulesOf, type Rule } from "./rules";
import { scanned, Scanner } from "./scanner";
import { Part, sensesOf, type Sense } from "./sense";
import { takeSentence } from "./sentences";
import type { Term } from "./term";
import { Tokens } from "./tokens";
import { Vocabulary } from "./vocabulary";
import { WEIGHTS } from "./weights";

/** Past this many chunks of text a reader starts afresh, so that its memory stays flat. */
const MOST_REMEMBERED = 500_000;

/** Called after each sentence, while the reader's tokens and evidence are that sentence's. */
export type SentenceVisitor = (reader: Reader) => void;

/** Reads passages of one language, a sentence at a time. Its fields describe the passage last read. */
export class Reader {
  readonly tokens = new Tokens();
  readonly evidence = new Evidence();

  positive = 0;
  negative = 0;
  words = 0;
  unknownWords = 0;
  functionWords = 0;
  /** The union of every token's roles. */
  allRoles = 0;
  nonAnswer = false;
  isFirstSentence = true;
  /** What the question added to the first sentence, and why. */
  prior = 0;
  priorReason = "";

  private readonly context: Context;
  private readonly rules: ReadonlyMap<string, Rule>;
  private vocabulary: Vocabulary;
  private scanner: Scanner;
  private nonAnswers: Set<string> | undefined;
  private nothings: Set<string> | undefined;

  constructor(
    private readonly lexicon: Lexicon,
    readonly language: Language,
    readonly grammar: Grammar,
  ) {
    this.rules = rulesOf(grammar);
    this.vocabulary = new Vocabulary(lexicon, language, grammar, this.rules);
    this.scanner = new Scanner(this.vocabulary);
    this.context = new Context(this.tokens, this.evidence, grammar.classes !== undefined);
  }

  read(text: string, gamma: number, asked: Asked, visit?: SentenceVisitor): void {
    const { tokens, evidence, context } = this;
    context.gamma = gamma;
    context.asked = asked;
    this.positive =
      this.negative =
      this.words =
      this.unknownWords =
      this.functionWords =
      this.allRoles =
      this.prior =
        0;
    this.nonAnswer = true;
    this.isFirstSentence = true;

    for (let position = 0; position < text.length;) {
      if (this.scanner.size > MOST_REMEMBERED) this.forget();
      position = this.scanner.scan(text, position);
      for (let next = 0; next < scanned.count;) {
        next = takeSentence(text, next, this.vocabulary, tokens);
        if (tokens.count === 0) continue;
        this.words += tokens.words;
        this.unknownWords += tokens.unknownWords;
        this.functionWords += tokens.functionWords;
        this.allRoles |= tokens.allRoles;
        context.read((this.allRoles & Role.Technical) !== 0);
        if (this.isFirstSentence) this.readOpening(text, asked);
        if (this.nonAnswer) evidence.count = 0;
        for (let i = 0; i < evidence.count; i++) this.add(evidence.clues[i].value);
        visit?.(this);
        this.isFirstSentence = false;
      }
    }
  }

  trim(mostWords: number): void {
    if (this.vocabulary.terms.length > mostWords || this.scanner.size > 4 * mostWords) this.forget();
  }

  private forget(): void {
    this.vocabulary = new Vocabulary(this.lexicon, this.language, this.grammar, this.rules);
    this.scanner = new Scanner(this.vocabulary);
  }

  /** What the graph says of a function word, which context never asks. */
  plainSenseOf({ spelling, kind }: Term): Sense | undefined {
    return kind === "function" ? sensesOf(this.lexicon.readings(spelling, this.language))[0] : undefined;
  }

  private add(value: number): void {
    if (value > 0) this.positive += value;
    else this.negative -= value;
  }

  /** Settles whether the passage is an answer at all, and what its question adds. */
  private readOpening(text: string, asked: Asked): void {
    const { tokens, grammar } = this;
    const isSlight = (tokens.allRoles & Role.Substantial) === 0 && text.length < 200;
    const plainWords = isSlight || text.length < 8 ? plainWordsOf(text, grammar) : undefined;
    this.nonAnswers ??= this.setOf(grammar.nonAnswers);
    this.nonAnswer = plainWords !== undefined && (plainWords === "" ? isSlight : this.nonAnswers.has(plainWords));
    if (this.nonAnswer || (asked === undefined && !isSlight)) return;

    const nothingEnd = this.endOfNothing(text);
    if (asked === undefined || asked === "anything") {
      this.nonAnswer = nothingEnd > 0 && plainWords !== undefined && this.isNothing(plainWords);
      return;
    }
    const { clues, count } = this.evidence;
    for (let i = 0; i < count; i++) if (clues[i].token <= nothingEnd) clues[i].value = clues[i].notes = 0;
    if (asked === "praise" && nothingEnd === 0 && this.isPlainComplaint()) return;
    const strength = asked === "praise" ? WEIGHTS.askedForPraise : -WEIGHTS.askedForComplaint;
    const wanted = asked === "praise" ? "what was good" : "what could be better";
    this.prior = nothingEnd > 0 ? -strength : strength;
    this.add(this.prior);
    this.priorReason = `the question asks ${wanted}${nothingEnd > 0 ? ", and the answer is nothing" : ""}`;
  }

  /** "Terrible service" is no praise, whatever was asked. A bad thing named ("the pain") may be one that was mended. */
  private isPlainComplaint(): boolean {
    const clues = this.evidence.clues.slice(0, this.evidence.count);
    const isOpinion = ({ sense, value }: Clue) =>
      value < 0 && sense !== undefined && sense.part !== Part.Noun && sense.ratio < 0.6;
    return clues.some(isOpinion) && clues.every(({ value }) => value <= 0);
  }

  /** The last token of an opening clause that says "nothing", or 0. */
  private endOfNothing(text: string): number {
    const { terms, roles, starts, ends, count } = this.tokens;
    // People often run on without a comma: "Nothing you were all lovely".
    if (count > 2 && terms[2].answersTo("@clause") && this.isNothing(terms[1].key)) return 1;
    let end = 0;
    let isDenial = false;
    while (end < count && terms[end + 1].cue !== Cue.Break && terms[end + 1].cue !== Cue.Contrast) {
      if (roles[++end] & Role.Substantial) return 0;
      isDenial ||= terms[end].cue === Cue.Negator;
    }
    if (end === 0) return 0;
    if (this.isNothing(plainWordsOf(text.slice(starts[1], ends[end]), this.grammar))) return end;
    return isDenial && terms.slice(1, end + 1).some((term) => term.answersTo("@nothing")) ? end : 0;
  }

  private isNothing(plainWords: string): boolean {
    return (this.nothings ??= this.setOf(this.grammar.nothing)).has(plainWords);
  }

  private setOf(list: string): Set<string> {
    return new Set(entriesOf(list).map((entry) => plainWordsOf(entry, this.grammar)));
  }
}

import type { Language, Lexicon } from "../lexicon/lexicon";
import { Context } from "./context/context";
import { Evidence } from "./context/evidence";
import type { Grammar } from "../languages/grammar";
import { Opening } from "./context/opening";
import type { Asked } from "./passage";
import { Role } from "./terms/roles";
import { rulesOf, type Rule } from "./terms/rules";
import { scanned, Scanner } from "./scan/scanner";
import { takeSentence } from "./scan/sentences";
import { Tokens } from "./scan/tokens";
import { Vocabulary } from "./terms/vocabulary";

/** Past this many words a reader starts afresh, so that its memory stays flat and every id fits a handle. */
const MOST_WORDS = 250_000;

/** Called after each sentence, while the reader's tokens and evidence are that sentence's. */
export type SentenceVisitor = (reader: Reader) => void;

/** Reads passages of one language, a sentence at a time. Its fields describe the passage last read. */
export class Reader {
  readonly tokens = new Tokens();
  readonly evidence = new Evidence();
  readonly opening: Opening;

  positive = 0;
  negative = 0;
  words = 0;
  unknownWords = 0;
  functionWords = 0;
  allRoles = 0;
  isFirstSentence = true;

  private readonly context: Context;
  private readonly rules: ReadonlyMap<string, Rule>;
  private scanner: Scanner;

  constructor(
    readonly lexicon: Lexicon,
    readonly language: Language,
    readonly grammar: Grammar,
  ) {
    this.rules = rulesOf(grammar);
    this.scanner = this.newScanner();
    this.context = new Context(this.tokens, this.evidence, grammar.classes !== undefined);
    this.opening = new Opening(this.tokens, this.evidence, grammar);
  }

  read(text: string, gamma: number, asked: Asked | undefined, isTechnical: boolean, visit?: SentenceVisitor): void {
    const { tokens, evidence, context, opening } = this;
    context.scopes.gamma = gamma;
    context.scopes.asked = asked;
    opening.reset();
    this.positive = this.negative = this.words = this.unknownWords = this.functionWords = this.allRoles = 0;
    this.isFirstSentence = true;

    for (let position = 0; position < text.length;) {
      this.trim(MOST_WORDS);
      position = this.scanner.scan(text, position);
      for (let next = 0; next < scanned.count;) {
        next = takeSentence(text, next, this.scanner.vocabulary, tokens);
        if (tokens.count === 0) continue;
        this.words += tokens.words;
        this.unknownWords += tokens.unknownWords;
        this.functionWords += tokens.functionWords;
        this.allRoles |= tokens.allRoles;
        context.read(isTechnical || (this.allRoles & Role.Technical) !== 0);
        if (this.isFirstSentence) {
          opening.read(text, asked);
          this.add(opening.prior);
        }
        for (let i = 0; i < evidence.count; i++) this.add(evidence.clues[i].value);
        visit?.(this);
        this.isFirstSentence = false;
      }
    }
  }

  trim(mostWords: number): void {
    if (this.tokens.table.terms.length > mostWords || this.scanner.size > 4 * mostWords)
      this.scanner = this.newScanner();
  }

  private newScanner(): Scanner {
    const vocabulary = new Vocabulary(this.lexicon, this.language, this.grammar, this.rules);
    this.tokens.table = vocabulary.table;
    return new Scanner(vocabulary);
  }

  private add(value: number): void {
    if (value > 0) this.positive += value;
    else this.negative -= value;
  }
}

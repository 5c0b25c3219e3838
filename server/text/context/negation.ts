import { Note, type Clue, type Evidence } from "./evidence";
import { Cue, Trait } from "../terms/roles";
import { Part } from "../terms/sense";
import type { Tokens } from "../scan/tokens";
import { WEIGHTS } from "./weights";

/** How many content words a negator reaches over. */
const REACH = 3;
/** How many tokens back a trailing negator reaches. */
const REACH_BACK = 4;

/** The negation that is open at some point of a sentence, if any, and what it does to the words in its reach. */
export class Negation {
  /** The negator's token, or 0 while no negation is open. */
  negator = 0;
  /** The number of the first clue in this clause. */
  clauseStart = 0;
  /** Programmers say what does not happen without complaining of it. */
  isTechnical = false;
  private reach = 0;
  /** The first content word in reach, and the last word that the negation acted on. */
  private firstWord = 0;
  private lastActedOn = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly evidence: Evidence,
  ) {}

  open(index: number): void {
    if (this.negator !== 0) {
      const isTrailing = this.tokens.has(index, Trait.Trailing);
      // "Never fail to enjoy" is no negation, while "ne ... pas" is just one.
      if (this.tokens.cue(index) === Cue.Reverser && this.firstWord === 0) return this.clear();
      if (isTrailing && this.lastActedOn !== 0) return;
      if (!isTrailing && this.firstWord !== 0) this.close();
    }
    this.negator = index;
    this.reach = REACH;
  }

  close(): void {
    if (this.negator === 0) return;
    if (this.lastActedOn === 0 && this.tokens.has(this.negator, Trait.Trailing)) this.reachBack();
    if (this.lastActedOn === 0 && this.firstWord !== 0) this.standAlone();
    this.clear();
  }

  /** Call for each content word in reach, once it has been read. */
  pass(index: number): void {
    if (this.tokens.has(index, Trait.Transparent)) return;
    this.firstWord ||= index;
    if (--this.reach === 0) this.close();
  }

  /** Returns false if the polar word proves to be beyond the negation. */
  actOn(clue: Clue, isComparative: boolean): boolean {
    if (this.lastActedOn !== 0 && !this.carriesOn(clue)) {
      this.clear();
      return false;
    }
    if (this.isAtLimit(clue.token, isComparative)) {
      clue.change(WEIGHTS.superlative, Note.Superlative, this.negator);
      this.lastActedOn = clue.token;
    } else this.reverse(clue);
    return true;
  }

  /** A neutral word may matter once it is denied: "does not work", "no issues". */
  actOnNeutral(index: number): void {
    if (this.lastActedOn !== 0) return;
    if (this.tokens.has(index, Trait.Expected)) this.fallShort(index);
    else if (this.tokens.has(index, Trait.Unwanted)) this.reverse(this.evidence.add(index, -WEIGHTS.leastDenied, 0));
  }

  /** "Can't thank them enough" is praise, and "not big enough" a complaint. */
  readEnough(index: number): void {
    const { evidence, tokens } = this;
    for (let i = evidence.count - 1; i >= this.clauseStart; i--) {
      const clue = evidence.clues[i];
      const isLimit = clue.notes & Note.Negated && tokens.has(clue.cause, Trait.Limit);
      if (!isLimit || !clue.isPolar || clue.sense.part === Part.Adjective) continue;
      clue.value = clue.sense.sign * Math.abs(clue.value) * WEIGHTS.superlative;
      clue.notes = Note.Superlative;
      return;
    }
    if (this.negator !== 0 && this.lastActedOn === 0) this.fallShort(index);
  }

  private clear(): void {
    this.negator = this.firstWord = this.lastActedOn = 0;
  }

  private fallShort(index: number): void {
    if (this.isTechnical) return;
    this.evidence.add(index, -WEIGHTS.unmet, Note.Unmet, this.negator);
    this.lastActedOn = index;
  }

  /** Even a faint word matters once it is denied. Denied praise is a clear complaint, while "not bad" is faint praise. */
  private reverse(clue: Clue): void {
    clue.value = Math.sign(clue.value) * Math.max(Math.abs(clue.value), WEIGHTS.leastDenied);
    clue.change(clue.value > 0 ? -WEIGHTS.negatedPraise : -WEIGHTS.negatedBlame, Note.Negated, this.negator);
    this.lastActedOn = clue.token;
  }

  private reachBack(): void {
    const { negator, evidence, tokens } = this;
    const last = evidence.count > this.clauseStart ? evidence.clues[evidence.count - 1] : undefined;
    if (last?.isPolar && negator - last.token <= REACH_BACK && (last.notes & Note.Negated) === 0) this.reverse(last);
    for (let before = negator - 1; before >= negator - REACH_BACK && tokens.cue(before) !== Cue.Break; before--) {
      if (before !== last?.token) this.actOnNeutral(before);
    }
  }

  /** A negation that has found nothing to reverse is a slight complaint in itself. */
  private standAlone(): void {
    const { negator, firstWord, tokens, evidence } = this;
    if (tokens.cue(negator) === Cue.Reverser) evidence.add(negator, -WEIGHTS.unmet, Note.Unmet, firstWord);
    else if (!this.isTechnical) {
      const weight = tokens.has(negator, Trait.Past) ? WEIGHTS.deniedEvent : WEIGHTS.bareNegation;
      evidence.add(negator, -weight, Note.BareNegation, firstWord);
    }
  }

  /** Once it has acted, a negation goes on only over an "or", or to a like word close by: "not a great help". */
  private carriesOn({ token, value }: Clue): boolean {
    if (this.tokens.firstWith(Trait.Alternative, this.lastActedOn + 1, token - 1)) return true;
    // In "don't like rude staff", the rudeness stands.
    const { clues, count } = this.evidence;
    return token - this.lastActedOn <= 3 && count > 1 && value * clues[count - 2].value <= 0;
  }

  /** "Could not be better" and "never been so happy" deny that there could be more, not that there is any. */
  private isAtLimit(index: number, isComparative: boolean): boolean {
    const { tokens } = this;
    let isLimit = tokens.has(this.negator, Trait.Limit);
    if (!isLimit && !isComparative) return false;
    for (let between = this.negator + 1; between < index; between++) {
      if (tokens.term(between).answersTo("@become")) return false;
      if (isLimit && tokens.term(between).answersTo("@such")) return true;
      isLimit ||= tokens.cue(between) === Cue.Modal;
    }
    return isLimit && isComparative;
  }
}

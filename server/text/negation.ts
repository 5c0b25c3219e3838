import { Note, type Clue, type Evidence } from "./evidence";
import { Cue, Trait } from "./roles";
import { Part } from "./sense";
import type { Term } from "./term";
import type { Tokens } from "./tokens";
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

  open(index: number, { cue, traits }: Term): void {
    if (this.negator !== 0) {
      // "Never fail to enjoy" is no negation, while "ne ... pas" is just one.
      if (cue === Cue.Reverser && this.firstWord === 0) return this.clear();
      if (traits & Trait.Trailing && this.lastActedOn !== 0) return;
      if (this.firstWord !== 0 && (traits & Trait.Trailing) === 0) this.close();
    }
    this.negator = index;
    this.reach = REACH;
  }

  /** A negation that has found nothing to reverse may reach back, or be a slight complaint in itself. */
  close(): void {
    const { negator, firstWord, evidence } = this;
    if (negator === 0) return;
    const { traits, cue } = this.tokens.terms[negator];
    if (this.lastActedOn === 0 && !(traits & Trait.Trailing && this.reachBack()) && firstWord !== 0) {
      if (cue === Cue.Reverser) evidence.add(negator, undefined, -WEIGHTS.unmet, Note.Unmet, firstWord);
      else if (!this.isTechnical) {
        const weight = traits & Trait.Past ? WEIGHTS.deniedEvent : WEIGHTS.bareNegation;
        evidence.add(negator, undefined, -weight, Note.BareNegation, firstWord);
      }
    }
    this.clear();
  }

  /** Call for each content word in reach, once it has been read. */
  pass(index: number, { traits }: Term): void {
    if (traits & Trait.Transparent) return;
    this.firstWord ||= index;
    if (--this.reach === 0) this.close();
  }

  /** Returns false if the word proves to be beyond the negation. */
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

  /** Records that something expected did not happen: "does not work", "not enough". */
  fallShort(index: number): void {
    if (this.lastActedOn !== 0 || this.isTechnical) return;
    this.evidence.add(index, undefined, -WEIGHTS.unmet, Note.Unmet, this.negator);
    this.lastActedOn = index;
  }

  /** Records that something unwanted did not happen: "no issues". */
  spare(index: number): void {
    if (this.lastActedOn === 0) this.reverse(this.evidence.add(index, undefined, -WEIGHTS.leastDenied, 0));
  }

  /** "Can't thank them enough" is praise, and "not big enough" a complaint. */
  readEnough(index: number): void {
    const { evidence, tokens } = this;
    for (let i = evidence.count - 1; i >= this.clauseStart; i--) {
      const clue = evidence.clues[i];
      const isLimit = clue.notes & Note.Negated && tokens.terms[clue.cause].traits & Trait.Limit;
      if (!isLimit || !clue.sense || clue.sense.part === Part.Adjective) continue;
      clue.value = clue.sense.sign * Math.abs(clue.value) * WEIGHTS.superlative;
      clue.notes = Note.Superlative;
      return;
    }
    if (this.negator !== 0) this.fallShort(index);
  }

  private clear(): void {
    this.negator = this.firstWord = this.lastActedOn = 0;
  }

  /** Even a faint word matters once it is denied. Denied praise is a clear complaint, while "not bad" is only faint praise. */
  private reverse(clue: Clue): void {
    clue.value = Math.sign(clue.value) * Math.max(Math.abs(clue.value), WEIGHTS.leastDenied);
    clue.change(clue.value > 0 ? -WEIGHTS.negatedPraise : -WEIGHTS.negatedBlame, Note.Negated, this.negator);
    this.lastActedOn = clue.token;
  }

  private reachBack(): boolean {
    const { negator, evidence } = this;
    const { terms } = this.tokens;
    const last = evidence.count > this.clauseStart ? evidence.clues[evidence.count - 1] : undefined;
    if (last?.sense && negator - last.token <= REACH_BACK && (last.notes & Note.Negated) === 0) this.reverse(last);
    for (let before = negator - 1; before >= negator - REACH_BACK && terms[before].cue !== Cue.Break; before--) {
      if (terms[before].traits & Trait.Expected && before !== last?.token) this.fallShort(before);
    }
    return this.lastActedOn !== 0;
  }

  /** Once it has acted, a negation goes on only over an "or", or to a like word close by: "not a great help". */
  private carriesOn({ token, value }: Clue): boolean {
    for (let between = this.lastActedOn + 1; between < token; between++) {
      if (this.tokens.terms[between].traits & Trait.Alternative) return true;
    }
    // In "don't like rude staff", the rudeness stands.
    const { clues, count } = this.evidence;
    return token - this.lastActedOn <= 3 && count > 1 && value * clues[count - 2].value <= 0;
  }

  /** "Could not be better" and "never been so happy" deny that there could be more, not that there is any. */
  private isAtLimit(index: number, isComparative: boolean): boolean {
    const { terms } = this.tokens;
    let isLimit = (terms[this.negator].traits & Trait.Limit) !== 0;
    for (let between = this.negator + 1; between < index; between++) {
      if (terms[between].answersTo("@become")) return false;
      if (isLimit && terms[between].answersTo("@such")) return true;
      isLimit ||= terms[between].cue === Cue.Modal;
    }
    return isLimit && isComparative;
  }
}

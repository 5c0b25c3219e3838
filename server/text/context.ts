import { Note, type Clue, type Evidence } from "./evidence";
import { senseAt } from "./part-of-speech";
import { plainUseOf } from "./plain-uses";
import type { Asked } from "./question";
import { classOf, Cue, interestOf, Role, Trait, WordClass } from "./roles";
import { Part, type Sense } from "./sense";
import type { Term } from "./term";
import type { Tokens } from "./tokens";
import { WEIGHTS } from "./weights";

/** How many content words a negator or a remedy reaches over. */
const NEGATION_REACH = 3;
const REMEDY_REACH = 2;

/** Reads one sentence from left to right, and records what each polar word contributes in its context. */
export class Context {
  gamma = 1;
  asked: Asked = "anything";
  isTechnical = false;
  /** The finer rules need the word classes that only some grammars have. */
  isRefined = false;

  // Each of these is the token that opened a scope, or 0 outside one.
  private negator = 0;
  private remedy = 0;
  private wish = 0;
  private condition = 0;
  private reach = 0;
  /** The first content word in the negation, and the last polar word that it reversed. */
  private firstNegated = 0;
  private lastReversed = 0;
  /** Numbers of clues: the first in this clause, the first conceded, and the first after a contrast. */
  private clauseStart = 0;
  private concededFrom = -1;
  private contrastFrom = -1;

  constructor(
    private readonly tokens: Tokens,
    private readonly evidence: Evidence,
  ) {}

  read(): void {
    const { tokens, evidence } = this;
    const { terms, roles, count } = tokens;
    const threshold = Math.max(this.gamma, (this.gamma * WEIGHTS.leaningRatio) / 0.8);
    evidence.count = this.clauseStart = 0;
    this.concededFrom = this.contrastFrom = -1;
    this.readRequest(1);

    const leastInterest = interestOf(threshold);
    for (let index = 1; index <= count; index++) {
      if (roles[index] < leastInterest && this.reach === 0) continue;
      const term = terms[index];
      if (this.negator !== 0) roles[index] |= Role.Negated;
      if (term.cue !== Cue.None && this.readCue(index, term)) continue;
      if ((roles[index] & Role.Content) === 0) continue;
      this.readWord(index, term, threshold);
      if (this.reach > 0 && (term.traits & Trait.Transparent) === 0 && --this.reach === 0) this.endNegation();
    }
    this.endClause();
    if (this.contrastFrom >= 0) evidence.scale(this.contrastFrom, WEIGHTS.afterContrast, Note.AfterContrast);
    if (tokens.allRoles & Role.Personal) evidence.scale(0, WEIGHTS.personal, 0);
    if (tokens.allRoles & Role.Question) evidence.scale(0, WEIGHTS.asked, Note.Asked);
    if (tokens.allRoles & Role.Exclamation) {
      evidence.scale(0, WEIGHTS.exclaimed, 0);
      evidence.add(count, undefined, WEIGHTS.bareExclamation, Note.BareExclamation);
    }
  }

  /** Returns false if the token is still to be read as a word. */
  private readCue(index: number, term: Term): boolean {
    const { evidence } = this;
    switch (term.cue) {
      case Cue.Break:
        this.endClause();
        this.readRequest(index + 1);
        return term.kind !== "emoji";
      case Cue.Subordinator:
        this.endNegation();
        this.wish = 0;
        return true;
      case Cue.Conjunction:
        this.endNegation();
        return true;
      case Cue.Contrast:
        this.endClause();
        evidence.scale(0, WEIGHTS.beforeContrast, Note.BeforeContrast);
        this.contrastFrom = evidence.count;
        evidence.add(index, undefined, -WEIGHTS.bareContrast, Note.BareContrast);
        return true;
      case Cue.Concession:
        this.endClause();
        // After its main clause, "although" turns the sentence much as "but" does.
        if (evidence.count === 0) this.concededFrom = 0;
        return true;
      case Cue.Negator:
      case Cue.Reverser:
        this.startNegation(index, term);
        return true;
      case Cue.Remedy:
        if (this.negator !== 0) return false;
        if (term.kind === "content") this.readWord(index, term, this.gamma);
        this.remedy = index;
        this.reach = REMEDY_REACH;
        return true;
      case Cue.Modal:
      case Cue.Wish:
        if (this.negator === 0) this.wish = index;
        if (this.negator === 0)
          evidence.add(index, undefined, term.cue === Cue.Wish ? -WEIGHTS.request : 0, Note.Request);
        return true;
      case Cue.Condition:
        this.endNegation();
        this.condition = index;
        return true;
      case Cue.Excess:
        this.readExcess(index);
        return true;
      case Cue.Sufficiency:
        this.readSufficiency(index);
        return true;
      case Cue.Intensifier:
        if (term.kind === "function") return true;
        if (!this.isGradable(index + 1)) return false;
        evidence.add(index, undefined, 0, Note.Degree);
        return true;
      default:
        return true;
    }
  }

  private isGradable(index: number): boolean {
    const { senses, cue, kind } = this.tokens.terms[index];
    if (cue === Cue.Intensifier && kind === "function") return true;
    if (kind !== "content") return false;
    return senses.some(
      ({ part, share, ratio }) => part !== Part.Noun && (ratio < this.gamma || (part !== Part.Verb && share > 0.2)),
    );
  }

  private readWord(index: number, term: Term, threshold: number): void {
    const { tokens, evidence } = this;
    const sense = senseAt(tokens, index);
    if (this.negator !== 0 && this.firstNegated === 0 && (term.traits & Trait.Transparent) === 0)
      this.firstNegated = index;
    if (sense.sign === 0 || sense.ratio > this.gamma) {
      if (this.readPlainWord(index, term) || sense.sign === 0 || sense.ratio > threshold) return;
    }
    const plainUse = this.isRefined ? plainUseOf(tokens, index, sense, this.isTechnical) : 0;
    if (plainUse !== 0) {
      evidence.add(index, undefined, 0, plainUse);
      return;
    }
    const clue = evidence.add(index, sense, weightOf(term, sense), 0);
    if (sense.ratio > this.gamma) {
      change(clue, WEIGHTS.leaning, Note.Leaning);
      if (this.negator !== 0) clue.value = 0;
      return;
    }
    if (term.traits & Trait.Topic && !sense.isUsers) change(clue, WEIGHTS.topic, Note.Topic);
    if (tokens.roles[index] & Role.Emphatic) change(clue, WEIGHTS.emphatic, Note.Emphatic);
    this.readDegree(clue);
    this.readScopes(clue);
  }

  /** A neutral word can still be a complaint: "does not work", "too small", "a long wait". */
  private readPlainWord(index: number, term: Term): boolean {
    const { terms, count } = this.tokens;
    if (this.negator !== 0 && term.traits & Trait.Expected && !this.isTechnical && this.lastReversed === 0) {
      this.evidence.add(index, undefined, -WEIGHTS.unmet, Note.Unmet, this.negator);
      this.lastReversed = index;
      return true;
    }
    if (term.traits & Trait.Lengthy && terms[index - 1].cue !== Cue.Excess) {
      for (let other = Math.max(1, index - 5); other <= Math.min(count, index + 2); other++) {
        if ((terms[other].traits & Trait.Delay) === 0) continue;
        const clue = this.evidence.add(index, undefined, -WEIGHTS.delay, Note.Delay, other);
        if (this.negator !== 0) this.reverse(clue);
        return true;
      }
    }
    return false;
  }

  /** A polar word after "too" is left to `readDegree`. */
  private readExcess(index: number): void {
    if (this.negator !== 0 || !this.isGradable(index + 1) || this.tokens.terms[index + 1].kind !== "content") return;
    const { ratio, sign } = senseAt(this.tokens, index + 1);
    if (sign === 0 || ratio > this.gamma) this.evidence.add(index + 1, undefined, -WEIGHTS.excess, Note.Excess, index);
  }

  private readDegree(clue: Clue): void {
    const { terms } = this.tokens;
    const before = clue.token - 1;
    const { cue } = terms[before];
    if (cue === Cue.Diminisher) change(clue, WEIGHTS.diminished, Note.Diminished);
    else if (this.negator !== 0) return;
    else if (cue === Cue.Intensifier || cue === Cue.Excess) change(clue, WEIGHTS.intensified, Note.Intensified);
    else return;
    clue.degree = before;
    // One cannot be too good, but one can be too sweet or too cheap.
    if (cue === Cue.Excess && clue.value > 0 && (clue.sense?.ratio ?? 0) > 0.35) {
      clue.value = -WEIGHTS.excess;
      clue.notes = Note.Excess;
      clue.cause = before;
    }
  }

  private readScopes(clue: Clue): void {
    const { terms } = this.tokens;
    const index = clue.token;
    const isComparative =
      (terms[index].traits & Trait.Comparative) !== 0 || (terms[index - 1].traits & Trait.Comparing) !== 0;

    if (this.negator !== 0 && this.lastReversed !== 0 && !this.continuesNegation(index)) this.endNegation();

    if (this.negator !== 0) {
      if (this.isAtLimit(index, isComparative)) {
        change(clue, WEIGHTS.superlative, Note.Superlative, this.negator);
        this.lastReversed = index;
      } else this.reverse(clue);
    } else if (clue.value < 0 && this.remedy !== 0) {
      change(clue, -WEIGHTS.remedied, Note.Remedied, this.remedy);
    } else if (clue.value < 0 && terms[index + 1].traits & Trait.Freeing) {
      change(clue, -WEIGHTS.remedied, Note.Remedied, index + 1);
    } else if (clue.value > 0 && this.wish !== 0) {
      const isMissed = terms[this.wish].cue === Cue.Wish || isComparative || this.asked === "complaint";
      if (isMissed) change(clue, -WEIGHTS.missed, Note.Missed, this.wish);
      else change(clue, WEIGHTS.supposed, Note.Supposed, this.wish);
    } else if (clue.value > 0 && this.asked === "complaint" && isComparative) {
      change(clue, -WEIGHTS.missed, Note.Requested);
    } else if (this.condition !== 0) {
      change(clue, WEIGHTS.supposed, Note.Supposed, this.condition);
    }
  }

  private reverse(clue: Clue): void {
    change(clue, clue.value > 0 ? -WEIGHTS.negatedPraise : -WEIGHTS.negatedBlame, Note.Negated, this.negator);
    this.lastReversed = clue.token;
  }

  /** Once it has reversed a word, a negation goes on only to the next word, or over an "or". */
  private continuesNegation(index: number): boolean {
    const { terms } = this.tokens;
    const { clues, count } = this.evidence;
    for (let between = this.lastReversed + 1; between < index; between++) {
      if (terms[between].traits & Trait.Alternative) return true;
    }
    // In "don't like rude staff", the rudeness stands.
    const isAlike = count < 2 || clues[count - 1].value * clues[count - 2].value <= 0;
    return isAlike && index - this.lastReversed <= 3;
  }

  /** "Could not be better" and "never been so happy" deny that there could be more, not that there is any. */
  private isAtLimit(index: number, isComparative: boolean): boolean {
    const { terms } = this.tokens;
    if ((terms[this.negator].traits & Trait.Limit) === 0) return false;
    if (this.firstNegated !== index && terms[this.firstNegated].answersTo("@become")) return false;
    return isComparative || terms[index - 1].answersTo("@such") || (index > 2 && terms[index - 2].answersTo("@such"));
  }

  /** "Can't thank them enough" is praise, and "not big enough" a complaint. */
  private readSufficiency(index: number): void {
    const { evidence, tokens } = this;
    for (let i = evidence.count - 1; i >= this.clauseStart; i--) {
      const clue = evidence.clues[i];
      const isLimit = clue.notes & Note.Negated && tokens.terms[clue.cause].traits & Trait.Limit;
      if (!isLimit || !clue.sense || clue.sense.part === Part.Adjective) continue;
      clue.value = clue.sense.sign * Math.abs(clue.value) * WEIGHTS.superlative;
      clue.notes = Note.Superlative;
      return;
    }
    if (this.negator === 0 || this.lastReversed !== 0) return;
    evidence.add(index, undefined, -WEIGHTS.unmet, Note.Unmet, this.negator);
    this.lastReversed = index;
  }

  private startNegation(index: number, term: Term): void {
    const isDouble = this.negator !== 0 && term.cue === Cue.Reverser && this.firstNegated === 0;
    if (isDouble) {
      this.negator = this.reach = 0;
      return;
    }
    // "ne ... pas" and "don't have no" are one negation each.
    if (this.negator !== 0 && this.lastReversed !== 0 && term.traits & Trait.Trailing) return;
    if (this.firstNegated !== 0) this.endNegation();
    this.negator = index;
    this.remedy = 0;
    this.reach = NEGATION_REACH;
  }

  private endNegation(): void {
    const { negator, evidence } = this;
    if (negator !== 0 && this.lastReversed === 0) {
      const { traits, cue } = this.tokens.terms[negator];
      const last = evidence.count > this.clauseStart ? evidence.clues[evidence.count - 1] : undefined;
      if (traits & Trait.Trailing && last?.sense && negator - last.token <= 4 && (last.notes & Note.Negated) === 0) {
        this.reverse(last);
      } else if (traits & Trait.Trailing && this.expectedBefore(negator) !== 0) {
        evidence.add(this.expectedBefore(negator), undefined, -WEIGHTS.unmet, Note.Unmet, negator);
      } else if (cue === Cue.Reverser && this.firstNegated !== 0) {
        evidence.add(negator, undefined, -WEIGHTS.unmet, Note.Unmet, this.firstNegated);
      } else if (this.firstNegated !== 0 && !this.isTechnical) {
        evidence.add(negator, undefined, -WEIGHTS.bareNegation, Note.BareNegation, this.firstNegated);
      }
    }
    this.negator = this.remedy = this.reach = this.firstNegated = this.lastReversed = 0;
  }

  private expectedBefore(index: number): number {
    const { terms } = this.tokens;
    for (let before = index - 1; before >= index - 4 && terms[before].cue !== Cue.Break; before--) {
      if (terms[before].traits & Trait.Expected) return before;
    }
    return 0;
  }

  private endClause(): void {
    this.endNegation();
    if (this.concededFrom >= 0) this.evidence.scale(this.concededFrom, WEIGHTS.conceded, Note.Conceded);
    this.concededFrom = -1;
    this.wish = this.condition = 0;
    this.clauseStart = this.evidence.count;
  }

  /** In an answer, a clause that opens "More ..." or "Please ..." asks for a change. */
  private readRequest(index: number): void {
    const { terms, roles, count } = this.tokens;
    if (this.asked === undefined || this.asked === "praise" || index >= count) return;
    if ((terms[index].traits & Trait.Request) === 0 || classOf(roles[index + 1]) === WordClass.Edge) return;
    this.evidence.add(index, undefined, -WEIGHTS.request, Note.Request);
  }
}

function change(clue: Clue, factor: number, note: Note, cause = clue.cause): void {
  clue.value *= factor;
  clue.notes |= note;
  clue.cause = cause;
}

function weightOf({ kind }: Term, { sign, ratio, part }: Sense): number {
  const kindWeight =
    kind === "emoji" ? WEIGHTS.emoji : part === Part.Noun ? WEIGHTS.noun : part === Part.Verb ? WEIGHTS.verb : 1;
  return (sign > 0 ? 1 : -WEIGHTS.negativeWord) * kindWeight * (1 - ratio) * (1 - WEIGHTS.curve * ratio);
}

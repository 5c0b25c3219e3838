import { Note, type Clue, type Evidence } from "./evidence";
import { Negation } from "./negation";
import { senseAt } from "./part-of-speech";
import { plainUseOf } from "./plain-uses";
import type { Asked } from "./question";
import { classOf, Cue, interestOf, Role, Trait, WordClass } from "./roles";
import { Part, type Sense } from "./sense";
import type { Term } from "./term";
import type { Tokens } from "./tokens";
import { WEIGHTS } from "./weights";

/** How many tokens a remedy reaches over: "relieved all my pain". */
const REMEDY_REACH = 4;
/** One cannot be too good, but one can be too sweet. Praise with a higher ratio than this can be overdone. */
const OVERDONE_RATIO = 0.4;
/** Among programmers, a word with a higher ratio than this is as often a description as an opinion. */
const MILD_RATIO = 0.6;

/** Reads one sentence from left to right, and records what each polar word contributes in its context. */
export class Context {
  gamma = 1;
  asked: Asked = undefined;

  private readonly negation: Negation;
  // Each of these is the token that opened a scope, or 0 outside one.
  private remedy = 0;
  private wish = 0;
  private condition = 0;
  // Numbers of clues, or -1: the first that is conceded, and the first after a contrast.
  private concededFrom = -1;
  private contrastFrom = -1;

  /** `isRefined` turns on the rules that need the word classes which only some grammars have. */
  constructor(
    private readonly tokens: Tokens,
    private readonly evidence: Evidence,
    private readonly isRefined: boolean,
  ) {
    this.negation = new Negation(tokens, evidence);
  }

  read(isTechnical: boolean): void {
    const { tokens, evidence, negation } = this;
    const { terms, roles, count, allRoles } = tokens;
    const leastInterest = interestOf(this.gamma);
    negation.isTechnical = isTechnical;
    evidence.count = negation.clauseStart = 0;
    this.contrastFrom = -1;
    this.readRequest(1);

    for (let index = 1; index <= count; index++) {
      if (roles[index] < leastInterest && negation.negator === 0) continue;
      const term = terms[index];
      if (negation.negator !== 0) roles[index] |= Role.Negated;
      if (term.cue !== Cue.None && this.readCue(index, term)) continue;
      if ((roles[index] & Role.Content) === 0) continue;
      this.readWord(index, term);
      if (negation.negator !== 0) negation.pass(index, term);
    }
    this.endClause();

    if (this.contrastFrom >= 0) this.weighContrast();
    if (allRoles & Role.Question) evidence.scale(0, WEIGHTS.asked, Note.Asked);
    if (allRoles & Role.Exclamation) {
      evidence.scale(0, WEIGHTS.exclaimed, 0);
      evidence.add(count, undefined, WEIGHTS.bareExclamation, Note.BareExclamation);
    }
  }

  /** Returns false if the token is still to be read as a word. */
  private readCue(index: number, term: Term): boolean {
    const { evidence, negation } = this;
    switch (term.cue) {
      case Cue.Break:
        this.endClause();
        this.readRequest(index + 1);
        return term.kind !== "emoji";
      case Cue.Subordinator:
        negation.close();
        this.wish = this.remedy = 0;
        break;
      case Cue.Conjunction:
        negation.close();
        break;
      case Cue.Contrast:
        this.endClause();
        evidence.scale(0, WEIGHTS.beforeContrast, Note.BeforeContrast);
        this.contrastFrom = evidence.count;
        evidence.add(index, undefined, -WEIGHTS.bareContrast, Note.BareContrast);
        break;
      case Cue.Concession:
        this.endClause();
        // After its main clause, "although" adds a reservation that counts in full.
        if (evidence.count === 0) this.concededFrom = 0;
        break;
      case Cue.Negator:
      case Cue.Reverser:
        negation.open(index, term);
        this.remedy = 0;
        break;
      case Cue.Remedy:
        if (negation.negator === 0) this.remedy = index;
        return false;
      case Cue.Modal:
      case Cue.Wish:
        if (negation.negator !== 0) break;
        this.wish = index;
        if (term.cue === Cue.Wish) evidence.add(index, undefined, -WEIGHTS.request, Note.Request);
        break;
      case Cue.Condition:
        negation.close();
        this.condition = index;
        break;
      case Cue.Excess:
        this.readExcess(index);
        break;
      case Cue.Sufficiency:
        negation.readEnough(index);
        break;
      case Cue.Intensifier:
        if (term.kind === "function") break;
        if (!this.isGradable(index + 1)) return false;
        evidence.add(index, undefined, 0, Note.Degree);
    }
    return true;
  }

  private isPolar({ sign, ratio }: Sense): boolean {
    return sign !== 0 && ratio <= this.gamma;
  }

  private isGradable(index: number): boolean {
    const { senses, cue } = this.tokens.terms[index];
    if (cue === Cue.Intensifier) return true;
    return senses.some(
      (one) => one.part !== Part.Noun && (this.isPolar(one) || (one.part !== Part.Verb && one.share > 0.2)),
    );
  }

  private readWord(index: number, term: Term): void {
    const { tokens, evidence, negation } = this;
    const sense = senseAt(tokens, index);
    if (!this.isPolar(sense)) {
      if (negation.negator !== 0 && term.traits & Trait.Expected) negation.fallShort(index);
      else if (negation.negator !== 0 && term.traits & Trait.Unwanted) negation.spare(index);
      else if (term.traits & Trait.Lengthy) this.readDelay(index);
      return;
    }
    const plainUse = this.isRefined ? plainUseOf(tokens, index, sense, negation.isTechnical) : 0;
    if (plainUse !== 0) {
      evidence.add(index, undefined, 0, plainUse);
      return;
    }
    const clue = evidence.add(index, sense, weightOf(term, sense, classOf(tokens.roles[index - 1])), 0);
    if (term.traits & Trait.Topic && !sense.isUsers) clue.change(WEIGHTS.topic, Note.Topic);
    if (negation.isTechnical && sense.ratio > MILD_RATIO) clue.change(WEIGHTS.technical, Note.Technical);
    if (tokens.roles[index] & Role.Emphatic) clue.change(WEIGHTS.emphatic, Note.Emphatic);
    this.readDegree(clue, sense);
    this.readScopes(clue, term);
    if (sense.part === Part.Noun && evidence.count > 1) overrule(evidence.clues[evidence.count - 2], clue);
  }

  /** "Long" is a complaint only of a wait. */
  private readDelay(index: number): void {
    const { terms, count } = this.tokens;
    if (terms[index - 1].cue === Cue.Excess) return;
    for (let other = Math.max(1, index - 5); other <= Math.min(count, index + 2); other++) {
      if ((terms[other].traits & Trait.Delay) === 0) continue;
      const clue = this.evidence.add(index, undefined, -WEIGHTS.delay, Note.Delay, other);
      if (this.negation.negator !== 0) this.negation.actOn(clue, false);
      return;
    }
  }

  /** "Too" makes a complaint of a neutral word. A polar one is left to `readDegree`. */
  private readExcess(index: number): void {
    const { tokens } = this;
    if (this.negation.negator !== 0) return;
    if (!tokens.terms[index + 1].answersTo("@quantity")) {
      const sense = tokens.roles[index + 1] & Role.Content ? senseAt(tokens, index + 1) : undefined;
      if (!sense || sense.part === Part.Noun || this.isPolar(sense)) return;
    }
    this.evidence.add(index + 1, undefined, -WEIGHTS.excess, Note.Excess, index);
  }

  private readDegree(clue: Clue, sense: Sense): void {
    const before = clue.token - 1;
    if (this.tokens.roles[before] < interestOf(0)) return;
    const { cue } = this.tokens.terms[before];
    clue.degree = before;
    if (cue === Cue.Diminisher) clue.change(WEIGHTS.diminished, Note.Diminished);
    else if (this.negation.negator !== 0) return;
    else if (cue === Cue.Excess && sense.sign > 0 && sense.ratio > OVERDONE_RATIO) {
      clue.change(-WEIGHTS.excess / clue.value, Note.Excess, before);
    } else if (cue === Cue.Intensifier || cue === Cue.Excess) clue.change(WEIGHTS.intensified, Note.Intensified);
  }

  private readScopes(clue: Clue, term: Term): void {
    const { terms } = this.tokens;
    const index = clue.token;
    const isComparative = ((term.traits & Trait.Comparative) | (terms[index - 1].traits & Trait.Comparing)) !== 0;
    if (this.negation.negator !== 0 && this.negation.actOn(clue, isComparative)) return;

    const isRemedied = this.remedy !== 0 && this.remedy !== index && index - this.remedy <= REMEDY_REACH;
    const isComplaintAsked = this.asked === "complaint";
    if (clue.value < 0 && isRemedied) clue.change(-WEIGHTS.remedied, Note.Remedied, this.remedy);
    else if (clue.value < 0 && terms[index + 1].traits & Trait.Freeing)
      clue.change(-WEIGHTS.remedied, Note.Remedied, index + 1);
    else if (clue.value > 0 && terms[index - 1].traits & Trait.Lessening)
      clue.change(-WEIGHTS.missed, Note.Negated, index - 1);
    else if (clue.value > 0 && this.wish !== 0) {
      const isMissed = terms[this.wish].cue === Cue.Wish || isComparative || isComplaintAsked;
      clue.change(isMissed ? -WEIGHTS.missed : WEIGHTS.supposed, isMissed ? Note.Missed : Note.Supposed, this.wish);
    } else if (clue.value > 0 && isComplaintAsked && (isComparative || this.isRequested(clue))) {
      clue.change(-WEIGHTS.missed, Note.Requested);
    } else if (this.condition !== 0) clue.change(WEIGHTS.supposed, Note.Supposed, this.condition);
  }

  /** However much is conceded before "but", a clear opinion after it has the last word. */
  private weighContrast(): void {
    const { evidence, contrastFrom } = this;
    evidence.scale(contrastFrom, WEIGHTS.afterContrast, Note.AfterContrast);
    const before = evidence.sum(0, contrastFrom);
    const after = evidence.sum(contrastFrom, evidence.count);
    if (before * after >= 0 || Math.abs(after) < WEIGHTS.lastWord) return;
    const factor = Math.min(1, Math.abs(after / before) / 2);
    for (let i = 0; i < contrastFrom; i++) evidence.clues[i].value *= factor;
  }

  /** Asked for complaints, people answer "Free parking" or "Clean the pool": no statement, so a request. */
  private isRequested({ token, sense, notes }: Clue): boolean {
    const { terms, roles, count } = this.tokens;
    if (terms[token].traits & Trait.Request) return true;
    if (!this.isRefined || !sense || sense.ratio < WEIGHTS.plainPraise || notes & Note.Intensified) return false;
    if (!sense.reading || terms[token].traits & Trait.Courtesy || count < 3) return false;
    for (let index = 1; index <= count; index++) {
      const wordClass = classOf(roles[index]);
      const isStating =
        wordClass === WordClass.Subject || (wordClass === WordClass.Copula && terms[index].key !== "be");
      if (isStating || terms[index].answersTo("@whole") || terms[index].readings[0]?.inflection === "past")
        return false;
    }
    return true;
  }

  private endClause(): void {
    this.negation.close();
    if (this.concededFrom >= 0) this.evidence.scale(this.concededFrom, WEIGHTS.conceded, Note.Conceded);
    this.concededFrom = -1;
    this.wish = this.remedy = this.condition = 0;
    this.negation.clauseStart = this.evidence.count;
  }

  /** In an answer, a clause that opens "More ..." or "Please ..." asks for a change. */
  private readRequest(index: number): void {
    const { terms, roles, count } = this.tokens;
    if (this.asked === undefined || this.asked === "praise" || index >= count) return;
    if ((terms[index].traits & Trait.Request) === 0 || classOf(roles[index + 1]) === WordClass.Edge) return;
    this.evidence.add(index, undefined, -WEIGHTS.request, Note.Request);
    if (this.asked === "complaint" || terms[index].traits & (Trait.Comparative | Trait.Comparing)) this.wish = index;
  }
}

/** Where an adjective and its noun disagree, the negative one wins: "false promises", "a perfect disaster". */
function overrule(adjective: Clue, noun: Clue): void {
  if (adjective.token !== noun.token - 1 || adjective.sense?.part !== Part.Adjective) return;
  if (adjective.value * noun.value >= 0 || (adjective.notes | noun.notes) & Note.Negated) return;
  const [loser, winner] = adjective.value > 0 ? [adjective, noun] : [noun, adjective];
  if (winner.notes & Note.Topic) return;
  loser.value = 0;
  loser.sense = undefined;
  loser.notes = Note.Overruled;
  loser.cause = winner.token;
}

/** A word counts for most where it is what the sentence says: "it is awful", "I hate". */
function weightOf({ kind }: Term, { sign, ratio, part, reading }: Sense, before: WordClass): number {
  const ofKind = kind === "emoji" ? WEIGHTS.emoji : !reading ? WEIGHTS.idiom : part === Part.Noun ? WEIGHTS.noun : 1;
  const ofPlace = before === WordClass.Copula || before === WordClass.Subject ? WEIGHTS.predicate : 1;
  return (sign > 0 ? 1 : -WEIGHTS.negativeWord) * ofKind * ofPlace * (1 - ratio) * (1 + WEIGHTS.curve * ratio);
}

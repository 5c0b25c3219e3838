import { Note, type Clue, type Evidence } from "./evidence";
import type { Negation } from "./negation";
import { senseAt } from "./part-of-speech";
import { plainUseOf } from "./plain-uses";
import type { Asked } from "../passage";
import { Cue, interestOf, Role, Trait, WordClass } from "../terms/roles";
import { Part, type Leaning } from "../terms/sense";
import type { Tokens } from "../scan/tokens";
import { WEIGHTS } from "./weights";

/** What holds at some point of a sentence. */
export interface Scopes {
  gamma: number;
  asked: Asked | undefined;
  /** The grammar has word classes, which the finer rules need. */
  readonly isRefined: boolean;
  readonly negation: Negation;
  // Each of these is the token that opened a scope, or 0 outside one.
  remedy: number;
  wish: number;
  condition: number;
}

/** How many tokens a remedy reaches over: "relieved all my pain". */
const REMEDY_REACH = 4;
/** One cannot be too good, but one can be too sweet. Praise with a higher ratio than this can be overdone. */
const OVERDONE_RATIO = 0.4;
/** Among programmers, a word with a higher ratio than this is as often a description as an opinion. */
const MILD_RATIO = 0.6;

/** Records what one word contributes, given its neighbours and the scopes that are open. */
export class WordReader {
  constructor(
    private readonly tokens: Tokens,
    private readonly evidence: Evidence,
    private readonly scopes: Scopes,
  ) {}

  read(index: number): void {
    const { tokens, evidence } = this;
    const { negation, isRefined } = this.scopes;
    const sense = senseAt(tokens, index, evidence.nextSense);
    if (!this.isPolar(sense)) {
      if (tokens.has(index, Trait.Lengthy)) this.readDelay(index);
      else if (negation.negator !== 0) negation.actOnNeutral(index);
      return;
    }
    const plainUse = isRefined ? plainUseOf(tokens, index, sense, negation.isTechnical) : 0;
    if (plainUse !== 0) {
      evidence.add(index, 0, plainUse);
      return;
    }
    const clue = evidence.add(index, this.weightOf(index, sense), 0);
    clue.isPolar = true;
    if (tokens.has(index, Trait.Topic) && !sense.isUsers) clue.change(WEIGHTS.topic, Note.Topic);
    if (negation.isTechnical && sense.ratio > MILD_RATIO) clue.change(WEIGHTS.technical, Note.Technical);
    if (tokens.plays(index, Role.Emphatic)) clue.change(WEIGHTS.emphatic, Note.Emphatic);
    if (tokens.cue(index - 1) !== Cue.None) this.readDegree(clue, sense);
    const isComparative = tokens.has(index, Trait.Comparative) || tokens.has(index - 1, Trait.Comparing);
    if (negation.negator === 0 || !negation.actOn(clue, isComparative)) {
      if (clue.value < 0) this.readBlame(clue);
      else this.readPraise(clue, isComparative);
    }
    if (sense.part === Part.Noun && evidence.count > 1) overrule(evidence.clues[evidence.count - 2], clue);
  }

  /** Returns false if the word grades nothing here, and so keeps its own meaning: "they behaved terribly". */
  readIntensifier(index: number): boolean {
    const { tokens } = this;
    if (!tokens.plays(index, Role.Content)) return true;
    if (tokens.cue(index + 1) !== Cue.Intensifier && !this.isGradable(index + 1)) return false;
    this.evidence.add(index, 0, Note.Degree);
    return true;
  }

  /** "Too" makes a complaint of a neutral word. A polar one is left to `readDegree`. */
  readExcess(index: number): void {
    const { tokens } = this;
    if (!tokens.term(index + 1).answersTo("@quantity")) {
      const sense = tokens.plays(index + 1, Role.Content)
        ? senseAt(tokens, index + 1, this.evidence.nextSense)
        : undefined;
      if (!sense || sense.part === Part.Noun || this.isPolar(sense)) return;
    }
    this.evidence.add(index + 1, -WEIGHTS.excess, Note.Excess, index);
  }

  /** Where the marks leave a sentence undecided, the words that just miss a mark have a small say. */
  readLeanings(): void {
    const { tokens, evidence } = this;
    const { gamma, negation, isRefined } = this.scopes;
    const most = gamma + WEIGHTS.leaningReach * (1 - gamma);
    const leastInterest = interestOf(most);
    for (let index = 1; index <= tokens.count && !negation.isTechnical; index++) {
      if (tokens.roles[index] < leastInterest || !tokens.plays(index, Role.Content)) continue;
      if (tokens.plays(index, Role.Negated) || tokens.cue(index) !== Cue.None || tokens.has(index, Trait.Topic))
        continue;
      const sense = senseAt(tokens, index, evidence.nextSense);
      if (sense.ratio <= gamma || sense.ratio > most || (isRefined && plainUseOf(tokens, index, sense, false)))
        continue;
      const share = sense.part === Part.Adjective ? WEIGHTS.leaningAdjective : WEIGHTS.leaningOther;
      evidence.add(index, share * this.weightOf(index, sense), Note.Leaning);
    }
  }

  private isGradable(index: number): boolean {
    if (!this.tokens.plays(index, Role.Content)) return false;
    const sense = senseAt(this.tokens, index, this.evidence.nextSense);
    return sense.part !== Part.Noun && (sense.part !== Part.Verb || this.isPolar(sense));
  }

  private isPolar({ sign, ratio }: Leaning): boolean {
    return sign !== 0 && ratio <= this.scopes.gamma;
  }

  /** A word counts for most where it is what the sentence says: "it is awful", "it is a mess", "I hate". */
  private weightOf(index: number, { sign, ratio, part, isIdiom }: Leaning): number {
    const before = this.tokens.wordClass(this.tokens.has(index - 1, Trait.Indefinite) ? index - 2 : index - 1);
    const ofWord = isIdiom ? WEIGHTS.idiom : part === Part.Noun ? WEIGHTS.noun : 1;
    const ofKind = this.tokens.plays(index, Role.Word) ? ofWord : WEIGHTS.emoji;
    const ofPlace = before === WordClass.Copula || before === WordClass.Subject ? WEIGHTS.predicate : 1;
    return (sign > 0 ? 1 : -WEIGHTS.negativeWord) * ofKind * ofPlace * (1 - ratio) * (1 + WEIGHTS.curve * ratio);
  }

  /** "Long" is a complaint only of a wait. */
  private readDelay(index: number): void {
    const { negation } = this.scopes;
    const wait = this.tokens.firstWith(Trait.Delay, index - 5, index + 2);
    if (wait === 0 || this.tokens.cue(index - 1) === Cue.Excess) return;
    const clue = this.evidence.add(index, -WEIGHTS.delay, Note.Delay, wait);
    if (negation.negator !== 0) negation.actOn(clue, false);
  }

  private readDegree(clue: Clue, sense: Leaning): void {
    const cue = this.tokens.cue((clue.degree = clue.token - 1));
    if (cue === Cue.Diminisher) clue.change(WEIGHTS.diminished, Note.Diminished);
    else if (this.scopes.negation.negator !== 0) return;
    else if (cue === Cue.Excess && sense.sign > 0 && sense.ratio > OVERDONE_RATIO) {
      clue.change(-WEIGHTS.excess / clue.value, Note.Excess, clue.degree);
    } else if (cue === Cue.Intensifier || cue === Cue.Excess) clue.change(WEIGHTS.intensified, Note.Intensified);
  }

  private readBlame(clue: Clue): void {
    const { remedy, condition } = this.scopes;
    const { token } = clue;
    if (remedy !== 0 && remedy < token && token - remedy <= REMEDY_REACH)
      clue.change(-WEIGHTS.remedied, Note.Remedied, remedy);
    else if (this.tokens.has(token + 1, Trait.Freeing)) clue.change(-WEIGHTS.remedied, Note.Remedied, token + 1);
    else if (condition !== 0) clue.change(WEIGHTS.supposed, Note.Supposed, condition);
  }

  private readPraise(clue: Clue, isComparative: boolean): void {
    const { wish, condition, asked } = this.scopes;
    const isMissed = wish !== 0 && (this.tokens.cue(wish) === Cue.Wish || isComparative || asked === "complaint");
    if (this.tokens.has(clue.token - 1, Trait.Lessening)) clue.change(-WEIGHTS.missed, Note.Negated, clue.token - 1);
    else if (isMissed) clue.change(-WEIGHTS.missed, Note.Missed, wish);
    else if (asked === "complaint" && (isComparative || this.isRequested(clue)))
      clue.change(-WEIGHTS.missed, Note.Requested);
    else if (wish !== 0 || condition !== 0) clue.change(WEIGHTS.supposed, Note.Supposed, wish || condition);
  }

  /** Asked for complaints, people answer "Free parking" or "Clean the pool": no statement, so a request. */
  private isRequested({ token, sense, notes }: Clue): boolean {
    const { tokens } = this;
    if (tokens.has(token, Trait.Request)) return true;
    if (!this.scopes.isRefined || sense.isIdiom || sense.ratio < WEIGHTS.plainPraise) return false;
    if (notes & Note.Intensified || tokens.has(token, Trait.Courtesy) || tokens.count < 3) return false;
    // "Friendly and helpful" describes.
    if (tokens.cue(token - 1) === Cue.Conjunction || tokens.cue(token + 1) === Cue.Conjunction) return false;
    for (let index = 1; index <= tokens.count; index++) {
      const term = tokens.term(index);
      const wordClass = tokens.wordClass(index);
      if (wordClass === WordClass.Subject || (wordClass === WordClass.Copula && term.key !== "be")) return false;
      if (term.answersTo("@whole") || term.readings[0]?.inflection === "past") return false;
    }
    return true;
  }
}

/** Where an adjective and its noun disagree, the negative one wins: "false promises", "a perfect disaster". */
function overrule(adjective: Clue, noun: Clue): void {
  if (adjective.token !== noun.token - 1 || !adjective.isPolar || adjective.sense.part !== Part.Adjective) return;
  if (adjective.sense.isUsers || noun.sense.isUsers) return;
  if (adjective.value * noun.value >= 0 || (adjective.notes | noun.notes) & Note.Negated) return;
  const [loser, winner] = adjective.value > 0 ? [adjective, noun] : [noun, adjective];
  if ((winner.notes & Note.Topic) === 0) loser.change(-WEIGHTS.overruled, Note.Overruled, winner.token);
}

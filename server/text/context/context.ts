import { Note, type Evidence } from "./evidence";
import { Negation } from "./negation";
import { Cue, interestOf, Role, Trait, WordClass } from "../terms/roles";
import type { Tokens } from "../scan/tokens";
import { WEIGHTS } from "./weights";
import { WordReader, type Scopes } from "./words";

/** Reads one sentence from left to right: follows its clauses, and has each word read in the scopes that are open. */
export class Context {
  readonly scopes: Scopes;
  private readonly negation: Negation;
  private readonly words: WordReader;
  // Numbers of clues, or -1: the first that is conceded, and the first after a contrast.
  private concededFrom = -1;
  private contrastFrom = -1;

  constructor(
    private readonly tokens: Tokens,
    private readonly evidence: Evidence,
    isRefined: boolean,
  ) {
    this.negation = new Negation(tokens, evidence);
    this.scopes = {
      gamma: 0.5,
      asked: undefined,
      isRefined,
      negation: this.negation,
      remedy: 0,
      wish: 0,
      condition: 0,
    };
    this.words = new WordReader(tokens, evidence, this.scopes);
  }

  read(isTechnical: boolean): void {
    const { tokens, evidence, negation } = this;
    const { roles, count, allRoles } = tokens;
    const leastInterest = interestOf(this.scopes.gamma);
    negation.isTechnical = isTechnical;
    evidence.count = negation.clauseStart = 0;
    this.contrastFrom = -1;
    this.readRequest(1);

    for (let index = 1; index <= count; index++) {
      if (negation.negator !== 0) roles[index] |= Role.Negated;
      else if (roles[index] < leastInterest) continue;
      if (tokens.cue(index) !== Cue.None && this.readCue(index)) continue;
      if (!tokens.plays(index, Role.Content)) continue;
      this.words.read(index);
      if (negation.negator !== 0) negation.pass(index);
    }
    this.endClause();

    if (this.contrastFrom >= 0) this.weighContrast();
    if (Math.abs(evidence.sum(0, evidence.count)) < WEIGHTS.undecided) this.words.readLeanings();
    if (allRoles & Role.Question && !tokens.has(1, Trait.Presuming)) evidence.scale(0, WEIGHTS.asked, Note.Asked);
    if (allRoles & Role.Exclamation) {
      evidence.scale(0, WEIGHTS.exclaimed, 0);
      evidence.add(count, WEIGHTS.bareExclamation, Note.BareExclamation);
    }
  }

  /** Returns false if the token may still be a polar word. */
  private readCue(index: number): boolean {
    const { evidence, negation, scopes, tokens } = this;
    switch (tokens.cue(index)) {
      case Cue.Break:
        this.endClause();
        this.readRequest(index + 1);
        return false;
      case Cue.Subordinator:
        negation.close();
        scopes.wish = scopes.remedy = 0;
        break;
      case Cue.Conjunction:
        negation.close();
        break;
      case Cue.Contrast:
        this.endClause();
        evidence.scale(0, WEIGHTS.beforeContrast, Note.BeforeContrast);
        this.contrastFrom = evidence.count;
        break;
      case Cue.Concession:
        this.endClause();
        // After its main clause, "although" adds a reservation that counts in full.
        if (evidence.count === 0) this.concededFrom = 0;
        break;
      case Cue.Negator:
      case Cue.Reverser:
        negation.open(index);
        scopes.remedy = 0;
        break;
      case Cue.Remedy:
        if (negation.negator === 0) scopes.remedy = index;
        return false;
      case Cue.Modal:
      case Cue.Wish:
        if (negation.negator !== 0) break;
        scopes.wish = index;
        if (tokens.cue(index) === Cue.Wish) evidence.add(index, -WEIGHTS.request, Note.Request);
        break;
      case Cue.Condition:
        negation.close();
        scopes.condition = index;
        break;
      case Cue.Excess:
        if (negation.negator === 0) this.words.readExcess(index);
        break;
      case Cue.Sufficiency:
        negation.readEnough(index);
        break;
      case Cue.Intensifier:
        return this.words.readIntensifier(index);
    }
    return true;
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

  private endClause(): void {
    const { negation, scopes, evidence } = this;
    negation.close();
    if (this.concededFrom >= 0) evidence.scale(this.concededFrom, WEIGHTS.conceded, Note.Conceded);
    this.concededFrom = -1;
    scopes.wish = scopes.remedy = scopes.condition = 0;
    negation.clauseStart = evidence.count;
  }

  /** In an answer, a clause that opens "More ..." or "Please ..." asks for a change. */
  private readRequest(index: number): void {
    const { tokens, scopes } = this;
    if (scopes.asked === undefined || scopes.asked === "praise" || index >= tokens.count) return;
    if (!tokens.has(index, Trait.Request) || tokens.wordClass(index + 1) === WordClass.Edge) return;
    this.evidence.add(index, -WEIGHTS.request, Note.Request);
    if (scopes.asked === "complaint" || tokens.has(index, Trait.Comparative | Trait.Comparing)) scopes.wish = index;
  }
}

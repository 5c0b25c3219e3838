import type { Token } from "../../scan/token";
import { endsClause, type Clue, type Evidence } from "../evidence";
import { escapesNegation, isAtLimit, isNegativeQuestion } from "./negation-escapes";

export const WEIGHTS = {
  negatedPraise: 0.65,
  negatedBlame: 0.3,
  /** Even a faint word matters this much once it is denied. */
  leastDenied: 0.45,
  superlative: 1.5,
  unmet: 0.53,
  /** A bare negation is too slight to give a sentence a label by itself. */
  bareNegation: 0.084,
  deniedEvent: 0.21,
};

/** How many content words a negator reaches over. */
const REACH = 3;
/** How many tokens back a trailing negator reaches. */
const REACH_BACK = 4;
/** How many tokens back "enough" looks for the verb that it belongs to. */
const REACH_OF_ENOUGH = 6;
const AT_THE_LIMIT = "taken to the limit by";
const SHORTFALL = "a shortfall, with";

const negates = ({ cue }: Token) => cue === "Negator" || cue === "Reverser";

function endsNegation(token: Token): boolean {
  const { cue } = token;
  return endsClause(token) || cue === "Subordinator" || cue === "Conjunction" || cue === "Condition";
}

/** "Not helpful", "no problems", "does not work", "could not be better". */
export function readNegations(evidence: Evidence): void {
  for (const cue of evidence.sentence.cues) {
    if (negates(cue) && !cue.isNegated && !isNegativeQuestion(cue, evidence)) new Negation(cue, evidence).read();
    else if (cue.cue === "Sufficiency") readEnough(cue, evidence);
  }
}

/** "Can't thank them enough" is praise. */
function readEnough(enough: Token, evidence: Evidence): void {
  for (
    let token = enough.previous, count = 0;
    count < REACH_OF_ENOUGH && !endsClause(token);
    token = token.previous, count++
  ) {
    const clue = evidence.clueOf(token);
    if (!clue?.negator?.traits.Limit || !clue.sense || clue.sense.pos === "a" || clue.value * clue.sense.sign > 0)
      continue;
    clue.note = undefined;
    clue.change(-WEIGHTS.superlative, AT_THE_LIMIT, clue.negator);
    return;
  }
}

/** One negator, and what it does to the words in its reach. */
class Negation {
  private reach = REACH;
  /** The first content word in reach. */
  private firstWord: Token | undefined = undefined;
  /** The clue that it last acted on. */
  private last: Clue | undefined = undefined;

  constructor(
    private negator: Token,
    private readonly evidence: Evidence,
  ) {}

  read(): void {
    for (let token = this.negator.next; this.reach > 0 && !endsNegation(token); token = token.next) {
      const isTrailing = token.traits.Trailing;
      if (negates(token) && this.firstWord && !isTrailing) break;
      token.isNegated = true;
      if (negates(token)) {
        // "Never fail to enjoy" is no negation, while "ne ... pas" is just one.
        if (token.cue === "Reverser" && !this.firstWord) return;
        if (!this.last) [this.negator, this.reach] = [token, REACH];
      } else if (token.cue === "Sufficiency") this.fallShort(token);
      else if (token.term.isContent && !this.readWord(token)) return;
    }
    if (!this.last && this.negator.traits.Trailing) this.reachBack();
    if (!this.last && this.firstWord) this.standAlone(this.firstWord);
  }

  /** Returns false if the word proves to be beyond the negation. */
  private readWord(token: Token): boolean {
    const clue = this.evidence.clueOf(token);
    if (!clue) this.actOnNeutral(token);
    else if (clue.value !== 0) {
      if (this.last ? !carriesOn(this.last, clue) : escapesNegation(clue, this.negator)) return false;
      this.deny(clue);
    }
    if (token.traits.Transparent || (token.cue === "Intensifier" && !clue?.value)) return true;
    this.firstWord ??= token;
    this.reach--;
    return true;
  }

  /** A neutral word may matter once it is denied: "does not work", "no issues". */
  private actOnNeutral(token: Token): void {
    if (token.traits.Expected) this.fallShort(token);
    else if (token.traits.Unwanted && !this.last) this.reverse(this.evidence.mark(token, -WEIGHTS.leastDenied));
  }

  /** Programmers say what does not happen without complaining of it. */
  private fallShort(token: Token): void {
    if (this.last || this.evidence.isTechnical) return;
    this.actOn(this.evidence.mark(token, -1).change(WEIGHTS.unmet, SHORTFALL, this.negator));
  }

  private deny(clue: Clue): void {
    if (isAtLimit(clue.token, this.negator)) this.actOn(clue.change(WEIGHTS.superlative, AT_THE_LIMIT, this.negator));
    else this.reverse(clue);
  }

  /** Denied praise is a clear complaint, while "not bad" is faint praise. */
  private reverse(clue: Clue): void {
    clue.value = Math.sign(clue.value) * Math.max(Math.abs(clue.value), WEIGHTS.leastDenied);
    this.actOn(
      clue.change(clue.value > 0 ? -WEIGHTS.negatedPraise : -WEIGHTS.negatedBlame, "negated by", this.negator),
    );
  }

  private actOn(clue: Clue): void {
    clue.negator = this.negator;
    this.last = clue;
  }

  private reachBack(): void {
    const tokens: Token[] = [];
    for (let token = this.negator.previous; tokens.length < REACH_BACK && !endsClause(token); token = token.previous)
      tokens.push(token);
    const clue = tokens.map((token) => this.evidence.clueOf(token)).find(Boolean);
    if (clue?.standsAs) this.deny(clue);
    for (const token of tokens) if (!this.evidence.clueOf(token)) this.actOnNeutral(token);
  }

  /** A negation that has found nothing to reverse is a slight complaint in itself. */
  private standAlone(word: Token): void {
    const { negator, evidence } = this;
    if (evidence.clueOf(negator)) return;
    if (negator.cue === "Reverser") evidence.mark(negator, -1).change(WEIGHTS.unmet, SHORTFALL, word);
    else if (!evidence.isTechnical)
      evidence.hint(negator, negator.traits.Past ? -WEIGHTS.deniedEvent : -WEIGHTS.bareNegation, "denies", word);
  }
}

/** Once it has acted, a negation goes on only over an "or", or to a like word close by: "not a great help". */
function carriesOn(last: Clue, clue: Clue): boolean {
  let distance = 1;
  for (let between = last.token.next; between !== clue.token; between = between.next, distance++)
    if (between.traits.Alternative) return true;
  // In "don't like rude staff", the rudeness stands.
  return distance <= 3 && clue.value * last.value <= 0;
}

import type { Asked } from "../passage";
import type { ScannedSentence } from "../scan/split";
import type { Token } from "../scan/token";
import type { Sense } from "../terms/sense";

/** What holds for a sentence apart from its own words. */
export interface Situation {
  readonly gamma: number;
  readonly asked: Asked | undefined;
  /** It is programmers' writing. */
  readonly isTechnical: boolean;
}

/** Something that context did, for people. The words of its cause, if it has one, follow the wording in quotes. */
export interface Note {
  readonly wording: string;
  readonly cause: Token | undefined;
  readonly earlier: Note | undefined;
}

/** One token's part in the tone of its sentence. */
export class Clue {
  /** The last of its notes. */
  note: Note | undefined = undefined;
  /** The negator that has acted on it. */
  negator: Token | undefined = undefined;

  constructor(
    readonly token: Token,
    /** Positive or negative as its effect is; 0 where context has ruled the word out. */
    public value: number,
    /** Present where the token is a polar word here. */
    public sense: Sense | undefined,
    /** It counts toward the score, but is too slight to be a mark. Its note is then a reason of the sentence's. */
    readonly isHint: boolean,
  ) {}

  /** A polar word that still means what it does alone. */
  get standsAs(): "praise" | "blame" | undefined {
    if (!this.sense || this.negator || this.value * this.sense.sign <= 0) return undefined;
    return this.value > 0 ? "praise" : "blame";
  }

  change(factor: number, wording: string, cause?: Token): this {
    this.value *= factor;
    this.note = { wording, cause, earlier: this.note };
    return this;
  }

  ruleOut(wording: string, cause?: Token): void {
    this.value = 0;
    this.sense = undefined;
    this.note = { wording, cause, earlier: undefined };
  }
}

/** No rule reaches further into a clause than this many tokens. */
const LONGEST_CLAUSE = 30;

export function endsClause({ cue }: Token): boolean {
  return cue === "Break" || cue === "Contrast" || cue === "Concession";
}

/** What the rules have found in one sentence so far. */
export class Evidence implements Situation {
  readonly clues: Clue[] = [];
  readonly gamma: number;
  readonly asked: Asked | undefined;
  readonly isTechnical: boolean;

  constructor(
    readonly sentence: ScannedSentence,
    { gamma, asked, isTechnical }: Situation,
    /** The grammar has word classes, which the finer rules need. */
    readonly isRefined: boolean,
    /** It is not in English. */
    readonly isTranslated: boolean,
  ) {
    this.gamma = gamma;
    this.asked = asked;
    this.isTechnical = isTechnical;
  }

  isPolar({ sign, ratio }: Sense): boolean {
    return sign !== 0 && ratio <= this.gamma;
  }

  /** Gives a token its clue: that of a polar word in this sense or, with none, of a word that counts only here. */
  mark(token: Token, value: number, sense?: Sense): Clue {
    const clue = new Clue(token, value, sense, false);
    token.clueNumber = this.clues.push(clue) - 1;
    return clue;
  }

  clueOf({ clueNumber }: Token): Clue | undefined {
    return clueNumber < 0 ? undefined : this.clues[clueNumber];
  }

  hint(token: Token, value: number, wording: string, cause?: Token): void {
    this.clues.push(new Clue(token, value, undefined, true).change(1, wording, cause));
  }

  /** The clues from a token to the end of its clause, or to an earlier token at which a rule stops. */
  cluesFrom(first: Token, stops?: (token: Token) => boolean): Clue[] {
    const clues: Clue[] = [];
    for (let token = first, count = 0; count < LONGEST_CLAUSE; token = token.next, count++) {
      if (count > 0 && (endsClause(token) || stops?.(token))) break;
      if (token.clueNumber >= 0) clues.push(this.clues[token.clueNumber]);
    }
    return clues;
  }
}

export function sumOf(clues: readonly Clue[]): number {
  let sum = 0;
  for (const { value } of clues) sum += value;
  return sum;
}

import type { Clue, Evidence } from "./evidence";
import type { Grammar } from "../../languages/grammar";
import type { Asked } from "../passage";
import { plainWordsOf } from "../question";
import { Cue, Role } from "../terms/roles";
import { entriesOf } from "../terms/rules";
import { Part } from "../terms/sense";
import type { Tokens } from "../scan/tokens";
import { WEIGHTS } from "./weights";

/** No non-answer is longer than this. */
const LONGEST_NON_ANSWER = 80;
/** A negative word with a lower ratio than this is a complaint whatever was asked. */
const PLAIN_BLAME = 0.6;

/** Settles from its first sentence whether a passage is an answer at all, and what its question adds. */
export class Opening {
  nonAnswer = true;
  /** Evidence that comes from the question, and why. */
  prior = 0;
  reason = "";
  private nonAnswers: Set<string> | undefined;
  private nothings: Set<string> | undefined;

  constructor(
    private readonly tokens: Tokens,
    private readonly evidence: Evidence,
    private readonly grammar: Grammar,
  ) {}

  /** A passage with no tokens is blank. */
  reset(): void {
    this.nonAnswer = true;
    this.prior = 0;
  }

  read(text: string, asked: Asked | undefined): void {
    const isSlight = (this.tokens.allRoles & Role.Substantial) === 0;
    const isSteered = asked === "praise" || asked === "complaint";
    this.nonAnswer = false;
    if ((isSlight && text.trim().length <= LONGEST_NON_ANSWER) || text.length < 8) {
      const words = plainWordsOf(text, this.grammar);
      this.nonAnswers ??= this.setOf(this.grammar.nonAnswers);
      this.nonAnswer = words === "" ? isSlight : this.nonAnswers.has(words) || (!isSteered && this.isNothing(words));
    }
    if (this.nonAnswer) this.evidence.count = 0;
    else if (isSteered) this.steer(text, asked);
  }

  private steer(text: string, asked: "praise" | "complaint"): void {
    const clues = this.evidence.clues.slice(0, this.evidence.count);
    const nothingEnd = this.endOfNothing(text);
    for (const clue of clues) if (clue.token <= nothingEnd) clue.ruleOut(0);
    if (asked === "praise" && nothingEnd === 0 && isPlainComplaint(clues)) return;
    const strength = asked === "praise" ? WEIGHTS.askedForPraise : -WEIGHTS.askedForComplaint;
    this.prior = nothingEnd > 0 ? -strength : strength;
    this.reason = `the question asks ${asked === "praise" ? "what was good" : "what could be better"}`;
    if (nothingEnd > 0) this.reason += ", and the answer is nothing";
  }

  /** The last token of an opening clause that says "nothing", or 0. */
  endOfNothing(text: string): number {
    const { tokens } = this;
    // People often run on without a comma: "Nothing you were all lovely".
    if (tokens.count > 2 && tokens.term(2).answersTo("@clause") && this.isNothing(tokens.term(1).key)) return 1;
    let end = 0;
    let isDenial = false;
    let isOfAnything = false;
    while (tokens.cue(end + 1) !== Cue.Break && tokens.cue(end + 1) !== Cue.Contrast) {
      if (tokens.plays(++end, Role.Substantial)) return 0;
      isDenial ||= tokens.cue(end) === Cue.Negator;
      isOfAnything ||= tokens.term(end).answersTo("@nothing");
    }
    if (end === 0 || (isDenial && isOfAnything)) return end;
    return this.isNothing(plainWordsOf(text.slice(tokens.start(1), tokens.end(end)), this.grammar)) ? end : 0;
  }

  private isNothing(plainWords: string): boolean {
    return (this.nothings ??= this.setOf(this.grammar.nothing)).has(plainWords);
  }

  private setOf(list: string): Set<string> {
    return new Set(entriesOf(list).map((entry) => plainWordsOf(entry, this.grammar)));
  }
}

/** "Terrible service" is no praise, whatever was asked. A bad thing named ("the pain") may be one that was mended. */
function isPlainComplaint(clues: readonly Clue[]): boolean {
  const isOpinion = ({ isPolar, sense, value }: Clue) =>
    value < 0 && isPolar && sense.part !== Part.Noun && sense.ratio < PLAIN_BLAME;
  return clues.some(isOpinion) && clues.every(({ value }) => value <= 0);
}

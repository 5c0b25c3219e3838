import type { Token } from "../../scan/token";
import type { Evidence } from "../evidence";
import { senseAt } from "../part-of-speech";

export const WEIGHTS = { intensified: 1.92, diminished: 0.8, excess: 1.2 };

/** One cannot be too good, but one can be too sweet. Praise with a higher ratio than this can be overdone. */
const OVERDONE_RATIO = 0.4;
const EXCESS = "an excess, after";

/** "Very good", "a bit slow", "too small". */
export function readDegrees(evidence: Evidence): void {
  for (const word of evidence.sentence.cues) {
    const { cue, next, isNegated } = word;
    const clue = evidence.clueOf(next);
    if (cue === "Diminisher" && clue?.sense) clue.change(WEIGHTS.diminished, "softened by", word);
    if (isNegated || (cue !== "Intensifier" && cue !== "Excess")) continue;
    if (!clue) {
      if (cue === "Excess" && canBeExcessive(next)) evidence.mark(next, -1).change(WEIGHTS.excess, EXCESS, word);
    } else if (cue === "Excess" && clue.sense && clue.sense.sign > 0 && clue.sense.ratio > OVERDONE_RATIO) {
      clue.change(-WEIGHTS.excess / clue.value, EXCESS, word);
    } else if (clue.sense) clue.change(WEIGHTS.intensified, "strengthened by", word);
  }
}

function canBeExcessive(token: Token): boolean {
  return token.is("@quantity") || (token.term.isContent && !token.traits.Identity && senseAt(token).pos !== "n");
}

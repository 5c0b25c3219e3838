import { EDGE, type Token } from "../../scan/token";
import type { Evidence } from "../evidence";

/** An insult is never praise. Nor is anything else in a sentence that hands one out: "Nice work, idiot." */
export function readInsults(evidence: Evidence): void {
  for (const insult of evidence.clues) {
    if (!insult.token.traits.Insult || !insult.sense || insult.sense.sign > 0) continue;
    if (insult.value > 0 && insult.negator) insult.ruleOut("denied by", insult.negator);
    if (insult.value >= 0 || !isAimed(insult.token, insult.sense.pos === "a")) continue;
    for (const clue of evidence.clues) if (clue.value > 0) clue.ruleOut("overruled by", insult.token);
    return;
  }
}

/** How many tokens before an insult its target may stand. */
const REACH = 6;

/** It calls someone a name, or "you" comes before it. */
function isAimed(insult: Token, isAdjective: boolean): boolean {
  if (!isAdjective && insult.previous.cue === "Break" && insult.next.cue === "Break") return true;
  for (let token = insult.previous, count = 0; token !== EDGE && count < REACH; token = token.previous, count++)
    if (token.is("@addressee")) return true;
  return false;
}

import { EDGE } from "../../scan/token";
import type { Evidence } from "../evidence";

export const WEIGHTS = { delay: 0.4 };

/** "Long" is a complaint only of a wait. */
export function readDelays(evidence: Evidence): void {
  for (let token = evidence.sentence.first; token !== EDGE; token = token.next) {
    if (!token.traits.Lengthy || !token.term.isContent || evidence.clueOf(token) || token.previous.cue === "Excess")
      continue;
    const wait = token.nearby("Delay", 5, 2);
    if (wait) evidence.mark(token, -1).change(WEIGHTS.delay, "a delay, with", wait);
  }
}

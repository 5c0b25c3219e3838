import type { Evidence } from "../evidence";
import { senseAt } from "../part-of-speech";

/** A word that the user calls neutral is not marked, whatever the words around it make of it: "too slow". */
export function readUsersWords({ clues }: Evidence): void {
  for (const clue of clues) {
    if (clue.sense || clue.isHint || !clue.token.term.isContent) continue;
    if (senseAt(clue.token).reading?.userLabel === "neutral") clue.ruleOut("your word file calls it neutral");
  }
}

import type { Token } from "../../scan/token";
import { endsClause, type Clue, type Evidence } from "../evidence";

/** How many tokens a remedy reaches over: "relieved all my pain". */
const REACH = 4;

/** A bad thing that is being mended is no complaint, and no praise either: "relieved the pain", "pain free". */
export function readRemedies(evidence: Evidence): void {
  for (const clue of evidence.clues) {
    if (isAskedFor(clue)) clue.ruleOut("asked for, and not yet done");
    if (clue.standsAs !== "blame" || clue.token.traits.Insult || clue.sense?.isUsers) continue;
    const remedy = clue.token.next.traits.Freeing ? clue.token.next : remedyBefore(clue, evidence);
    if (remedy) clue.ruleOut("undone by", remedy);
  }
}

/** "Please solve this" is no praise. */
function isAskedFor({ token, sense }: Clue): boolean {
  return (
    token.cue === "Remedy" && sense?.reading?.inflection === "base" && !sense.isUsers && token.next.is("@pointing")
  );
}

/** An opinion of the thing stands, and so does a thing that is pointed at: "fix the ugly parser", "fix this mess", "be less rude". */
function remedyBefore({ token, sense }: Clue, evidence: Evidence): Token | undefined {
  const isOpinion = sense?.pos === "a" || !sense?.reading;
  let before = token.previous;
  for (let count = 0; count < (isOpinion ? 1 : REACH) && !endsClause(before); count++, before = before.previous) {
    if (before.cue === "Remedy")
      return before.isNegated || (isOpinion && (before.wordClass === "Verb" || before.previous.term.key === "be"))
        ? undefined
        : before;
    if (before.is("@pointing") || before.cue === "Subordinator" || before.isNegated) break;
    if (evidence.clueOf(before)?.standsAs === "blame") break;
  }
  return undefined;
}

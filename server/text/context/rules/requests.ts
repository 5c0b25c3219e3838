import { EDGE, type Token } from "../../scan/token";
import type { Clue, Evidence } from "../evidence";
import { isComparative } from "./negation-escapes";
import { ASKS_FOR_CHANGE, cluesWished, WEIGHTS as WISHES, WISHED_FOR } from "./wishes";

export const WEIGHTS = {
  /** Praise with a lower ratio than this is never read as a request. */
  plainPraise: 0.45,
};

/** In an answer, a clause that opens "More ..." or "Please ..." asks for a change. */
export function readRequests(evidence: Evidence): void {
  const { asked, sentence } = evidence;
  if (asked === undefined || asked === "praise") return;
  for (let token = sentence.first; token !== EDGE; token = token.next) {
    if (!token.traits.Request || token.previous.cue !== "Break" || token.next.wordClass === "Edge") continue;
    evidence.hint(token, -WISHES.request, ASKS_FOR_CHANGE);
    if (asked !== "complaint" && !token.traits.Comparative && !token.traits.Comparing) continue;
    for (const clue of cluesWished(token, evidence)) {
      const isMissed = asked === "complaint" || isComparative(clue.token);
      if (isMissed && clue.standsAs === "praise") clue.change(-WISHES.missed, WISHED_FOR, token);
    }
  }
  if (asked !== "complaint") return;
  const isFragment = evidence.isRefined && !isStatement(sentence.first);
  for (const clue of evidence.clues) {
    if (clue.standsAs !== "praise") continue;
    if (isComparative(clue.token) || clue.token.traits.Request || (isFragment && namesAThing(clue)))
      clue.change(-WISHES.missed, "asked for, in answer to the question");
  }
}

/** Asked for complaints, people answer "Free parking" or "Clean the pool": no statement, so a request. */
function isStatement(first: Token): boolean {
  for (let token = first; token !== EDGE; token = token.next) {
    const { wordClass, term } = token;
    if (wordClass === "Subject" || (wordClass === "Copula" && term.key !== "be")) return true;
    if (token.is("@whole") || term.readings[0]?.inflection === "past") return true;
  }
  return first.next.next === EDGE;
}

/** "Very good", "thanks" and "friendly and helpful" describe. */
function namesAThing({ token, sense }: Clue): boolean {
  if (!sense?.reading || sense.ratio < WEIGHTS.plainPraise || token.traits.Courtesy) return false;
  return (
    token.previous.cue !== "Intensifier" && token.previous.cue !== "Conjunction" && token.next.cue !== "Conjunction"
  );
}

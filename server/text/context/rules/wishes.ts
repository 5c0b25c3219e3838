import type { Token } from "../../scan/token";
import { endsClause, type Clue, type Evidence } from "../evidence";
import { isComparative } from "./negation-escapes";

export const WEIGHTS = { missed: 0.55, supposed: 0.69, request: 0.55, goodWish: 1 };

export const ASKS_FOR_CHANGE = "asks for a change";
export const WISHED_FOR = "only wished for, after";

const opensWish = ({ cue, isNegated }: Token) => (cue === "Wish" || cue === "Modal") && !isNegated;

/** The clues that a wish at this token covers. */
export function cluesWished(wish: Token, evidence: Evidence): Clue[] {
  return evidence.cluesFrom(wish, (token) => token.cue === "Subordinator" || opensWish(token));
}

/** Praise that is missed is a complaint: "I wish it were cleaner", "could be better", "less helpful". */
export function readWishes(evidence: Evidence): void {
  for (const clue of evidence.clues) {
    const { previous } = clue.token;
    if (previous.has("Lessening") && clue.standsAs === "praise") clue.change(-WEIGHTS.missed, "negated by", previous);
  }
  for (const wish of evidence.sentence.cues) {
    if (!opensWish(wish) || isIdle(wish)) continue;
    const clues = cluesWished(wish, evidence);
    if (wishesWell(wish)) {
      if (clues.length === 0 && wish.cue === "Wish") evidence.mark(wish, WEIGHTS.goodWish).change(1, "a good wish");
      continue;
    }
    if (wish.cue === "Wish") evidence.hint(wish, -WEIGHTS.request, ASKS_FOR_CHANGE);
    for (const clue of clues) {
      if (clue.standsAs !== "praise") continue;
      const isMissed = wish.cue === "Wish" || isComparative(clue.token) || evidence.asked === "complaint";
      clue.change(isMissed ? -WEIGHTS.missed : WEIGHTS.supposed, isMissed ? WISHED_FOR : "only supposed, after", wish);
    }
  }
}

/** What is only supposed counts for less: "if it is good". */
export function readConditions(evidence: Evidence): void {
  for (const condition of evidence.sentence.cues) {
    if (condition.cue !== "Condition") continue;
    for (const clue of evidence.cluesFrom(condition, ({ cue }) => cue === "Condition"))
      if (clue.standsAs) clue.change(WEIGHTS.supposed, "only supposed, after", condition);
  }
}

/** "I wish to thank", "as you wish" and "her wishes" miss nothing. */
function isIdle(wish: Token): boolean {
  const { previous, next } = wish;
  if (!wish.is("wish")) return false;
  return (
    next.wordClass === "Infinitive" || previous.is("you") || ["Determiner", "Adjective"].includes(previous.wordClass)
  );
}

/** "I wish you luck" and "hope you feel better", but not "I wish you had called" or "hope you can do better". */
function wishesWell(wish: Token): boolean {
  const person = wish.next.wordClass === "Determiner" && wish.next.is("@owner") ? wish.next.next : wish.next;
  const isPerson = person.is("@person") || person.shape === "capitalised";
  if (wish.is("hope")) return (isPerson || wish.next.is("your")) && !wish.nearby("Improving", 0, 5);
  if (!wish.is("wish") || !isPerson) return false;
  let gift = person.next;
  while (gift.is("@person") || gift.cue === "Conjunction" || gift.is("your") || gift.is("both")) gift = gift.next;
  return !endsClause(gift) && gift.cue !== "Negator" && gift.is("@gift");
}

import type { Token } from "../../scan/token";
import { endsClause, type Clue, type Evidence } from "../evidence";
import { isComparative } from "./negation-escapes";

export const WEIGHTS = { missed: 0.55, request: 0.55, goodWish: 1 };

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
    if (previous.traits.Lessening && clue.standsAs === "praise") clue.change(-WEIGHTS.missed, "negated by", previous);
  }
  for (const wish of evidence.sentence.cues) {
    if (!opensWish(wish) || isIdle(wish)) continue;
    const clues = cluesWished(wish, evidence);
    if (wishesWell(wish, clues.at(0))) {
      if (clues.length === 0 && wish.cue === "Wish") evidence.mark(wish, WEIGHTS.goodWish).change(1, "a good wish");
      continue;
    }
    if (wish.cue === "Wish") evidence.hint(wish, -WEIGHTS.request, ASKS_FOR_CHANGE);
    for (const clue of clues) {
      if (clue.standsAs !== "praise") continue;
      const isMissed = wish.cue === "Wish" || isComparative(clue.token) || evidence.asked === "complaint";
      if (isMissed) clue.change(-WEIGHTS.missed, WISHED_FOR, wish);
    }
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

/** How many tokens after a wish may show whom it is for. */
const REACH = 8;

/** "I wish you luck" and "hope you feel better", but not "I wish you had called" or "hope you can do better". */
function wishesWell(wish: Token, firstClue: Clue | undefined): boolean {
  const words: Token[] = [];
  for (let token = wish.next; words.length < REACH && !endsClause(token); token = token.next) words.push(token);
  if (wish.is("hope")) return words.some((word) => word.is("@person")) && !words.some((word) => word.traits.Improving);
  if (!wish.is("wish") || words.length < 2 || wish.next.wordClass === "Preposition") return false;
  // A wish for a change is a clause with a verb of its own, while a good wish names only whom it is for, and what.
  if (!firstClue) return wish.next.is("@person") && !words.some(isVerb);
  const { token } = firstClue;
  const isGift = !isComparative(token) && (firstClue.sense?.pos !== "v" || token.next.wordClass === "Noun");
  return isGift && !words.some((word) => word.start < token.start && isVerb(word));
}

function isVerb(token: Token): boolean {
  const { wordClass, cue, next } = token;
  if (wordClass === "Copula" || wordClass === "Auxiliary" || cue === "Modal" || token.is("had")) return true;
  // "Continued success" has none.
  return token.term.readings[0]?.inflection === "past" && next.wordClass !== "Noun";
}

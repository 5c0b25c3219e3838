import type { Token } from "../../scan/token";
import { endsClause, type Clue, type Evidence } from "../evidence";

// Where a negator does not deny the word that it reaches.

/** "Isn't it lovely?" and "Isn't that stupid?" say that it is. */
export function isNegativeQuestion(negator: Token, { sentence }: Evidence): boolean {
  return sentence.isQuestion && negator.wordClass === "Copula" && endsClause(negator.previous);
}

/**
 * Blame that is forbidden, or taken for granted, is still blame: "Don't be stupid", "I don't want your stupid advice",
 * "Why don't you shut up?"
 */
export function escapesNegation(clue: Clue, negator: Token): boolean {
  if (clue.standsAs !== "blame") return false;
  const { token } = clue;
  if (negator.previous.traits.Presuming) return true;
  return (
    (forbids(negator) && !token.traits.Distress) || isTakenForGranted(clue) || (token.traits.Insult && isGraded(token))
  );
}

/** "Don't be", "do not be", "try not to be", "can you not be", "no need to be", but not "I don't" or "don't think it is". */
function forbids(negator: Token): boolean {
  const { previous, next } = negator;
  const isOrder = (first: Token) =>
    endsClause(first.previous) || first.previous.is("please") || first.previous.is("just");
  if (negator.traits.Forbidding && isOrder(negator))
    return !next.traits.Transparent && (next.term.key === "be" || !negator.traits.Past);
  if (previous.term.key === "do" && isOrder(previous)) return !next.traits.Transparent;
  if (next.cue === "Wish" || next.wordClass === "Infinitive" || next.next.wordClass === "Infinitive")
    return !!negator.nearby("Urging", 1, 1);
  return next.term.key === "be" && (previous.is("you") || !!negator.nearby("Urging", 1, 0));
}

function isTakenForGranted({ token, sense }: Clue): boolean {
  const before = token.previous.wordClass === "Degree" ? token.previous.previous : token.previous;
  if (!before.is("@definite") && !(before.term.isContent && before.term.spelling.endsWith("'s"))) return false;
  // "Not your fault" is meant as it is said.
  if (sense?.pos !== "a")
    return token.traits.Insult || (before.is("@pointing") && sense?.pos !== "v" && !token.traits.Filler);
  return token.next.wordClass === "Noun" && sense.reading?.inflection !== "superlative" && !token.is("worst");
}

/** "If you weren't so stupid". */
function isGraded({ previous }: Token): boolean {
  return previous.is("@such") || previous.previous.is("@such");
}

export function isComparative(token: Token): boolean {
  return token.traits.Comparative || token.previous.traits.Comparing;
}

/** How many tokens from its word a "such" may stand. */
const REACH_OF_SUCH = 4;

/** "Could not be better" and "never been so happy" deny that there could be more, not that there is any. */
export function isAtLimit(word: Token, negator: Token): boolean {
  // Hindi parts its "never" into "ever ... not".
  let isLimit =
    negator.traits.Limit || (negator.traits.Trailing && !!word.nearby("Limit", REACH_OF_SUCH, REACH_OF_SUCH));
  for (let between = negator.next; word.start > negator.start && between !== word; between = between.next) {
    if (between.is("@become")) return false;
    isLimit ||= between.cue === "Modal";
  }
  return isLimit && (isComparative(word) || hasSuch(word, "previous") || hasSuch(word, "next"));
}

function hasSuch(word: Token, direction: "previous" | "next"): boolean {
  let token = word[direction];
  for (let count = 0; count < REACH_OF_SUCH && !endsClause(token); count++, token = token[direction]) {
    // In "so I left" it starts a clause.
    if (token.is("@such")) return token.next.wordClass !== "Subject";
  }
  return false;
}

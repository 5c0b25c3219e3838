import { EDGE, type Token } from "../../scan/token";
import type { Sense } from "../../terms/sense";

/** A capitalised word with a lower ratio than this is taken for stress sooner than for a name: "an Awful idea". */
const STRONG_RATIO = 0.4;
/** How far to look for a word without a capital. */
const LONGEST_HEADING = 30;

/** A capital marks a name, except at the start of a clause or where every word has one, as in a heading. */
export function isName(token: Token, sense: Sense): boolean {
  if (token.shape !== "capitalised" || token.traits.Insult) return false;
  const { previous, next } = token;
  const isBeforeCapital = next.shape === "capitalised";
  if (isTitle(token)) return isBeforeCapital;
  if (isTitle(previous) || (token.traits.FirstName && !isUsedAsWord(token, sense))) return true;
  if (sense.reading?.isLearned && previous.wordClass === "Edge" && !isBeforeCapital) return false;
  const isSubject = next.wordClass === "Copula" || next.wordClass === "Auxiliary";
  if (token.term.isGuessed) return previous !== EDGE || isBeforeCapital || isSubject || next.wordClass === "Verb";
  if (previous.wordClass === "Edge" || previous.wordClass === "Copula" || previous.wordClass === "Degree") return false;
  const isAfterCapital = previous.previous !== EDGE && previous.shape === "capitalised";
  if (sense.pos !== "n" && sense.ratio < STRONG_RATIO && !isBeforeCapital && !isAfterCapital) return false;
  return hasPlainWord(token, "previous") || hasPlainWord(token, "next");
}

function isTitle(token: Token): boolean {
  return token.traits.Abbreviation || (token.traits.Title && token.shape === "capitalised");
}

/** "Hope you are well", "Rich flavour", "A Joy To Use". */
function isUsedAsWord({ previous, next, term }: Token, { pos }: Sense): boolean {
  if (previous.wordClass === "Determiner" || previous.wordClass === "Degree") return true;
  if (previous !== EDGE || term.spelling.endsWith("'s")) return false;
  if (["Determiner", "Subject", "Object", "Infinitive"].includes(next.wordClass) || next.is("@clause")) return true;
  const isOftenAdjective = pos === "a" && term.readings[0].pos === "a";
  return isOftenAdjective && next.shape === "plain" && next.term.isContent && next.wordClass !== "Verb";
}

function hasPlainWord(from: Token, direction: "previous" | "next"): boolean {
  for (let token = from, count = 0; token !== EDGE && count < LONGEST_HEADING; token = token[direction], count++)
    if (token.term.isContent && token.shape !== "capitalised") return true;
  return false;
}

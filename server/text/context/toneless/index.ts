import type { Token } from "../../scan/token";
import type { Sense } from "../../terms/sense";
import type { Evidence } from "../evidence";
import { isFiller, isWordOfDegree, namesAKind } from "./fillers";
import { isJargon } from "./jargon";
import { isGreeting, isSignOff } from "./letters";
import { isName } from "./names";

/** Why a word that the walk finds polar carries no tone here, if it does not. A user's own word keeps its tone. */
export function whyToneless(token: Token, sense: Sense, evidence: Evidence): string | undefined {
  if (isWordOfDegree(token, evidence)) return "a word of degree here";
  if (sense.isUsers) return undefined;
  if (token.traits.Identity) return "who someone is has no tone";
  if (!evidence.isRefined) return undefined;
  if (isGreeting(token) || isSignOff(token)) return "a greeting or a sign-off here";
  if (isName(token, sense)) return "part of a name here";
  if (isJargon(token, evidence)) return "a plain technical term here";
  if (isFiller(token)) return "not an opinion here";
  if (namesAKind(token)) return "it only names a kind of thing here";
  return undefined;
}

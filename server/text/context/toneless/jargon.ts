import type { Token } from "../../scan/token";
import type { Evidence } from "../evidence";

/** How many tokens apart "kill" and "the process" may be. */
const REACH = 4;

export function isJargon(token: Token, { isTechnical }: Evidence): boolean {
  if (token.traits.MachineTerm) return isTechnical || token.nearby("Machine", REACH, REACH) !== undefined;
  return token.term.isTechnical || (isTechnical && token.traits.Jargon);
}

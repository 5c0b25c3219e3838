import { EDGE, type Token } from "../../scan/token";
import { COMMA } from "../../terms/signs";

/** "Dear Sam", "Hi dear". */
export function isGreeting(token: Token): boolean {
  return token.traits.Greeting && token.previous.previous === EDGE && token.previous.wordClass !== "Determiner";
}

/** "Best,", "Many thanks," and "Cheers, Sam" on a line of their own. Thanks to someone by name are meant. */
export function isSignOff(token: Token): boolean {
  const { previous, next } = token;
  if (!token.traits.SignOff || (previous !== EDGE && (previous.previous !== EDGE || previous.cue === "Negator")))
    return false;
  if (next.term !== COMMA) return next === EDGE && token.traits.Valediction;
  let name = next.next;
  if (name !== EDGE && token.traits.Courtesy) return false;
  for (let count = 0; count < 3 && name.shape === "capitalised"; count++) name = name.next;
  return name === EDGE || (name.term.ending === "stop" && name !== next.next);
}

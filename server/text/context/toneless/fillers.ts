import { EDGE, type Token } from "../../scan/token";
import type { Evidence } from "../evidence";
import { senseAt } from "../part-of-speech";

/** "Terribly kind", but not "they behaved terribly". */
export function isWordOfDegree({ cue, next }: Token, evidence: Evidence): boolean {
  if (cue !== "Intensifier") return false;
  if (next.cue === "Intensifier") return true;
  const sense = next.term.isContent ? senseAt(next) : undefined;
  return sense !== undefined && sense.pos !== "n" && (sense.pos !== "v" || evidence.isPolar(sense));
}

/** "Well, ...", "looks like". */
export function isFiller(token: Token): boolean {
  return (token.traits.NeedsSubject && !hasSubject(token)) || (token.traits.Opener && isOpening(token));
}

/** "Emergency exit". */
export function namesAKind(token: Token): boolean {
  return token.traits.Topic && token.next.wordClass === "Noun" && token.next.term.isContent;
}

function isOpening({ previous, next }: Token): boolean {
  if (previous.cue !== "Break" && previous.wordClass !== "Subject") return false;
  if (next.cue === "Break") return next.next !== EDGE;
  if (next.wordClass === "Preposition" || next.cue === "Conjunction") return false;
  return next.term.kind === "function";
}

/** "I like", "didn't really like", "to like": but not "looks like" or "like a leaf". */
function hasSubject({ previous }: Token): boolean {
  let before = previous;
  while (before.wordClass === "Degree" || before.wordClass === "Adverb") before = before.previous;
  // "Really like it" has left its subject out.
  if (before.wordClass === "Edge") return before !== previous;
  const { wordClass } = before.cue === "Negator" && before.wordClass !== "Auxiliary" ? before.previous : before;
  return wordClass === "Subject" || wordClass === "Auxiliary" || wordClass === "Infinitive";
}

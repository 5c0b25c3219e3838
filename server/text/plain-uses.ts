import { Note } from "./evidence";
import { classOf, Cue, Role, Trait, WordClass } from "./roles";
import { Part, type Sense } from "./sense";
import type { Tokens } from "./tokens";

/**
 * Why the polar word at `index` carries no tone here, or 0 if it does: it is a name, a programmer's term, the first
 * half of a compound noun or a filler.
 */
export function plainUseOf(tokens: Tokens, index: number, sense: Sense, isTechnical: boolean): Note | 0 {
  if (sense.isUsers) return 0;
  const { terms, roles } = tokens;
  const { traits } = terms[index];
  if (traits & (Trait.Jargon | Trait.MachineTerm) && isTechnical) return Note.Jargon;
  if (traits & Trait.MachineTerm && isNearMachine(tokens, index)) return Note.Jargon;
  if (traits & Trait.NeedsSubject && !hasSubject(tokens, index)) return Note.Filler;
  if (traits & Trait.Opener && isOpening(tokens, index)) return Note.Filler;
  if (roles[index] & Role.Capitalised && isName(tokens, index, sense)) return Note.Name;
  const beforeNoun = classOf(roles[index + 1]) === WordClass.Noun && roles[index + 1] & Role.Content;
  if (traits & Trait.Topic && beforeNoun) return Note.Compound;
  return 0;
}

function isNearMachine({ terms, count }: Tokens, index: number): boolean {
  return terms
    .slice(Math.max(1, index - 4), Math.min(count, index + 4) + 1)
    .some(({ traits }) => traits & Trait.Machine);
}

function isOpening({ terms, roles, count }: Tokens, index: number): boolean {
  const next = terms[index + 1];
  if (terms[index - 1].cue !== Cue.Break && classOf(roles[index - 1]) !== WordClass.Subject) return false;
  if (next.cue === Cue.Break) return index + 1 < count;
  return (
    next.kind === "function" && classOf(roles[index + 1]) !== WordClass.Preposition && next.cue !== Cue.Conjunction
  );
}

/** "I like", "didn't really like", "to like": but not "looks like" or "like a leaf". */
function hasSubject({ terms, roles }: Tokens, index: number): boolean {
  let before = index - 1;
  while (classOf(roles[before]) === WordClass.Degree || classOf(roles[before]) === WordClass.Adverb) before--;
  const { cue, spelling } = terms[before];
  const wordClass = classOf(roles[before]);
  if (cue === Cue.Negator && before > 1 && wordClass !== WordClass.Auxiliary) {
    return classOf(roles[before - 1]) === WordClass.Auxiliary || classOf(roles[before - 1]) === WordClass.Subject;
  }
  if (wordClass === WordClass.Edge) return before < index - 1;
  if (spelling === "people") return true;
  return wordClass === WordClass.Subject || wordClass === WordClass.Auxiliary || wordClass === WordClass.Infinitive;
}

/** A capital marks a name, except at the start of a sentence or where most words have one, as in a heading. */
function isName({ terms, roles, count }: Tokens, index: number, sense: Sense): boolean {
  const beforeCapital = (roles[index + 1] & Role.Capitalised) !== 0;
  if (terms[index].traits & Trait.Abbreviation) return beforeCapital;
  if (terms[index - 1].traits & Trait.Abbreviation) return true;
  if (terms[index].traits & Trait.Guessed) return index > 1 || beforeCapital || sense.part !== Part.Adjective;
  if (terms[index - 1].cue === Cue.Break) return false;
  let plain = 0;
  for (let i = 1; i <= count; i++) if (terms[i].kind === "content" && !(roles[i] & Role.Capitalised)) plain++;
  const isPredicate = classOf(roles[index - 1]) === WordClass.Copula || classOf(roles[index - 1]) === WordClass.Degree;
  if (plain === 0 || isPredicate) return false;
  return (
    sense.part === Part.Noun ||
    sense.ratio > 0.3 ||
    beforeCapital ||
    (index > 2 && (roles[index - 1] & Role.Capitalised) !== 0)
  );
}

import { Note } from "./evidence";
import { Cue, Role, Trait, WordClass } from "../terms/roles";
import { Part, type Leaning } from "../terms/sense";
import type { Tokens } from "../scan/tokens";

const TELLING_TRAITS = Trait.Jargon | Trait.MachineTerm | Trait.NeedsSubject | Trait.Opener | Trait.Topic;
/** A capitalised word with a lower ratio than this is taken for stress sooner than for a name: "an Awful idea". */
const STRONG_RATIO = 0.4;

/**
 * Why the polar word at `index` carries no tone here, or 0 if it does: it is a name, a programmer's term, the first
 * half of a compound noun or a filler.
 */
export function plainUseOf(tokens: Tokens, index: number, sense: Leaning, isTechnical: boolean): Note | 0 {
  if (sense.isUsers) return 0;
  if (tokens.plays(index, Role.Capitalised) && isName(tokens, index, sense)) return Note.Name;
  if (!tokens.has(index, TELLING_TRAITS)) return 0;
  if (isTechnical && tokens.has(index, Trait.Jargon | Trait.MachineTerm)) return Note.Jargon;
  if (tokens.has(index, Trait.MachineTerm) && tokens.firstWith(Trait.Machine, index - 4, index + 4)) return Note.Jargon;
  if (tokens.has(index, Trait.NeedsSubject) && !hasSubject(tokens, index)) return Note.Filler;
  if (tokens.has(index, Trait.Opener) && isOpening(tokens, index)) return Note.Filler;
  const isBeforeNoun = tokens.wordClass(index + 1) === WordClass.Noun && tokens.plays(index + 1, Role.Content);
  return isBeforeNoun && tokens.has(index, Trait.Topic) ? Note.Compound : 0;
}

function isOpening(tokens: Tokens, index: number): boolean {
  const next = index + 1;
  if (tokens.cue(index - 1) !== Cue.Break && tokens.wordClass(index - 1) !== WordClass.Subject) return false;
  if (tokens.cue(next) === Cue.Break) return next < tokens.count;
  if (tokens.wordClass(next) === WordClass.Preposition || tokens.cue(next) === Cue.Conjunction) return false;
  return !tokens.plays(next, Role.Content | Role.Unknown);
}

/** "I like", "didn't really like", "to like": but not "looks like" or "like a leaf". */
function hasSubject(tokens: Tokens, index: number): boolean {
  let before = index - 1;
  while (tokens.wordClass(before) === WordClass.Degree || tokens.wordClass(before) === WordClass.Adverb) before--;
  // "Really like it" has left its subject out.
  if (tokens.wordClass(before) === WordClass.Edge) return before < index - 1;
  if (tokens.cue(before) === Cue.Negator && tokens.wordClass(before) !== WordClass.Auxiliary) before--;
  const wordClass = tokens.wordClass(before);
  return wordClass === WordClass.Subject || wordClass === WordClass.Auxiliary || wordClass === WordClass.Infinitive;
}

/** A capital marks a name, except at the start of a clause or where every word has one, as in a heading. */
function isName(tokens: Tokens, index: number, { part, ratio }: Leaning): boolean {
  const isBeforeCapital = tokens.plays(index + 1, Role.Capitalised);
  if (tokens.has(index, Trait.Abbreviation)) return isBeforeCapital;
  if (tokens.has(index - 1, Trait.Abbreviation)) return true;
  if (tokens.has(index, Trait.Guessed)) {
    const isSubject = [WordClass.Verb, WordClass.Copula, WordClass.Auxiliary].includes(tokens.wordClass(index + 1));
    return index > 1 || isBeforeCapital || isSubject;
  }
  const before = tokens.wordClass(index - 1);
  if (before === WordClass.Edge || before === WordClass.Copula || before === WordClass.Degree) return false;
  const isAfterCapital = index > 2 && tokens.plays(index - 1, Role.Capitalised);
  if (part !== Part.Noun && ratio < STRONG_RATIO && !isBeforeCapital && !isAfterCapital) return false;
  for (let other = 1; other <= tokens.count; other++) {
    if (tokens.plays(other, Role.Content) && !tokens.plays(other, Role.Capitalised)) return true;
  }
  return false;
}

import { idOf } from "./phrases";
import { classOf, Role, WordClass } from "./roles";
import { scanned } from "./scanner";
import { EDGE } from "./signs";
import { MOST_TOKENS, type Tokens } from "./tokens";
import type { Vocabulary } from "./vocabulary";

/**
 * Fills `tokens` with the sentence that starts at scanned token `from`, with each phrase as one token.
 * Returns where the next sentence starts.
 */
export function takeSentence(text: string, from: number, vocabulary: Vocabulary, tokens: Tokens): number {
  const { phrases, terms } = vocabulary;
  const { handles, roles: scannedRoles, starts, ends, count: scannedCount } = scanned;
  let count = 0;
  let words = 0;
  let unknownWords = 0;
  let functionWords = 0;
  let allRoles = 0;
  let next = from;

  while (next < scannedCount && count < MOST_TOKENS) {
    const first = next++;
    let roles = scannedRoles[first];
    if (roles & Role.LineBreak) {
      if (count > 0 && startsSentence(text, ends[first], tokens, count)) break;
      continue;
    }
    let term = terms[idOf(handles[first])];
    if (phrases.mayStart(handles[first], roles, handles[next])) {
      const phrase = phrases.find(handles, first);
      if (phrase) {
        term = phrase.term ??= vocabulary.phrase(phrase.entry);
        roles = term.roles | (roles & Role.Emphatic);
        next = first + phrase.words.length;
        words += phrase.words.length - 1;
      }
    }
    tokens.terms[++count] = term;
    tokens.roles[count] = roles;
    tokens.starts[count] = starts[first];
    tokens.ends[count] = ends[next - 1];
    words += roles & Role.Word;
    unknownWords += roles & Role.Unknown;
    functionWords += roles & Role.Grammatical;
    allRoles |= roles;
    if (roles & Role.Stop) break;
  }
  tokens.terms[count + 1] = EDGE;
  tokens.roles[count + 1] = EDGE.roles;
  tokens.count = count;
  tokens.words = words;
  tokens.unknownWords = unknownWords / Role.Unknown;
  tokens.functionWords = functionWords / Role.Grammatical;
  tokens.allRoles = allRoles;
  return next;
}

const NEW_PARAGRAPH = /[ \t\r]*\n|[ \t]*[-*•] /y;
const CAPITAL = /[ \t]*[A-Z]/y;

/** A line break is a space, unless a blank line or a bullet follows, or a capital follows a finished thought. */
function startsSentence(text: string, position: number, { terms, roles }: Tokens, last: number): boolean {
  NEW_PARAGRAPH.lastIndex = CAPITAL.lastIndex = position;
  if (NEW_PARAGRAPH.test(text)) return true;
  return terms[last].kind !== "function" && classOf(roles[last]) !== WordClass.Degree && CAPITAL.test(text);
}

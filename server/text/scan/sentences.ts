import { idOf } from "../terms/phrases";
import { Role, WordClass } from "../terms/roles";
import { scanned } from "./scanner";
import { EDGE } from "./signs";
import { MOST_TOKENS, type Tokens } from "./tokens";
import type { Vocabulary } from "../terms/vocabulary";

/**
 * Fills `tokens` with the sentence that starts at scanned token `from`, with each phrase as one token.
 * Returns where the next sentence starts.
 */
export function takeSentence(text: string, from: number, vocabulary: Vocabulary, tokens: Tokens): number {
  const { phrases } = vocabulary;
  const { handles, roles: scannedRoles, count: scannedCount } = scanned;
  const { ids, roles: takenRoles, lasts } = tokens;
  let count = 0;
  let words = 0;
  let unknownWords = 0;
  let functionWords = 0;
  let allRoles = 0;
  let next = from;

  while (next < scannedCount && count < MOST_TOKENS) {
    const handle = handles[next];
    let roles = scannedRoles[next++];
    let id = idOf(handle);
    if (phrases.mayStart(handle, roles, handles[next])) {
      const phrase = phrases.find(handles, next - 1);
      if (phrase) {
        const term = (phrase.term ??= vocabulary.phrase(phrase.entry));
        id = term.id;
        roles = term.roles | (roles & Role.Emphatic);
        next += term.length - 1;
        words += term.length - 1;
      }
    }
    ids[++count] = id;
    takenRoles[count] = roles;
    lasts[count] = next - 1;
    words = (words + (roles & Role.Word)) | 0;
    unknownWords = (unknownWords + (roles & Role.Unknown)) | 0;
    functionWords = (functionWords + (roles & Role.Grammatical)) | 0;
    allRoles |= roles;
    if ((roles & (Role.Stop | Role.LineBreak)) === 0) continue;
    if (roles & Role.Stop || (--count > 0 && startsSentence(text, scanned.ends[next - 1], tokens, count))) break;
  }
  ids[count + 1] = EDGE.id;
  takenRoles[count + 1] = EDGE.roles;
  tokens.count = count;
  tokens.words = words;
  tokens.unknownWords = (unknownWords / Role.Unknown) | 0;
  tokens.functionWords = (functionWords / Role.Grammatical) | 0;
  tokens.allRoles = allRoles;
  return next;
}

const NEW_PARAGRAPH = /[ \t\r]*\n|[ \t]*[-*•] /y;
const CAPITAL = /[ \t]*[A-Z]/y;

/** A line break is a space, unless a blank line or a bullet follows, or a capital follows a finished thought. */
function startsSentence(text: string, position: number, tokens: Tokens, last: number): boolean {
  NEW_PARAGRAPH.lastIndex = CAPITAL.lastIndex = position;
  if (NEW_PARAGRAPH.test(text)) return true;
  return tokens.term(last).kind !== "function" && tokens.wordClass(last) !== WordClass.Degree && CAPITAL.test(text);
}

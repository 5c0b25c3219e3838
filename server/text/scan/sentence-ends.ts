import { COMMA, LINE_BREAK, NUMBER, PICTURE, THING } from "../terms/signs";
import { EDGE, link, type Token } from "./token";

const BULLET = /[-*•] |\d{1,2}[.)] /y;
const CAPITAL = /[A-ZÀ-ÖØ-Þ]/y;
const LOWER_CASE = /[a-zß-öø-ÿ]/y;
/** "I" has a capital wherever it stands. */
const PRONOUN_I = /I\b/y;
/** What follows these is never a new sentence. */
const INTRODUCING = /e\.g\.|i\.e\./iy;
/** A line of up to this many characters was ended on purpose, and not wrapped: "Dear Sam,". */
const SHORT_LINE = 30;

function startsWith(pattern: RegExp, text: string, { start }: Token): boolean {
  pattern.lastIndex = start;
  return pattern.test(text);
}

/** Cuts a chain of tokens after its first sentence, which starts at `first`. Returns the start of the next, or `EDGE`. */
export function cutSentence(text: string, first: Token): Token {
  for (let token = first; token !== EDGE; token = token.next) {
    if (token.term.ending === "none") continue;
    if (!endsSentence(text, first, token)) {
      if (token.term === LINE_BREAK || token.term.ending === "stop") link(token.previous, token.next);
      continue;
    }
    let last = token.term === LINE_BREAK ? token.previous : token;
    while (trails(last.next)) last = last.next;
    const next = last.next;
    link(last, EDGE);
    link(EDGE, next);
    return next;
  }
  return EDGE;
}

/** Emoji and further signs stay with the sentence that they follow. */
function trails({ term }: Token): boolean {
  return (
    term.kind === "emoji" || term === PICTURE || (term.cue === "Break" && term.ending !== "none" && term !== LINE_BREAK)
  );
}

function endsSentence(text: string, first: Token, sign: Token): boolean {
  if (sign.next === EDGE) return true;
  const next = sign.next.term === LINE_BREAK ? sign.next.next : sign.next;
  const isBeforeCapital = next !== EDGE && startsWith(CAPITAL, text, next);
  switch (sign.term.ending) {
    case "line":
      return endsLine(text, first, sign, isBeforeCapital);
    case "ellipsis":
      return isBeforeCapital && sign !== first && !startsWith(PRONOUN_I, text, next);
    case "dotted":
      return isBeforeCapital && opensSentence(next) && !startsWith(INTRODUCING, text, sign);
    case "stop":
      return next === EDGE || next.term === LINE_BREAK || isFullStop(text, first, sign, next, isBeforeCapital);
    default:
      // "Why?" she asked.
      return !(/["'”’)]/.test(text[sign.end - 1]) && startsWith(LOWER_CASE, text, next));
  }
}

/** A word of grammar has a capital only where it opens a sentence, while any other may be a name. */
function opensSentence({ term, start, end }: Token): boolean {
  return term.kind === "function" && !term.traits.Abbreviation && (end - start > 1 || term.wordClass !== "Other");
}

/** False for the dot of "Dr. Lee", "no. 4", "etc. and", "J. Smith", and "1." before an item. */
function isFullStop(text: string, first: Token, dot: Token, next: Token, isBeforeCapital: boolean): boolean {
  const word = dot.previous;
  if (word.end !== dot.start || dot.end > dot.start + 1) return true;
  if (word.term === NUMBER) return word !== first || word.end - word.start > 2;
  if (next.term === NUMBER && word.traits.Numbering) {
    word.term = THING;
    return false;
  }
  if (word.traits.Shortening) return isBeforeCapital;
  const isInitial = word.end - word.start === 1 && startsWith(CAPITAL, text, word) && word.wordClass !== "Subject";
  if (!isInitial && !word.traits.Abbreviation) return true;
  // "I saw the dr. Lovely man."
  const isNoun = word.previous.wordClass === "Determiner" && !startsWith(CAPITAL, text, word);
  return isBeforeCapital && (isNoun || opensSentence(next));
}

/** A line break is a space, unless a blank line or a bullet follows, or a capital follows a finished thought. */
function endsLine(text: string, first: Token, lineBreak: Token, isBeforeCapital: boolean): boolean {
  const { previous, next } = lineBreak;
  BULLET.lastIndex = lineBreak.end + Math.max(0, text.slice(lineBreak.end, next.end).search(/\S/));
  if (next.term === LINE_BREAK || BULLET.test(text)) return true;
  if (previous.traits.Abbreviation) return false;
  if (previous.term === COMMA) return isBeforeCapital && previous.end - first.start <= SHORT_LINE;
  return isBeforeCapital && previous.term.kind !== "function" && previous.wordClass !== "Degree";
}

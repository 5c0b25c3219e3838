import { readDates, withoutTime } from "../dates";
import { isScalePoint, RATES } from "../ratings";
import type { ColumnKind } from "../reading";
import type { Heading } from "./headings";
import {
  ASKS_FOR_PROSE,
  GROUPS,
  hasWords,
  IDENTIFIES,
  isQuestion,
  isStatement,
  NO_VALUE,
  NOTHING_TO_SAY,
  shareOf,
} from "./wording";

/** Headings of open questions: the same short answer, given many times, was still typed. */
const OPEN =
  /^(?:\w+[ _.])?(?:text|answer|response|review|note|message)s?$|\b(?:improve\w*|better|differently|explain|tell us|why not|what (?:should|could|can|went|worked|did you (?:dis)?like|do you think|would you (?:change|like))|how (?:could|can|should))\b|[?.] why\b/i;
/** Headings that may ask for prose, or for a choice from a list. */
const MAY_BE_OPEN =
  /\b(?:why|describe|like[ds]?|dislike[ds]?|good|best|worst|think|feel|reasons?|enjoy(?:ed)?|change|experience|what would|how (?:was|were|did .* go))\b/i;
/** Headings of closed questions, and those among them that leave no doubt. */
const CLOSED =
  /^(?:\w?\d+\W+)?(?:which|where|when|who|are you|(?:do|did|would|have|were|will) you|how (?:often|many|much|long|likely|satisfied|did you (?:hear|find out|travel|get|book)))\b/i;
const OFFERS_CHOICES =
  /\b(?:select|tick|choose (?:one|all)|pick one|all that apply|of (?:the following|these)|best (?:describes?|matches|reflects)|which (?:statement|option))\b/i;
const HOLDS_QUESTIONS = /^(?:survey[ _])?(?:question|prompt|frage|pregunta|pergunta)(?:[ _]?(?:text|title|asked|wording|label|name))?$/i;
/** These are several words long, but no prose. */
const LONG_IDENTIFIER = /address|job title|user ?agent/i;
const MOST_CHOICES = 30;

/** What a column holds, by its heading and its first cells that are not blank. */
export function kindOf(heading: Heading, cells: readonly string[]): ColumnKind {
  const { question } = heading;
  if (cells.length === 0) return "empty";
  // A question that most people answer "N/A" is judged by the rest.
  const given = cells.filter((cell) => !NO_VALUE.test(cell) && !NOTHING_TO_SAY.test(cell));
  const asksForProse = ASKS_FOR_PROSE.test(question) && !GROUPS.test(question.replace(/ (?:on|about) .*/i, ""));
  const isOpen = (asksForProse || OPEN.test(question)) && !OFFERS_CHOICES.test(question);
  if (given.length === 0) return isOpen || cells.some((cell) => NOTHING_TO_SAY.test(cell)) ? "answers" : "values";
  const distinct = [...new Set(given)];
  if (shareOf(readDates(distinct.map(withoutTime), question).days, (day) => day !== undefined) > 0.6) return "date";
  const phrases = shareOf(distinct, isPhrase);
  const isScale = distinct.every(isScalePoint);
  if (shareOf(distinct, hasWords) < (isOpen ? 0.15 : 0.4)) return "values";
  if (holdsQuestions(heading, given, distinct)) return "question";
  if (IDENTIFIES.test(question) && (LONG_IDENTIFIER.test(question) || !readAsProse(distinct))) return "identifier";
  if (isScale && (!asksForProse || RATES.test(question) || distinct.every((cell) => /^(?:yes|no)$/i.test(cell)))) return "choice";
  if (asksForProse && isOpen) return distinct.length > 1 || given.length < 3 || phrases > 0 ? "answers" : "choice";

  const sentences = shareOf(distinct, isSentence);
  const isClosed = !isOpen && (CLOSED.test(question) || GROUPS.test(question)) && !/\bwhy\b/i.test(question);
  if (isChoice(given) || (OFFERS_CHOICES.test(question) && distinct.length <= MOST_CHOICES && !/specify|text/i.test(heading.notes))) {
    if (isOpen) return "answers";
    const wasTyped = cells.some((cell) => NOTHING_TO_SAY.test(cell)) || (sentences > 0.4 && !/why|reason/i.test(question));
    return !isClosed && !OFFERS_CHOICES.test(question) && MAY_BE_OPEN.test(question) && wasTyped ? "answers" : "choice";
  }
  // A short file has too few rows to show that its choices repeat, but one repeat under a closed question is enough.
  if (isClosed && given.length < MOST_CHOICES && given.length > distinct.length) return "choice";
  if (isOpen || (sentences > 0.4 && distinct.length > 1)) return "answers";
  // "Open-ended" is also said of a box for a name or a town.
  if (phrases >= (ASKS_FOR_PROSE.test(heading.notes) ? 0.15 : 0.3) && !(GROUPS.test(question) && !readAsProse(distinct))) return "answers";
  return (!isClosed && MAY_BE_OPEN.test(question)) || shareOf(distinct, isStatement) >= 0.4 ? "answers" : "words";
}

/** Where no column plainly holds answers, one that repeats itself or has single words is what was meant. */
export function mayHoldAnswers({ question }: Heading, kind: ColumnKind, cells: readonly string[]): boolean {
  if ([CLOSED, OFFERS_CHOICES, GROUPS, /\breasons?\b/i].some((pattern) => pattern.test(question))) return false;
  if (kind === "words") return true;
  const distinct = [...new Set(cells)];
  return kind === "choice" && !distinct.some(isScalePoint) && shareOf(distinct, isStatement) > 0.5;
}

/** An export with a row for each answer repeats a few questions down one column. */
function holdsQuestions({ name }: Heading, given: readonly string[], distinct: readonly string[]): boolean {
  if (HOLDS_QUESTIONS.test(name)) return distinct.length < given.length || shareOf(given, isQuestion) > 0.5;
  return 2 * distinct.length <= given.length && shareOf(distinct, isQuestion) > 0.6 && !ASKS_FOR_PROSE.test(name);
}

/** Whether the answers are picked from a short list, one or several at a time. */
function isChoice(answers: readonly string[]): boolean {
  const picks = answers.flatMap((answer) => answer.toLowerCase().split(/ ?[;,|] ?/)).filter(Boolean);
  const counts = new Map<string, number>();
  for (const pick of picks) counts.set(pick, (counts.get(pick) ?? 0) + 1);
  const once = picks.filter((pick) => counts.get(pick) === 1);
  const areMostTyped = once.length > 2 && 2 * once.filter(isPhrase).length > counts.size;
  return counts.size <= MOST_CHOICES && once.length < 0.1 * picks.length && !areMostTyped;
}

function readAsProse(distinct: readonly string[]): boolean {
  return shareOf(distinct, (text) => isStatement(text) && !/^(?:\p{Lu}\S* )+\p{Lu}\p{Ll}*\.?$/u.test(text)) >= 0.4;
}

function isSentence(text: string): boolean {
  return /[.!।]$/.test(text) && isPhrase(text);
}

/** Several words that are not a proper name. */
function isPhrase(text: string): boolean {
  const words = text.split(" ").filter(hasWords);
  if (words.length < 3) return /\p{Lo}{8}/u.test(text) || (words.length === 2 && isStatement(text));
  return (
    words.length > 4 ||
    words.slice(1).some((word) => /^[\p{Ll}\p{Lo}]/u.test(word) && !/^(?:and|of|de|van|der|la)$/.test(word))
  );
}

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
  /^(?:\w?\d+\W+)?(?:which|where|when|who|are you|(?:do|did|would|have|were|will) you|how (?:do you (?:travel|get|pay|usually)|often|many|much|long|likely|satisfied|did you (?:hear|find out|travel|get|book)))\b/i;
const OFFERS_CHOICES =
  /\b(?:select|tick|choose (?:one|all)|pick one|all that apply|of (?:the following|these)|best (?:describes?|matches|reflects)|which (?:statement|option))\b/i;
const HOLDS_QUESTIONS =
  /^(?:survey[ _])?(?:question|prompt|frage|pregunta|pergunta)(?:[ _]?(?:text|title|asked|wording|label|name))?$/i;
/** These are several words long, but no prose. */
const LONG_IDENTIFIER = /address|job title|user ?agent/i;
const MOST_CHOICES = 30;
const LONGEST_QUESTION = 2000;

/** What a column holds, by its heading and its first cells that are not blank. */
export function kindOf(heading: Heading, cells: readonly string[]): ColumnKind {
  const question = heading.question.slice(0, LONGEST_QUESTION);
  if (cells.length === 0) return "empty";
  const given = givenAmong(cells);
  const asked = askedBy(question);
  const isOpen = asked === "prose" || asked === "open";
  if (given.length === 0) return isOpen || cells.some((cell) => NOTHING_TO_SAY.test(cell)) ? "answers" : "values";
  const distinct = [...new Set(given)];
  if (shareOf(readDates(distinct.map(withoutTime), question).days, (day) => day !== undefined) > 0.6) return "date";
  if (shareOf(distinct, hasWords) < (isOpen ? 0.15 : 0.4)) return "values";
  if (holdsQuestions(heading, given, distinct)) return "question";
  if (IDENTIFIES.test(question) && (LONG_IDENTIFIER.test(question) || !readAsProse(distinct))) return "identifier";
  if (distinct.every((cell) => /^(?:yes|no)$/i.test(cell)))
    return isOpen && distinct.length === 1 && /^no$/i.test(distinct[0]) ? "answers" : "choice";
  if (shareOf(distinct, isScalePoint) >= 0.7 && (asked !== "prose" || RATES.test(question))) return "choice";
  // A tool may fill a column of "feedback" with one word of its own.
  if (asked === "prose") return distinct.length > 1 || given.length < 3 || isPhrase(distinct[0]) ? "answers" : "choice";
  if (asked === "open") return "answers";
  if (isChoice(given)) return asked === "perhaps open" && seemTyped(question, cells, distinct) ? "answers" : "choice";
  // A short file has too few rows to show that its choices repeat, so its question must say so.
  if (asked === "choices" && distinct.length <= MOST_CHOICES && !/specify|text/i.test(heading.notes)) return "choice";
  if (asked === "closed" && given.length < MOST_CHOICES && given.length > distinct.length) return "choice";
  if (GROUPS.test(question)) return readAsProse(distinct) ? "answers" : "words";
  // "Open-ended" is also said of a box for a name or a town.
  const hasPhrases = shareOf(distinct, isPhrase) >= (ASKS_FOR_PROSE.test(heading.notes) ? 0.15 : 0.3);
  return hasPhrases || asked === "perhaps open" || readAsProse(distinct) ? "answers" : "words";
}

/** Where no column plainly holds answers, one that repeats itself or has single words is what was meant. */
export function mayHoldAnswers({ question }: Heading, kind: ColumnKind, cells: readonly string[]): boolean {
  const asked = askedBy(question.slice(0, LONGEST_QUESTION));
  if (asked === "closed" || asked === "choices" || /\breasons?\b/i.test(question)) return false;
  const distinct = [...new Set(cells)];
  if (kind === "words") return shareOf(distinct, isProperName) < 0.5;
  return kind === "choice" && shareOf(distinct, isScalePoint) < 0.7 && readAsProse(distinct) && !areParallel(distinct);
}

/** What kind of answer a heading asks for, if it says. */
function askedBy(question: string): "choices" | "prose" | "open" | "closed" | "perhaps open" | undefined {
  if (OFFERS_CHOICES.test(question)) return "choices";
  // "Feedback type" sorts answers, and "Feedback on the service" holds them.
  if (ASKS_FOR_PROSE.test(question) && !GROUPS.test(question.replace(/ (?:on|about) .*/i, ""))) return "prose";
  if (OPEN.test(question) && !/^(?:which|where|when|who)\b/i.test(question)) return "open";
  if ((CLOSED.test(question) || GROUPS.test(question)) && !/\bwhy\b/i.test(question)) return "closed";
  return MAY_BE_OPEN.test(question) ? "perhaps open" : undefined;
}

/** A question that most people answer "N/A" or "No" is judged by the rest. */
function givenAmong(cells: readonly string[]): readonly string[] {
  const given = cells.filter((cell) => !NO_VALUE.test(cell) && !NOTHING_TO_SAY.test(cell));
  const others = given.filter((cell) => !/^no\W*$/i.test(cell));
  return others.length > 0 && !others.some((cell) => /^yes$/i.test(cell)) ? others : given;
}

/** Whether answers that repeat were typed all the same. Reasons are often picked from a list. */
function seemTyped(question: string, cells: readonly string[], distinct: readonly string[]): boolean {
  if (cells.some((cell) => NOTHING_TO_SAY.test(cell))) return true;
  return !/why|reason|describe/i.test(question) && readAsProse(distinct) && !areParallel(distinct);
}

/** Whoever writes a list of choices starts them alike. */
function areParallel(distinct: readonly string[]): boolean {
  return distinct.length > 1 && distinct.every((text) => /^(?:I|yes|no)\b/i.test(text));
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
  return shareOf(distinct, (text) => isStatement(text) && !isProperName(text)) >= 0.4;
}

function isProperName(text: string): boolean {
  return /^(?:\p{Lu}\S* )+\p{Lu}\p{Ll}*\.?$/u.test(text);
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

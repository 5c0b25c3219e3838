import { type Heading, tidy } from "./header";
import type { Row } from "./rows";

const ANSWERS_READ = 500;
/** Headings of columns that hold prose, however short. */
const ASKS_FOR_PROSE =
  /comment(?! [a-zê]+[- ]vous)|feedback|suggest|remark|verbatim|open.?ended|free.?text|anything else|in your own words|_TEXT\b|kommentar|comentário|comentario|تعليق|टिप्पणी/i;
/** Headings that may ask for prose, or for a choice from a list. */
const MAY_ASK_FOR_PROSE =
  /^(?:text|answer|response|review|note)s?$|\b(?:why|improve\w*|explain|describe|better|like[ds]?|dislike[ds]?|good|think|tell us|reasons?|differently|enjoy(?:ed)?|what (?:should|could|would|can|went|worked)|how (?:was|were|could|can|should))\b/i;
/** Headings of columns that say who answered, and when. */
const IDENTIFIES =
  /^(?:(?:what is|what's|please enter) )?(?:your )?(?:\w+[ _]){0,2}(?:name|e-?mail|address|post ?code|zip(?: code)?|phone(?: number)?|id|job title|user ?agent|url|date|time(?:stamp)?)\W*$/i;
/** A point on a rating scale. */
const RATING =
  /^(?:\d+\W+)?(?:(?:very|extremely|somewhat|slightly|strongly|moderately|fairly|quite|not(?: at all| very| so)?|neither \w+ n?or) )?(?:(?:dis)?satisfied|(?:dis)?agree|(?:un)?likely|(?:un)?important|good|poor|bad|fair|average|excellent|easy|difficult|useful|helpful|positive|negative|neutral|mixed|yes|no|maybe|sure|don't know|prefer not to say)$/i;

const VERDICT_COLUMNS = ["label", "score", "mixed", "words", "labelled by"];

/** The columns that our export adds for a column of answers. */
export function verdictNames(name: string): string[] {
  return VERDICT_COLUMNS.map((what) => `${name} ${what}`);
}

/** The columns that hold answers in people's own words, judged from the first responses. */
export function freeTextColumns(headings: readonly Heading[], responses: readonly Row[]): number[] {
  if (headings.length === 1) return [0];
  const answers = headings.map((_, column) => firstAnswers(responses, column));
  // In one of our own exports, the lists of polar words look like answers.
  const names = new Set(headings.map(({ name }) => name));
  const added = new Set(
    [...names]
      .map(verdictNames)
      .filter((all) => all.every((name) => names.has(name)))
      .flat(),
  );
  const columns = [...headings.keys()].filter(
    (column) => !added.has(headings[column].name) && !IDENTIFIES.test(headings[column].question),
  );
  const found = columns.filter((column) => isFreeText(headings[column], answers[column]));
  if (found.length > 0) return found;
  // Answers that repeat a great deal look like choices, but where there is nothing else they are what was meant.
  return columns.filter(
    (column) =>
      shareOf(answers[column], (text) => isPhrase(text) && !RATING.test(text)) > 0.5 &&
      !/^which\b/i.test(headings[column].question),
  );
}

function firstAnswers(responses: readonly Row[], column: number): string[] {
  const answers: string[] = [];
  for (const { cells } of responses) {
    const answer = cells[column] && tidy(cells[column].slice(0, 300));
    if (answer && answers.push(answer) === ANSWERS_READ) break;
  }
  return answers;
}

function isFreeText({ question, notes }: Heading, answers: readonly string[]): boolean {
  const distinct = [...new Set(answers)];
  if (answers.length === 0) return ASKS_FOR_PROSE.test(notes) && !/\bother\b.*\b(?:specify|text)\b/i.test(question);
  if (shareOf(distinct, hasWords) < 0.4 || (distinct.length > 1 && distinct.every((text) => RATING.test(text))))
    return false;
  const phrases = shareOf(distinct, isPhrase);
  // "Open-ended" is also said of a box for a name or a town.
  if (ASKS_FOR_PROSE.test(question)) return distinct.length > 1 || answers.length < 3 || distinct[0].includes(" ");
  if (
    shareOf(distinct, (text) => /[.!।]$/.test(text) && text.includes(" ")) > 0.4 &&
    distinct.length > 1 &&
    phrases > 0
  )
    return true;
  if (isChoice(answers)) return false;
  return phrases >= (ASKS_FOR_PROSE.test(notes) ? 0.15 : 0.3) || MAY_ASK_FOR_PROSE.test(question);
}

/** Whether the answers are picked from a short list, one or several at a time. */
function isChoice(answers: readonly string[]): boolean {
  const picks = answers.flatMap((answer) => answer.toLowerCase().split(/ ?[;,|] ?/)).filter(Boolean);
  const counts = new Map<string, number>();
  for (const pick of picks) counts.set(pick, (counts.get(pick) ?? 0) + 1);
  return counts.size <= 30 && shareOf(picks, (pick) => counts.get(pick) === 1) < 0.1;
}

/** Not a code, a date, an address on the web or the like. */
function hasWords(text: string): boolean {
  return (
    text
      .split(" ")
      .some((word) => /\p{L}[\p{L}\p{M}]|\p{Extended_Pictographic}/u.test(word) && !/[\d@_]|:\/\//.test(word)) &&
    !/^\d+[-/.:]\d+[-/.:]/.test(text)
  );
}

/** Several words that are not a proper name. */
function isPhrase(text: string): boolean {
  const words = text.split(" ").filter(hasWords);
  if (words.length < 3) return /\p{Lo}{8}/u.test(text);
  return (
    words.length > 4 ||
    words.slice(1).some((word) => /^[\p{Ll}\p{Lo}]/u.test(word) && !/^(?:and|of|de|van|der|la)$/.test(word))
  );
}

function shareOf(texts: readonly string[], test: (text: string) => boolean): number {
  return texts.length === 0 ? 0 : texts.filter(test).length / texts.length;
}

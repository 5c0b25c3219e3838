// What a cell's words say of it: whether it is a heading, an answer, a value or a note. These are the tables that the
// rest of this folder reasons from.

/** A number, date or time. */
export const VALUE = /^[-+£$€]?\d[\d\s.,:/T%Z+-]*(?:[AP]M)?(?: (?:GMT|UTC|[A-Z]{3,4})[-+\d:]*)?$/;
/** What stands in for a value that was not given. */
export const NO_VALUE =
  /^(?:n[/.]?a\.?|#n\/a|nan|null|none|unknown|unsure|skipped|refused|not (?:applicable|sure|stated|given|answered|known)|no (?:answer|response)|don['’]?t know|(?:(?:i )?prefer|(?:i['’]d |would )?rather) not\b.*|(?:did not|declined to) (?:answer|say)|declined|left blank|[-–—.?]+)$/i;
/** What people type when they have nothing to say. No list of choices offers it. */
export const NOTHING_TO_SAY = /^(?:nothing(?: really| else| at all)?|no comments?|nope|nil|idk)\W*$/i;
export const QUESTION_CODE = /^(?:Q|QID|V)\d[\w.#]*$/i;
/** SurveyMonkey's second row, under a question that has one column. */
export const KIND_OF_ANSWER = /^(?:open-ended response|response)$/i;
/** Excel reads such a first line as naming the delimiter. */
export const DELIMITER_LINE = /^"?sep=([^"\w\r\n])?"?(?:[\r\n]|$)/i;

/** Headings of columns that hold prose, however short. */
export const ASKS_FOR_PROSE =
  /comment(?! [a-zê]+[- ]vous)|feedback|suggest|remark|remarque|verbatim|open.?ended|free.?text|anything else|\b(?:in your own|one|an?|single|two|three|\d|few) words?\b|thoughts|opinion|impression|_TEXT\b|kommentar|anmerkung|opmerking|comentário|comentario|sugerencia|تعليق|टिप्पणी/i;
/** Headings of columns that say who answered, and when. */
export const IDENTIFIES =
  /^(?:(?:what is|what's|please enter) )?(?:your )?(?:(?!(?:on|about|re) )\w+[ _.]){0,2}(?:name|e-?mail|address|post ?code|zip(?: code)?|phone(?: number)?|id|job title|user ?agent|url|date|time(?:stamp)?)\W*$/i;
/** Headings of columns that sort people into groups. */
export const GROUPS =
  /^(?:\w+[ _]){0,2}(?:site|team|department|ward|branch|store|location|region|country|city|town|area|service|product|course|role|group|type|category|channel|source|status|language|gender|age|company|version|label|theme|tag|sentiment)s?$/i;
const OTHER_NAMES =
  /^(?:\w+[ _]){0,2}(?:#|no\.?|nr\.?|number|ref|respondent|score|rating|stars|nps|question|answer|response|review|text|note|message|reason|datum|fecha)s?:?$/i;

/** How a question or a request starts, where it has no question mark. */
const PROMPT =
  /^(?:\w?\d+\W+)?(?:please,? (?:tell|describe|explain|share|give|provide|add (?:any|your)|leave|enter|write|let us|use|comment|list|state|specify|rate|select|say)|tell (?:us|me)|describe|explain|share|enter|what (?!an? )|how |why\b|which |any(?:thing)? |(?:do|did|would|is there) (?:you|any)|if (?:you|so|yes|no)\b)/i;
const OPINION =
  /\b(?:great|good|bad|awful|terrible|horrible|excellent|lovely|nice|poor|rude|dirty|slow|amazing|brilliant|fantastic|wonderful|friendly|(?:un)?helpful|boring|fun|fine|ok(?:ay)?|perfect|loved?|hated?|useless|expensive|overpriced|cold|noisy|broken|filthy|disgusting|delicious|waited|disappoint\w+|thanks?|never|too|very|really|more|nothing|no comments?)\b(?! (?:points?|things?|parts?|aspects?|details?|info\w*|comments|feedback)\b)/i;
const CLAUSE = /\b(?:i|we|my|it|they|was|were|is|are|had|not|needs?|should)\b|n['’]t\b/i;
/** What a respondent asks of those who asked. */
const REQUESTS =
  /^(?:please|(?:can|could) you(?: please)?) (?:fix|add|get|make|stop|sort|bring|keep|open|clean|put|replace)\b/i;
const COMPLAINS = /\b(?:i|my|me|always|never|so|still|ever)\b(?!.*\byour?\b)/i;

/** The lines that a tool prints above or below its table. No respondent would write one. */
export const STAMP =
  /^\W*(?:(?:(?:this )?(?:report|data|file) (?:was )?)?(?:exported|generated|downloaded|printed|extracted)(?: (?:on|by|at|from|with)\b|:| \d)|(?:export|report) (?:date|generated|created)|powered by\b|page \d+(?: of \d+)?$|end of (?:the )?(?:report|data|file|export|survey|list|results|responses)\W*$|copyright\b|\(?n ?= ?\d|\d[\d,.]* (?:responses|respondents|rows|records)\b(?: \w+){0,2}\W*$|(?:total |number of )(?:responses|respondents|rows|records)\W*[\d,.]*$)|^©/i;
/** The same, in words that a respondent might use. */
export const NOTE =
  /^(?:[\p{L} ]{2,25}:(?:\s|$)|[*†#]|(?:report )?(?:created|produced|prepared|run) (?:on|by|at)\b|(?:strictly )?confidential|for internal|this (?:report|export|file|document)\b|(?:applied )?filters?\b|summary$)/iu;

export function tidy(cell: string): string {
  return cell.normalize().replace(/\s+/g, " ").trim();
}

export function countFilled(cells: readonly string[]): number {
  return cells.filter(Boolean).length;
}

export function countWords(text: string): number {
  return text.split(" ").length;
}

export function isQuestion(text: string): boolean {
  return /[?؟？]/.test(text) || PROMPT.test(text);
}

/** It reads as something that a respondent said, and not as something that they were asked. */
export function isStatement(text: string): boolean {
  if (REQUESTS.test(text) && !PROMPT.test(text)) return true;
  if (isQuestion(text)) return !/\byour?\b/i.test(text) && /^why\b/i.test(text) && COMPLAINS.test(text);
  if (/[.!।。]$/.test(text) && text.includes(" ")) return true;
  if (text.endsWith(":") || (ASKS_FOR_PROSE.test(text) && /\b(?:any|your|other|or|and)\b/i.test(text))) return false;
  return OPINION.test(text) || (countWords(text) > 2 && CLAUSE.test(text));
}

/** One of the names that columns commonly have. */
export function isColumnName(text: string): boolean {
  if (countWords(text) > 4 || isStatement(text)) return false;
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return [IDENTIFIES, GROUPS, OTHER_NAMES, QUESTION_CODE, ASKS_FOR_PROSE].some((pattern) => pattern.test(spaced));
}

/** Whether a row of tidy cells is plainly a header. A year may name a column. */
export function namesColumns(cells: readonly string[]): boolean {
  const isName = (cell: string) => isColumnName(cell) || (isQuestion(cell) && /\b(?:your?|we)\b/i.test(cell));
  return cells.some(isName) && !cells.some((cell) => VALUE.test(cell) && !/^(?:19|20)\d\d$/.test(cell));
}

/** Not a code, a date, an address on the web or the like. */
export function hasWords(text: string): boolean {
  return (
    text
      .split(" ")
      .some((word) => /\p{L}[\p{L}\p{M}]|\p{Extended_Pictographic}/u.test(word) && !/[\d@_]|:\/\//.test(word)) &&
    !/^\d+[-/.:]\d+(?:[-/.:]\d+\W*\S*\s*\S*\s*\S*|\s*[AP]M)$/i.test(text)
  );
}

export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

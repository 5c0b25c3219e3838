import type { Inflection } from "../lexicon/forms";
import type { Lexicon } from "../lexicon/lexicon";
import type { Span } from "../text/passage";
import { formsOfLemma } from "./alternatives";
import { ASIDES, NEEDLESS } from "./english/barbs";
import { entriesIn, patternOf } from "./english/patterns";
import { PHRASES } from "./english/phrases";
import { PREDICATES, SHORTCOMINGS } from "./english/predicates";
import type { Proposal } from "./proposal";
import { endWith, removeWords, replaceWords } from "./replacement";
import { hasVerb } from "./verbs";

interface StockRule {
  readonly pattern: RegExp;
  readonly needsRudeness: boolean;
  readonly isOfThings: boolean;
  /** None, where the words are removed. */
  readonly substitutes: readonly string[];
}

function rulesIn(table: string, frame = (pattern: string) => pattern, isOfThings = false): StockRule[] {
  return entriesIn(table).map(({ text, needsRudeness }) => {
    const [pattern, substitutes] = text.split(" => ");
    return {
      pattern: patternOf(frame(pattern), "g"),
      needsRudeness,
      isOfThings,
      substitutes: substitutes?.split(" | ") ?? [],
    };
  });
}

/** "The picker needs more care" would be about their welfare. */
const AGENT = String.raw`\b(?!paper|letter|chapter|answer|order|number|cover|header|poster|layer|parser|list)\w+(?:er|or|ist|ian)s?`;
/** No other adjective shares its verb, as one does in "is sloppy and unsafe". */
const LAST_PREDICATE = String.raw`(?=\s*(?:[;:.!?…—–)]|$)|,? (?:because|so) |(?:,|,? and|,? but) (?:{the}|I|you|we|it|they|nobody|please|two|three|several|\d+)\b)`;
const NEEDS = { is: "needs", are: "need", "(?:was|were)": "needed" };

/** Built at the first request for a quick fix, so that the server starts without them. */
let rules: readonly StockRule[] | undefined;

function allRules(): readonly StockRule[] {
  return (rules ??= [
    ...Object.entries(NEEDS).flatMap(([be, needs]) =>
      rulesIn(
        SHORTCOMINGS.replaceAll("=> ", `=> ${needs} `),
        (blame) => `(?<=\\S )(?<!${AGENT} )${be} {very}(?:${blame})${LAST_PREDICATE}`,
        true,
      ),
    ),
    ...rulesIn(PREDICATES, (blame) => String.raw`(?<=(?:\s(?:is|are|was|were|been)|'s) ){very}${blame}`, true),
    ...rulesIn(PHRASES),
    ...rulesIn(ASIDES, (aside) => String.raw`{start}(?:${aside})(?=\s*(?:[,;:.!?…—–)]|\s-\s|$))`),
    ...rulesIn(NEEDLESS),
  ]);
}

/** A subject of one word is taken for a name, unless it is a pronoun or ends as common nouns do. */
const NAME = String.raw`{start}(?!(?:it|this|that|which|these|those|they|\w+(?:ing|ion|ment|ance|ence|ity|ice|age|[^aeious]s))\b)[a-z]+`;
const PERSON_BEFORE = patternOf(
  `(?:you|he|she|I|we|who|{person}|${NAME})(?:'s|'ve| (?:is|are|was|were|has|have))?(?: been)? $`,
);
const FEWEST_WORDS_LEFT = 2;
/** Verbs with a form that is spelled as they are, which the lexicon does not list. */
const UNCHANGED: Readonly<Record<string, RegExp | undefined>> = {
  $do: /./,
  $ed: /^(?:(?:proof|re)?read|put|set|cut|shut|let|hit|split)$/,
  $en: /^(?:(?:proof|re)?read|put|set|cut|shut|let|hit|split|(?:re)?run|(?:be)?come)$/,
};
/** A regular verb has no participle of its own. */
const INFLECTIONS: Readonly<Record<string, readonly Inflection[]>> = {
  $ed: ["past"],
  $en: ["participle", "past"],
  $ing: ["gerund"],
};
/** What follows leans on the wording before it, so that must stay a plain "is" and stay affirmative. */
const ECHO = patternOf("(?:so|as) (?:is|are|was|were)|too(?=[.!]*$)");

/** Undefined where a form of `taken` is wanted, and it is no verb. */
function filledIn(substitute: string, taken: string, lexicon: Lexicon): string | undefined {
  const slot = /\$\w+/.exec(substitute)?.[0];
  if (!slot) return substitute;
  const verb = taken.toLowerCase();
  if (UNCHANGED[slot]?.test(verb)) return substitute.replace(slot, verb);
  const forms = (inflection: Inflection) => formsOfLemma(lexicon, verb, "v", inflection);
  // A form that nobody writes was made by a rule, as "broadcasted" may be.
  const isAttested = (spelling: string) => Number.isFinite(lexicon.rankOf(spelling));
  const form = slot === "$1" ? taken : INFLECTIONS[slot].flatMap(forms).find(isAttested);
  return form && substitute.replace(slot, () => form);
}

function isStillSentence(sentence: string, { start, end }: Span, lexicon: Lexicon): boolean {
  const left = `${sentence.slice(0, start)} ${sentence.slice(end)}`;
  const words = left.match(/[\w'’\uFFFC]+/g) ?? [];
  if (words.length < FEWEST_WORDS_LEFT || /\b(?:and|but|so)\W*$/.test(left)) return false;
  return start > 0 || hasVerb(left, lexicon);
}

/** Removes each needless barb that the tables list, and rewords each stock phrase. */
export function stockProposals(sentence: string, isSharp: boolean, lexicon: Lexicon): Proposal[] {
  return allRules()
    .filter(({ needsRudeness }) => isSharp || !needsRudeness)
    .flatMap(({ pattern, needsRudeness, isOfThings, substitutes }) =>
      [...sentence.matchAll(pattern)].flatMap((match): Proposal[] => {
        const words = { start: match.index, end: match.index + match[0].length };
        if (isOfThings && PERSON_BEFORE.test(sentence.slice(0, words.start))) return [];
        if (substitutes.length === 0) {
          const edits = removeWords(sentence, words);
          return isStillSentence(sentence, words, lexicon)
            ? [{ kind: "barb", words, substitute: "", edits, isDoubtful: needsRudeness }]
            : [];
        }
        return substitutes.flatMap((given) => {
          const [text, sign] = given.split(/ (?=[.?]$)/);
          const substitute = filledIn(text, match[1], lexicon);
          if (!substitute || (/^(?:not|need)/.test(substitute) && ECHO.test(sentence.slice(words.end)))) return [];
          const edits = [...replaceWords(sentence, words, substitute), ...(sign ? endWith(sentence, sign) : [])];
          return { kind: "phrase", words, substitute, edits, isDoubtful: needsRudeness };
        });
      }),
    );
}

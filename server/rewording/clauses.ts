import type { Lexicon } from "../lexicon/lexicon";
import type { Encoding } from "../sentence/encoder";
import { overlaps } from "../sentence/spans";
import type { Span } from "../text/passage";
import { entriesIn, patternOf } from "./english/patterns";
import { EMPTY } from "./english/stings";
import type { Proposal } from "./proposal";
import { endWith, removeWords } from "./replacement";
import { hasVerb, isImperative } from "./verbs";

const JOINT = patternOf(
  String.raw`\s*(?:[,;:—–]|\s--?)\s+(?:(?:and|but|so|or|because|since|though)\s+)?|\s+(?:and|but|because|since|so)\s+(?=(?:I|you|it|we|that|this|apparently|clearly)\b)`,
  "g",
);
const DEPENDENT = patternOf(
  String.raw`^(?:if|when|whenever|since|as|because|although|though|while|unless|until|which|who|after|before|given|for|with|without|in|on|at|to|like|unlike|not|even|either|then|otherwise|instead|\w+ing)\b`,
);
const SUBJECT = patternOf(
  String.raw`^(?:{the}|I|you|we|it|he|she|they|there|here|please|just|nobody|{aux}|\w+n't)(?:'\w+)?`,
);
const QUESTION = patternOf(
  String.raw`^(?:(?:what|why|who|how|where|when)(?:'s)?|{aux}(?:n't)? (?:you|we|I|it|this|anyone|someone))`,
);
/** It stops in the middle of something. */
const UNFINISHED = patternOf(
  String.raw`(?:{the}|an?|and|but|or|so|if)$|(?<!\b(?:what|who|where|how)\b.*)(?:{aux}|to|of|for|with)$|, [\w']+$`,
);
/** A last clause that is tacked on to wonder about the reader, with no figure or code in it. */
const AFTERTHOUGHT = patternOf(
  String.raw`^\W*(?:or (?:is|are|do|does|would|was|were|have|did|can't)|unless|assuming|if|not that|since|(?:al)?though|like|which)\b(?=.*\byour?\b)[^\d\uFFFC]*$`,
);
/** The reader is called something, and no more is said. */
const NAME_CALLING = patternOf(
  String.raw`^(?:you(?:'re| (?:really )?are) {very}(?:such |nothing but )?an?(?!.*\b(?:bad|poor|slow|terrible|awful|bit|little|lot)\b)(?: [a-z,-]+){1,3}|what an?(?: [a-z,-]+){1,3} you are)$`,
);
const FILLERS = patternOf(String.raw`^(?:(?:oh|well|honestly|seriously|frankly|look|just|and|so),? )+|[\s.!?…]+$`, "g");
const EMPTY_RULES = entriesIn(EMPTY).map(({ text, needsRudeness }) => ({
  pattern: patternOf(`^(?:${text})$`),
  needsRudeness,
}));
const FEWEST_WORDS_LEFT = 3;
const LEAST_BARB_SHARE = 0.4;

/** The mean chance that a word of the span is a barb. */
function barbShare(sentence: string, { words }: Encoding, span: Span): number {
  const inside = words.filter((word) => overlaps(word, span) && /\w/.test(sentence[word.start]));
  return inside.reduce((sum, { barb }) => sum + barb, 0) / Math.max(1, inside.length);
}

function standsAlone(clause: string, lexicon: Lexicon): boolean {
  const isBalanced = clause.split(/["“”]/).length % 2 === 1 && clause.split(/[()]/).length % 2 === 1;
  if (
    clause.split(/\s+/).length < FEWEST_WORDS_LEFT ||
    !isBalanced ||
    DEPENDENT.test(clause) ||
    UNFINISHED.test(clause)
  )
    return false;
  return (SUBJECT.test(clause) && hasVerb(clause, lexicon)) || QUESTION.test(clause) || isImperative(clause, lexicon);
}

/**
 * Whether a sentence or a clause tells the reader nothing: no fault, no fact and no request. However rude any other
 * is, it has a point that its writer would lose. `rude` is the encoding of its sentence, if that is rude or nearly.
 */
export function isEmpty(text: string, rude?: Encoding): boolean {
  const words = text.replace(FILLERS, "");
  if (rude?.rudeKind === "insult" && NAME_CALLING.test(words)) return true;
  return EMPTY_RULES.some(({ pattern, needsRudeness }) => (rude ?? !needsRudeness) && pattern.test(words));
}

/** Removes a first or last clause that is only a jab, where the rest is a sentence without it. `rude` is as above. */
export function clauseProposals(sentence: string, lexicon: Lexicon, rude?: Encoding): Proposal[] {
  const stop = sentence.search(/[.!?…]*$/);
  const textOf = ({ start, end }: Span) => sentence.slice(start, end);
  return [...sentence.matchAll(JOINT)].flatMap(({ 0: joint, index }) => {
    const [head, tail] = [
      { start: 0, end: index },
      { start: index + joint.length, end: stop },
    ];
    const isJab =
      rude !== undefined &&
      AFTERTHOUGHT.test(sentence.slice(index, stop)) &&
      barbShare(sentence, rude, tail) >= Math.max(LEAST_BARB_SHARE, 3 * barbShare(sentence, rude, head));
    return [head, tail].flatMap((words): Proposal[] => {
      const clause = textOf(words === head ? tail : head);
      if (!isEmpty(textOf(words), rude) && !(words === tail && isJab)) return [];
      if (!standsAlone(clause, lexicon)) return [];
      const edits =
        words === head
          ? removeWords(sentence, { start: 0, end: tail.start })
          : [{ start: index, end: stop, text: "" }, ...endWith(sentence, QUESTION.test(clause) ? "?" : ".")];
      return [{ kind: "clause", words, substitute: "", edits }];
    });
  });
}

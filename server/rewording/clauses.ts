import type { Encoding } from "../sentence/encoder";
import { overlaps } from "../sentence/spans";
import type { Analyser, AnalysisOptions } from "../text/analyser";
import type { Span } from "../text/passage";
import { patternOf } from "./english/patterns";
import type { Proposal } from "./proposal";
import { endWith, removeWords } from "./replacement";

const JOINT = patternOf(
  String.raw`\s*(?:[,;:—–]|\s--?)\s+(?:(?:and|but|so|or|because|since|though)\s+)?|\s+(?:and|but|because|since|so)\s+(?=(?:I|you|it|we|that|this|apparently|clearly)\b)`,
  "g",
);
const DEPENDENT = patternOf(
  String.raw`^(?:if|when|whenever|since|as|because|although|though|while|unless|until|which|who|after|before|given|for|with|without|in|on|at|to|like|unlike|not|even|either|then|otherwise|instead|\w+ing)\b`,
);
const SUBJECT = patternOf(String.raw`^(?:{the}|I|you|we|it|he|she|they|there|here|please|{aux}|\w+n't)(?:'\w+)?`);
const QUESTION = patternOf(
  String.raw`^(?:(?:what|why|who|how|where|when)(?:'s)?|{aux}(?:n't)? (?:you|we|I|it|this|anyone|someone))`,
);
/** These point back at a clause that would be gone. */
const REFERS_BACK = patternOf("^(?:it|that|they|he|she)(?:'\\w+)?");
/** It stops in the middle of something. */
const UNFINISHED = patternOf(String.raw`(?:{the}|{aux}|an?|and|but|or|so|if|to|of|for|with)$|, [\w']+$`);
const FEWEST_WORDS_LEFT = 3;
const LEAST_BARB_SHARE = 0.4;

/** The mean chance that a word of the span is a barb. */
function barbShare(sentence: string, { words }: Encoding, span: Span): number {
  const inside = words.filter((word) => overlaps(word, span) && /\w/.test(sentence[word.start]));
  return inside.reduce((sum, { barb }) => sum + barb, 0) / Math.max(1, inside.length);
}

function standsAlone(clause: string, isImperative: (clause: string) => boolean): boolean {
  const isBalanced = clause.split(/["“”]/).length % 2 === 1 && clause.split(/[()]/).length % 2 === 1;
  if (
    clause.split(/\s+/).length < FEWEST_WORDS_LEFT ||
    !isBalanced ||
    DEPENDENT.test(clause) ||
    UNFINISHED.test(clause)
  )
    return false;
  return SUBJECT.test(clause) || QUESTION.test(clause) || isImperative(clause);
}

/** Removes a first or last clause in which the model finds the barbs, where the rest is a sentence without it. */
export function clauseProposals(
  sentence: string,
  encoding: Encoding,
  isImperative: (clause: string) => boolean,
): Proposal[] {
  // What is left of sarcasm still says the opposite of what is meant.
  if (encoding.rudeKind === "sarcasm") return [];
  const stop = sentence.search(/[.!?…]*$/);
  return [...sentence.matchAll(JOINT)].flatMap(({ 0: joint, index }) => {
    const [head, tail] = [
      { start: 0, end: index },
      { start: index + joint.length, end: stop },
    ];
    return [head, tail].flatMap((words): Proposal[] => {
      const kept = words === head ? tail : head;
      const clause = sentence.slice(kept.start, kept.end);
      const share = barbShare(sentence, encoding, words);
      if (share < LEAST_BARB_SHARE || barbShare(sentence, encoding, kept) > share / 3) return [];
      if (!standsAlone(clause, isImperative) || (words === head && REFERS_BACK.test(clause))) return [];
      const edits =
        words === head
          ? removeWords(sentence, { start: 0, end: tail.start })
          : [{ start: index, end: stop, text: "" }, ...endWith(sentence, QUESTION.test(clause) ? "?" : ".")];
      return [{ kind: "clause", words, substitute: "", edits }];
    });
  });
}

/** A sentence can go whole if it is surely rude, and its barbs leave no more than a few words that say something. */
const DISPENSABLE = { leastRudeness: 0.7, leastBarb: 0.3, mostOtherWords: 2, mostWords: 14 };

/** Whether nothing is lost with the sentence: no figure, no code, no second clause and no point of its own. Oaths and sarcasm often have one. */
export function isAllBarb(sentence: string, encoding: Encoding, analyser: Analyser, options: AnalysisOptions): boolean {
  const { leastRudeness, leastBarb, mostOtherWords, mostWords } = DISPENSABLE;
  if (/[\d\uFFFC]/.test(sentence) || encoding.rudeness < leastRudeness || sentence.split(/\s+/).length > mostWords)
    return false;
  if (sentence.search(JOINT) >= 0) return false;
  let otherWords = 0;
  analyser.visitWords(sentence, options, ({ kind }, start, end) => {
    if (kind !== "function" && barbShare(sentence, encoding, { start, end }) < leastBarb) otherWords++;
  });
  return otherWords <= (["swearing", "sarcasm"].includes(encoding.rudeKind) ? 0 : mostOtherWords);
}

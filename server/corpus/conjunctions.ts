import { type Corpus, OPPOSITE, STARTS_SENTENCE, TERM_SHIFT } from "./corpus";

/** These may stand between a conjunction and an adjective: "slow but very reliable". */
const DEGREE_WORDS = new Set([
  "very",
  "really",
  "quite",
  "so",
  "rather",
  "also",
  "not",
  "fairly",
  "totally",
  "a",
  "bit",
]);
const MOST_DEGREE_WORDS = 2;

/** An adjective that "and" or "but" joins to an unknown word (section 3.1 of the paper). */
export interface Conjunct {
  readonly term: number;
  readonly conjunction: "and" | "but";
  readonly opposite: boolean;
}

/** The conjuncts on either side of the word at `place`. */
export function conjunctsAt({ terms, tokens }: Corpus, place: number): Conjunct[] {
  const termAt = (at: number) => terms[tokens[at] >> TERM_SHIFT];
  /** The nearest word before or after that is no degree word, or -1 at the end of the sentence. */
  const beyond = (from: number, step: number) => {
    for (let at = from + step; at < tokens.length && !(tokens[step > 0 ? at : at + 1] & STARTS_SENTENCE); at += step) {
      if (!DEGREE_WORDS.has(termAt(at).name.word) || Math.abs(at - from) > MOST_DEGREE_WORDS) return at;
    }
    return -1;
  };
  return [-1, 1].flatMap((step) => {
    const joint = beyond(place, step);
    const conjunction = joint < 0 ? "" : termAt(joint).name.word;
    if (conjunction !== "and" && conjunction !== "but") return [];
    const other = beyond(joint, step);
    if (other < 0 || termAt(other).reading?.pos !== "a") return [];
    const negated = ((tokens[place] ^ tokens[other]) & OPPOSITE) !== 0;
    return { term: tokens[other] >> TERM_SHIFT, conjunction, opposite: negated !== (conjunction === "but") };
  });
}

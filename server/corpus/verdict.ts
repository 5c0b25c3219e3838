import { CLASSES } from "../languages/en/function-words";
import { entriesOf } from "../languages/lists";
import type { Impression, UsedWord } from "./sentences";
import type { WordLeaning, WordTies } from "./ties";
import { isToneless } from "./toneless";

/*
 * A word's company shows which way it leans, but not that it has a tone: "bday" keeps happy company, and a product's
 * name that of complaints. So a word is marked only if it moves its sentences itself, or is used as opinions are.
 */

/** How much a word's effect counts beside the lean of its ties, in telling which way it leans. */
const EFFECT_WEIGHT = 0.06;

/** A word that moves its sentences this far has a tone, but passages that read the other way count against it. */
const LEAST_EFFECT = 0.7;
const CONTEXT_WEIGHT = 1.5;
/** How one-sided the passages of a word that is used as an opinion must be, and those of any other word. */
const CLEAR_CONTEXT = 0.25;
const OVERWHELMING = 0.75;
/** How sure its ties must be. */
const LEAST_SURENESS = 0.5;
/** The share of its uses that shows how a word is used. */
const OFTEN = 0.25;
/** How sure we can be of a word that the sentence model does not know. */
const BY_COMPANY_ALONE = 0.85;

const anyOf = (...lists: string[]) => `(?:${lists.flatMap((list) => entriesOf(list)).join("|")})`;
const BEFORE_OPINION = anyOf(CLASSES.Copula, CLASSES.Degree);
const AFTER_SUBJECT = anyOf(CLASSES.Copula, CLASSES.Auxiliary, "has, had, keeps");

export function mayHaveTone({ sureness }: WordTies): boolean {
  return sureness >= LEAST_SURENESS;
}

/** Its sureness is 0 for a word with no tone. Without an impression, the agreement of a word's ties stands for the tone of its passages. */
export function verdictOn(used: UsedWord, ties: WordTies, impression?: Impression): WordLeaning {
  const effect = impression?.effect ?? 0;
  const sign = Math.sign(ties.lean + EFFECT_WEIGHT * effect);
  if (isToneless(used.word)) return { sign, sureness: 0 };
  const context = sign * (impression?.context ?? Math.sign(ties.lean) * ties.agreement);
  const strength = sign * effect + CONTEXT_WEIGHT * Math.min(0, context);
  if (strength >= LEAST_EFFECT) {
    const doubt = (LEAST_EFFECT / strength) * (sign * ties.lean > 0 ? 0.5 : 1);
    return { sign, sureness: 1 - (1 - BY_COMPANY_ALONE) * doubt };
  }
  const hasTone = sign === ties.sign && mayHaveTone(ties) && context >= leastContextFor(used, sign);
  return { sign, sureness: hasTone ? BY_COMPANY_ALONE * Math.sqrt(ties.sureness) : 0 };
}

function leastContextFor({ word, examples }: UsedWord, sign: number): number {
  const isOften = (pattern: string) => {
    const use = new RegExp(pattern, "i");
    return examples.filter((example) => use.test(example.replaceAll("’", "'"))).length >= OFTEN * examples.length;
  };
  const describes = isOften(`\\b${BEFORE_OPINION} ${word}(?:\\s*(?:[.,;!?]|$)| (?:and|but)\\b)`);
  // A word that stands alone among complaints is a groan. Among praise it is as often a greeting.
  const groans = sign < 0 && isOften(`(?:^|[.,;!?] ?)${word}\\s*(?:[.,;!?]|$)`);
  if (describes || groans) return CLEAR_CONTEXT;
  return isOften(`\\b${word} ${AFTER_SUBJECT}\\b`) ? Infinity : OVERWHELMING;
}

import { softmax } from "../../sentence/head";
import type { AnswerReading } from "../answers/reading";
import type { GivenLabel } from "../judged";

/** The order of the learner's chances and logits. */
export const CLASSES: readonly GivenLabel[] = ["negative", "neutral", "positive", "none"];

/** No label is ruled out, or no correction could bring it back. */
const LEAST_CHANCE = 0.01;

/** The chances that an answer's label, score and confidence imply, as logits. The walk alone gives only a score. */
export function logitsOf({ label, score, confidence = 0.55 + 0.3 * Math.abs(score) }: AnswerReading): number[] {
  const positive =
    label === "positive" ? confidence : label === "negative" ? confidence + score : (1 - confidence + score) / 2;
  const chances = [positive - score, 1 - 2 * positive + score, positive, 0];
  return chances.map((chance, place) => {
    const bounded = CLASSES[place] === label ? confidence : Math.min(chance, 1 - confidence, confidence - 1e-6);
    return Math.log(Math.max(LEAST_CHANCE, bounded));
  });
}

/** For each class, the truth less its chance. */
export function errorsOf(logits: readonly number[], truth: number): number[] {
  return softmax(logits).map((chance, place) => Number(place === truth) - chance);
}

export function sumOf(first: readonly number[], second: readonly number[], weight = 1): number[] {
  return first.map((value, place) => value + weight * second[place]);
}

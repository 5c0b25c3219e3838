import { DEFAULT_GAMMA } from "../../../server/walk/verdict";
import { mean } from "../../support/report";
import { FOLDS, isPolar, type Item, seedsFor, signOf } from "./inquirer";

/** Given seeds, says how each word leans: above 0 for positive, 0 for undecided. For a walk, its size is 1 − ratio. */
export type Method = (seeds: readonly Item[]) => (item: Item) => number;

export interface Answer extends Item {
  readonly leaning: number;
}

/** Answers the items that are not, under any part of speech, among the seeds. */
export function answer(method: Method, seeds: readonly Item[], items: readonly Item[]): Answer[] {
  const seeded = new Set(seeds.map(({ word }) => word));
  const leaningOf = method(seeds);
  return items.filter(({ word }) => !seeded.has(word)).map((item) => ({ ...item, leaning: leaningOf(item) }));
}

export function crossValidate(method: Method, items: readonly Item[], tested = items): Answer[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const inFold = tested.filter((item) => item.fold === fold);
    return inFold.length === 0 ? [] : answer(method, seedsFor(items, fold), inFold);
  }).flat();
}

/** On the polar words, at γ = 1. Undecided is wrong. */
export function accuracy(answers: readonly Answer[]): number {
  return mean(answers.filter(isPolar).map((one) => Number(Math.sign(one.leaning) === signOf(one))));
}

export function accuracyFor(pos: string, answers: readonly Answer[]): number {
  return accuracy(answers.filter((one) => one.pos === pos));
}

export function accuracyOfSurest(share: number, answers: readonly Answer[]): number {
  const surestFirst = answers.filter(isPolar).sort((a, b) => Math.abs(b.leaning) - Math.abs(a.leaning));
  return accuracy(surestFirst.slice(0, Math.round(share * surestFirst.length)));
}

/** The sign of an answer's label at the default γ. */
export function verdictOf({ leaning }: Answer): number {
  return 1 - Math.abs(leaning) <= DEFAULT_GAMMA ? Math.sign(leaning) : 0;
}

/** For the positive, negative and neutral words, in that order. */
export function recalls(answers: readonly Answer[]): number[] {
  return [1, -1, 0].map((sign) =>
    mean(answers.filter((one) => signOf(one) === sign).map((one) => Number(verdictOf(one) === sign))),
  );
}

/** One method's answers by ten folds, and from the paper's 14 seeds. */
export interface Trial {
  readonly folds: readonly Answer[];
  readonly fourteen: readonly Answer[];
}

export function trial(method: Method, items: readonly Item[], fourteen: readonly Item[]): Trial {
  return { folds: crossValidate(method, items), fourteen: answer(method, fourteen, items.filter(isPolar)) };
}

export const HEADLINES = ["Ten folds", "Adjectives", "Surest 60%", "14 seeds", "Three classes"];

export function headlines({ folds, fourteen }: Trial, keep: (item: Item) => boolean = () => true): number[] {
  const kept = folds.filter(keep);
  return [
    accuracy(kept),
    accuracyFor("a", kept),
    accuracyOfSurest(0.6, kept),
    accuracy(fourteen.filter(keep)),
    mean(recalls(kept)),
  ];
}

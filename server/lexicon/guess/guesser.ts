import type { Times } from "../../walk/verdict";
import type { Reading } from "../lexicon";
import type { EnglishModel } from "../model/english";
import { correctSpelling } from "./misspelling";

export function oneStepFrom(times: Times, opposite: boolean, steps: number): Times {
  const [toPositive, toNegative] = [Math.min(steps, times.toPositive + 1), Math.min(steps, times.toNegative + 1)];
  return opposite ? { toPositive: toNegative, toNegative: toPositive } : { toPositive, toNegative };
}

export class Guesser {
  constructor(
    private readonly model: EnglishModel,
    private readonly listed: (spelling: string) => readonly Reading[],
    readonly steps: number,
  ) {}

  guess(spelling: string): readonly Reading[] {
    if (!/^[a-z]{5,25}$/.test(spelling) || this.model.rankOf(spelling) < Infinity) return [];
    return this.listed(correctSpelling(this.model, spelling) ?? "");
  }
}

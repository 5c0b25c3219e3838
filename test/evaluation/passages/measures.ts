import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { mean, readRows } from "../../support/report";

export interface Example {
  readonly label: string;
  readonly text: string;
  readonly question?: string;
}

export interface PassageSet {
  readonly name: string;
  readonly examples: readonly Example[];
}

export function readSets(dataFolder: string): PassageSet[] {
  const folder = join(dataFolder, "passages");
  return readdirSync(folder).map((file) => ({
    name: basename(file, ".tsv"),
    examples: readRows(join(folder, file)).map(([label, text, question]) => ({ label, text, question })),
  }));
}

/** A right answer and ours. */
export type Pair = readonly [truth: string, answer: string];

export function precisionAndRecall(pairs: readonly Pair[], isWanted: (label: string) => boolean) {
  const right = pairs.filter(([truth, answer]) => isWanted(truth) && truth === answer).length;
  const precision = right / Math.max(1, pairs.filter(([, answer]) => isWanted(answer)).length);
  const recall = right / Math.max(1, pairs.filter(([truth]) => isWanted(truth)).length);
  return { precision, recall, f1: right === 0 ? 0 : (2 * precision * recall) / (precision + recall) };
}

export const isPolar = (label: string) => label === "positive" || label === "negative";

/** On the positive and negative rows. Answering neutral is wrong. */
export function polarAccuracy(pairs: readonly Pair[]): number {
  return precisionAndRecall(pairs, isPolar).recall;
}

/** Undefined for a set with no neutral rows. */
export function macroF1(pairs: readonly Pair[]): number | undefined {
  if (!pairs.some(([truth]) => truth === "neutral")) return undefined;
  return mean(["positive", "negative", "neutral"].map((one) => precisionAndRecall(pairs, (label) => label === one).f1));
}

export function means(sets: readonly (readonly Pair[])[]) {
  return { polar: mean(sets.map(polarAccuracy)), f1: mean(sets.flatMap((pairs) => macroF1(pairs) ?? [])) };
}

const TOKEN_LABELS: Record<string, string> = { "-": "negative", "0": "neutral", "+": "positive" };

/** `marker` is given a sentence, and returns the label of the token at an offset. */
export function tokenPairs(
  rows: readonly string[][],
  marker: (sentence: string) => (token: string, offset: number) => string,
): Pair[] {
  return rows.flatMap(([sentence, labels]) => {
    const labelAt = marker(sentence);
    return [...sentence.matchAll(/[^ ]+/g)].flatMap(({ 0: token, index: offset }, i): Pair[] =>
      /^\p{L}/u.test(token) ? [[TOKEN_LABELS[labels[i]], labelAt(token, offset)]] : [],
    );
  });
}

import type { Judgement } from "../../text/passage";
import { paint } from "../output";
import { formatScore } from "./sentences";

const LABELS = ["positive", "negative", "neutral", "unsupported"];
const SCORES = 201;

/** The few hundred lines that `label<TAB>score` can be, by their numbers. */
const briefLines = new Array<string | undefined>(LABELS.length * SCORES).fill(undefined);

/** A number for a label and a score in hundredths. */
export function briefNumberOf({ label, score }: Judgement): number {
  return LABELS.indexOf(label) * SCORES + Math.round(100 * score) + 100;
}

export function briefLine(number: number): string {
  const label = LABELS[Math.floor(number / SCORES)];
  return (briefLines[number] ??= `${paint(label, label)}\t${formatScore(((number % SCORES) - 100) / 100)}\n`);
}

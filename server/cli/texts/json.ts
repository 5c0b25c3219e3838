import type { Judgement, Mark } from "../../text/passage";

export type Verdict = Pick<Judgement, "label" | "score" | "mixed" | "language">;

/** A mark as the command line gives it. `base` is where the mark's passage starts in `text`. */
export function markAsJson({ start, end, label, effect, ratio, notes }: Mark, text: string, base = 0): object {
  return {
    start: base + start,
    end: base + end,
    text: text.slice(base + start, base + end),
    label,
    effect,
    ratio,
    notes,
  };
}

export function verdictAsJson({ label, score, mixed, language }: Verdict, marks: object[], file?: string): string {
  return `${JSON.stringify({ label, score, mixed, language, marks, file })}\n`;
}

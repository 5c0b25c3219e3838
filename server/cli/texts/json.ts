import type { DocumentTone } from "../../sentence/document";
import type { Mark } from "../../text/passage";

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

export function toneAsJson(tone: DocumentTone, marks: object[], file?: string): string {
  const { label, score, confidence, rude, rudeness, mixed, language } = tone;
  return `${JSON.stringify({ label, score, confidence, rude, rudeness, mixed, language, marks, file })}\n`;
}

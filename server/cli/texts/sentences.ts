import type { Sentence } from "../../text/passage";
import { paint, printable } from "../output";

const LONGEST_QUOTATION = 400;

/** With two decimals, and never "-0.00". */
export function formatScore(score: number): string {
  return (Math.round(100 * score) / 100).toFixed(2);
}

/** The sentence as the user wrote it, on one line, with its marks coloured. Its offsets count from `base`. */
export function quoteSentence({ start, end, marks }: Sentence, text: string, base: number): string {
  const stop = Math.min(end, start + LONGEST_QUOTATION);
  const slice = (from: number, to: number) => printable(text.slice(base + from, base + to));
  let quotation = "";
  let position = start;
  for (const mark of marks) {
    if (mark.end > stop) break;
    quotation += slice(position, mark.start) + paint(slice(mark.start, mark.end), mark.effect);
    position = mark.end;
  }
  return quotation + slice(position, stop) + (stop < end ? "…" : "");
}

/** The words behind a sentence's label, such as `-helpful (negated by "not"), +lovely`. */
export function explainSentence({ marks, reasons }: Sentence, text: string, base: number): string {
  const words = marks.map(({ start, end, effect, notes }) => {
    const word = `${effect === "positive" ? "+" : "-"}${text.slice(base + start, base + end)}`;
    return paint(printable(word), effect) + printable(notes.length > 0 ? ` (${notes.join("; ")})` : "");
  });
  return [words.join(", "), ...reasons.map(printable)].filter((part) => part !== "").join("; ");
}

/** A line in the form that editors and CI tools link to its place. */
export function findingOf(place: string, sentence: Sentence, text: string, base: number): string {
  const verdict = paint(`${sentence.label} ${formatScore(sentence.score)}`, sentence.label);
  return `${printable(place)}: ${verdict}: ${quoteSentence(sentence, text, base)} [${explainSentence(sentence, text, base)}]\n`;
}

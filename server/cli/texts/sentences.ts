import { RUDE_KIND_NOTES } from "../../sentence/rude-kinds";
import type { DecidedSentence } from "../../sentence/sentence";
import type { Sentence } from "../../text/passage";
import { paint, printable } from "../output";

/** It has `rude` only where the sentence model has read it. */
export type ShownSentence = Sentence & Pick<DecidedSentence, "rude">;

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

export function isOfKind(sentence: ShownSentence, kind: "rude" | "negative" | undefined): boolean {
  return kind === "rude" ? sentence.rude !== undefined : sentence.label === kind;
}

/** The words that make a sentence rude, and what kind of rudeness it is. */
export function explainRudeness({ rude }: ShownSentence, text: string, base: number): string {
  if (!rude) return "";
  const words = rude.words.map(({ start, end }) => `"${printable(text.slice(base + start, base + end))}"`);
  return `${words.join(", ")}. ${RUDE_KIND_NOTES[rude.kind]}`;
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
export function failureLine(
  place: string,
  sentence: ShownSentence,
  kind: "rude" | "negative",
  text: string,
  base: number,
): string {
  const verdict = paint(kind === "rude" ? kind : `${kind} ${formatScore(sentence.score)}`, "negative");
  const why = (kind === "rude" ? explainRudeness : explainSentence)(sentence, text, base);
  return `${printable(place)}: ${verdict}: ${quoteSentence(sentence, text, base)} [${why}]\n`;
}

import type { ReadingState, ShownTone } from "../server/protocol/editor";

export { countOf } from "../server/protocol/wording";

/** Such as "Negative −0.52, mixed". */
export function verdictText({ label, score, mixed }: ShownTone): string {
  if (label === "unsupported") return "Not scored";
  return `${label[0].toUpperCase()}${label.slice(1)} ${signedScore(score)}${mixed ? ", mixed" : ""}`;
}

export function signedScore(score: number): string {
  const size = Math.abs(score).toFixed(2);
  return (size === "0.00" ? "" : score > 0 ? "+" : "−") + size;
}

/** Nothing, where the sentence model has read all of a document. */
export function noteOnReading(reading: ReadingState): string | undefined {
  if (reading.stage === "off") return "Tonewalk is turned off for this file.";
  if (reading.stage === "failed") return `${reading.fault} The walk goes on alone, and cannot find rude sentences.`;
  if (reading.stage === "quick")
    return "With tonewalk.quick on, the walk judges alone, and cannot find rude sentences.";
  if (!("done" in reading)) return undefined;
  const share = `${Math.floor(100 * reading.done)}%`;
  return reading.stage === "reading"
    ? `Provisional: the sentence model has read ${share} so far.`
    : `Provisional: the sentence model has read ${share}, and now reads only what is in view.`;
}

/** Pickers and the status bar draw "$(name)" as an icon. */
export function escapeIcons(text: string): string {
  return text.replace(/\$\([A-Za-z0-9-]+(?:~[A-Za-z]+)?\)/g, "\\$&");
}

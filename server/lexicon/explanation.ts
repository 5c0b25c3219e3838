import type { Explanation, Reading } from "./lexicon";
import type { OverlayEntry } from "./overlay/overlay";

/** Explains a word by one step to the word that it is built on, which `base` explains. */
export function explainedBy({ lemma, language }: Reading, opposite: boolean, base: Explanation): Explanation {
  const [first, ...rest] = base.path;
  const path = first ? [{ lemma, language, opposite: false }, { ...first, opposite }, ...rest] : [];
  return { path, sources: base.sources };
}

export function sourceOf(entry: OverlayEntry): string {
  return entry.file ?? "your words";
}

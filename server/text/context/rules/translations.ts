import type { Evidence } from "../evidence";

export const WEIGHTS = { translatedHint: 0.35, faintTranslation: 0.5 };

/** A foreign word with a higher ratio than this often owes its tone to one sense of one translation. */
const FAINT_RATIO = 0.6;

/** Slight evidence is less sure in another language, whose words have their tone by way of English. */
export function readTranslations({ clues, isTranslated }: Evidence): void {
  if (!isTranslated) return;
  for (const clue of clues) {
    const { isHint, sense, negator } = clue;
    if (isHint) clue.value *= WEIGHTS.translatedHint;
    else if (sense && !sense.isUsers && !negator && sense.ratio > FAINT_RATIO) clue.value *= WEIGHTS.faintTranslation;
  }
}

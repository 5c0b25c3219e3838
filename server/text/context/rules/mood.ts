import type { Evidence } from "../evidence";

export const WEIGHTS = { asked: 0.3, exclaimed: 1.49, bareExclamation: 0.2 };

/** A question counts for less, unless it takes its opinion for granted, and an exclamation for more. */
export function readMood(evidence: Evidence): void {
  const { sentence, clues } = evidence;
  if (sentence.isQuestion && !sentence.first.traits.Presuming) {
    for (const clue of clues)
      if (!clue.token.traits.Insult) clue.change(WEIGHTS.asked, "in a question, so it counts for less");
  }
  if (!sentence.exclamation) return;
  for (const clue of clues) clue.value *= WEIGHTS.exclaimed;
  evidence.hint(sentence.exclamation, WEIGHTS.bareExclamation, "makes it an exclamation");
}

import { sumOf, type Evidence } from "../evidence";

export const WEIGHTS = {
  beforeContrast: 0.37,
  afterContrast: 1.27,
  /** The least evidence after a contrast that settles the sentence. */
  lastWord: 0.5,
  conceded: 0.31,
};

/** A clause that opens "although" counts for less. After its main clause, it adds a reservation that counts in full. */
export function readConcession(evidence: Evidence): void {
  const concession = evidence.sentence.cues.find(({ cue }) => cue === "Concession");
  if (!concession || evidence.clues.some(({ token }) => token.start < concession.start)) return;
  for (const clue of evidence.cluesFrom(concession)) clue.change(WEIGHTS.conceded, "conceded, so it counts for less");
}

/** However much is conceded before the last "but", a clear opinion after it has the last word. */
export function readContrast({ sentence, clues }: Evidence): void {
  const contrast = clues.length > 0 && sentence.cues.findLast(({ cue }) => cue === "Contrast");
  if (!contrast) return;
  const before = clues.filter(({ token }) => token.start < contrast.start);
  const after = clues.filter(({ token }) => token.start > contrast.start);
  for (const clue of before) clue.change(WEIGHTS.beforeContrast, "outweighed by the contrast that follows");
  for (const clue of after) clue.change(WEIGHTS.afterContrast, "counts for more after a contrast");
  const [conceded, said] = [sumOf(before), sumOf(after)];
  if (conceded * said >= 0 || Math.abs(said) < WEIGHTS.lastWord) return;
  for (const clue of before) clue.value *= Math.min(1, Math.abs(said / conceded) / 2);
}

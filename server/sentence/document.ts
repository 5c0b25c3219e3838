import type { Judgement, Passage } from "../text/passage";
import { addTallies, NO_EVIDENCE, toneOf } from "../text/tone";
import { weigh, type Head } from "./head";
import { addOpinions, NO_OPINION, opinionOfWalk } from "./opinion";
import { hasBothSides, NO_QUESTION, type DecidedPassage } from "./verdict";

/** The last three are there only where the sentence model had a say. */
export type DocumentTone = Pick<Judgement, "label" | "score" | "mixed" | "language"> &
  Partial<Pick<DecidedPassage, "confidence" | "rude" | "rudeness">>;

export function isDecided(passage: Passage): passage is DecidedPassage {
  return "opinion" in passage;
}

/** The language of most of the words. */
function mainPassageOf(passages: readonly Passage[]): Passage | undefined {
  const words = new Map<string, number>();
  for (const passage of passages) {
    const count = Math.max(1, passage.words + passage.unsupportedWords);
    words.set(passage.language, (words.get(passage.language) ?? 0) + count);
  }
  const [language] = [...words].sort((a, b) => b[1] - a[1])[0] ?? [];
  return passages.find((passage) => passage.language === language);
}

/**
 * The one rule for the tone of several passages, which should be the writer's own and not quoted ones. Without the
 * `head` of an encoder it is the walk's alone. With it, the walk speaks only for passages that are not decided.
 */
export function toneOfDocument(passages: readonly Passage[], head?: Head): DocumentTone {
  const { label, language = "en" } = mainPassageOf(passages) ?? {};
  const walk = toneOf(passages.reduce(addTallies, NO_EVIDENCE));
  const unsupported = label === "unsupported" ? { label, score: 0, mixed: false } : undefined;
  if (!head) return { ...(unsupported ?? walk), language };

  const decided = passages.filter(isDecided);
  const rudeness = decided.reduce((most, passage) => Math.max(most, passage.rudeness), 0);
  const whole = { language, rude: decided.some(({ rude }) => rude), rudeness };
  if (unsupported) return { ...unsupported, ...whole, confidence: 0 };
  const opinion = passages
    .map((passage) => (isDecided(passage) ? passage.opinion : opinionOfWalk(passage)))
    .reduce(addOpinions, NO_OPINION);
  const mixed = toneOf(opinion.walk).mixed || hasBothSides(decided.flatMap(({ sentences }) => sentences));
  return { ...weigh(head, opinion, passages[0] ?? NO_QUESTION, walk), mixed, ...whole };
}

import type { Judgement } from "../text/passage";
import { sumOfTallies, toneOf } from "../text/tone";
import { weigh, type Framing, type Head } from "./head";
import { opinionOfWalk, sumOfOpinions } from "./opinion";
import { hasBothSides, NO_QUESTION, type DecidedPassage, type Side } from "./verdict";

/** The last three are there only where the sentence model had a say. */
export type DocumentTone = Pick<Judgement, "label" | "score" | "mixed" | "language"> &
  Partial<Pick<DecidedPassage, "confidence" | "rude" | "rudeness">>;

/** All that a document's tone needs of a passage, decided or not. */
export interface PassageDigest
  extends Judgement, Framing, Partial<Pick<DecidedPassage, "opinion" | "rude" | "rudeness">> {
  readonly sentences: readonly Side[];
}

/** The language of most of the words. */
function mainPassageOf(passages: readonly PassageDigest[]): PassageDigest | undefined {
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
export function toneOfDocument(passages: readonly PassageDigest[], head?: Head): DocumentTone {
  const { label, language = "en" } = mainPassageOf(passages) ?? {};
  const walk = toneOf(sumOfTallies(passages));
  const unsupported = label === "unsupported" ? { label, score: 0, mixed: false } : undefined;
  if (!head) return { ...(unsupported ?? walk), language };

  const decided = passages.filter(({ opinion }) => opinion);
  const rudeness = decided.reduce((most, passage) => Math.max(most, passage.rudeness ?? 0), 0);
  const whole = { language, rude: decided.some(({ rude }) => rude), rudeness };
  if (unsupported) return { ...unsupported, ...whole, confidence: 0 };
  const opinion = sumOfOpinions(passages.map((passage) => passage.opinion ?? opinionOfWalk(passage)));
  const mixed = toneOf(opinion.walk).mixed || hasBothSides(decided);
  return { ...weigh(head, opinion, passages[0] ?? NO_QUESTION, walk), mixed, ...whole };
}

import type { Passage, Tone } from "../text/passage";
import { toneOf } from "../text/tone";
import type { Opinion } from "./opinion";
import type { RudeKind } from "./rude-kinds";

export const FEATURES = [
  "bias",
  "lean",
  "neutrality",
  "walkScore",
  "walkEvidence",
  "request",
  "askedPraise",
  "askedComplaint",
  "topicAskedPraise",
  "topicAskedComplaint",
  "nothingAskedPraise",
  "nothingAskedComplaint",
] as const;
export type Features = Readonly<Record<(typeof FEATURES)[number], number>>;

/** A model's head.json: a logistic regression that joins the two judges, and the thresholds that go with the model. */
export interface Head {
  /** The weights of each label's logit. Neutral's is 0. */
  readonly negative: Features;
  readonly positive: Features;
  /** A mark is taken away below this chance that its word carries tone. */
  readonly leastToned: number;
  /** Multiplies the model's odds of each kind of rudeness, so that a sentence is rude from a chance of one half. */
  readonly rudeOdds: Readonly<Record<RudeKind, number>>;
}

/** What is known of the question that a text answers. */
export type Framing = Pick<Passage, "asked" | "saysNothing">;

export interface SureTone extends Omit<Tone, "mixed"> {
  /** The chance that the label is right. */
  readonly confidence: number;
}

const LABELS = ["negative", "neutral", "positive"] as const;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - highest));
  const sum = powers.reduce((total, power) => total + power);
  return powers.map((power) => power / sum);
}

export function featuresOf(opinion: Opinion, { asked, saysNothing }: Framing): Features {
  const { weight, walk } = opinion;
  const [negative, neutral, positive] = LABELS.map((label) => opinion[label] / weight);
  const evidence = walk.positive + walk.negative;
  const [praise, complaint, nothing] = [asked === "praise", asked === "complaint", saysNothing].map(Number);
  // An answer with no tone of its own, such as "The food", takes its question's.
  const topic = (1 - nothing) * softmax([negative, neutral, positive])[1];
  return {
    bias: 1,
    lean: positive - negative,
    neutrality: neutral - (positive + negative) / 2,
    walkScore: toneOf(walk).score,
    walkEvidence: evidence / (evidence + 1),
    request: asked === undefined ? 0 : opinion.request / weight,
    askedPraise: praise * (1 - nothing),
    askedComplaint: complaint * (1 - nothing),
    topicAskedPraise: praise * topic,
    topicAskedComplaint: complaint * topic,
    nothingAskedPraise: praise * nothing,
    nothingAskedComplaint: complaint * nothing,
  };
}

/** For negative, neutral and positive. */
export function logitsOf(head: Pick<Head, "negative" | "positive">, features: Features): number[] {
  const sum = (weights: Features) => FEATURES.reduce((total, name) => total + weights[name] * features[name], 0);
  return [sum(head.negative), 0, sum(head.positive)];
}

/** The walk alone is right a little over half the time on a faint score, and more often on a strong one. */
function sureToneOfWalk({ label, score }: Omit<Tone, "mixed">): SureTone {
  return { label, score, confidence: 0.55 + 0.3 * Math.abs(score) };
}

/** The model knows nothing of a user's words or of other languages, so the walk speaks for their share of the text. */
function shareOfWalk({ walk, users, unreadWords }: Opinion): number {
  const ofUsers = users > 0 ? users / (Math.max(users, walk.positive + walk.negative) + 0.05) : 0;
  return 1 - (1 - ofUsers) * (1 - unreadWords / Math.max(1, walk.words));
}

/** `walkTone` is what the walk alone makes of the same text and question. */
export function weigh(head: Head, opinion: Opinion, framing: Framing, walkTone: Omit<Tone, "mixed">): SureTone {
  const walk = sureToneOfWalk(walkTone);
  if (opinion.weight === 0) return walk;
  const share = shareOfWalk(opinion);
  const chances = softmax(logitsOf(head, featuresOf(opinion, framing))).map((chance, place) => {
    const ofWalk = LABELS[place] === walk.label ? walk.confidence : (1 - walk.confidence) / 2;
    return (1 - share) * chance + share * ofWalk;
  });
  const confidence = Math.max(...chances);
  return { label: LABELS[chances.indexOf(confidence)], score: chances[2] - chances[0], confidence };
}

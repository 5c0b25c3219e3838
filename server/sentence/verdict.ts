import { InputError } from "../common/input-error";
import { mendApostrophes } from "../text/apostrophes";
import type { Passage, Sentence, Span } from "../text/passage";
import { toneOf } from "../text/tone";
import type { EncodeOptions, Encoder, Encoding } from "./encoder";
import { weigh, type Framing } from "./head";
import { type Opinion, sumOfOpinions } from "./opinion";
import { decideSentence, leaveToWalk, type DecidedSentence } from "./sentence";

/** A passage as the two judges see it together. */
export interface DecidedPassage extends Passage {
  readonly sentences: readonly DecidedSentence[];
  /** The chance that the label is right. */
  readonly confidence: number;
  /** The chance of its rudest sentence, and whether any is rude. */
  readonly rudeness: number;
  readonly rude: boolean;
  readonly opinion: Opinion;
}

export interface DecideOptions {
  /** Whether a sentence is not to be called rude: it is quoted, or the user has said that it is fine. */
  readonly isExcused?: (sentence: string) => boolean;
}

/** The model would take minutes over a longer paragraph, cell or line. */
export const LONGEST_PASSAGE = 1_000_000;
export const NO_QUESTION: Framing = { asked: undefined, saysNothing: false };
const SURE_NON_ANSWER = 0.7;
const SURE_SIDE = 0.7;

/** What `decide` will ask for. */
export function sentencesToEncode(text: string, passage: Passage, { languages }: Pick<Encoder, "languages">): string[] {
  if (text.length > LONGEST_PASSAGE)
    throw new InputError("a passage of over a million characters is too long for the sentence model; use --quick");
  if (passage.nonAnswer) return [];
  return passage.sentences.filter(({ language }) => languages.includes(language)).map((one) => textOf(text, one));
}

/** A sentence as the model is given it. */
export function textOf(text: string, { start, end }: Span): string {
  return mendApostrophes(text.slice(start, end));
}

export type Side = Pick<Sentence, "label"> & { readonly confidence?: number };

/** Some sentences surely praise and some surely blame, and the fewer are not lost among the more. */
export function hasBothSides(passages: readonly { readonly sentences: readonly Side[] }[]): boolean {
  let [praise, blame] = [0, 0];
  for (const { sentences } of passages) {
    for (const { label, confidence = 0 } of sentences) {
      if (confidence < SURE_SIDE) continue;
      if (label === "positive") praise++;
      else if (label === "negative") blame++;
    }
  }
  return Math.min(praise, blame) >= Math.max(1, Math.max(praise, blame) / 4);
}

/** "Nothing" does answer a question that asks for praise or complaints. */
function isNonAnswer({ asked, saysNothing }: Passage, sentences: readonly DecidedSentence[]): boolean {
  if (asked === undefined || (saysNothing && asked !== "anything")) return false;
  const declines = ({ encoding, opinion }: DecidedSentence) =>
    (encoding?.acts.nonAnswer ?? 0) >= SURE_NON_ANSWER && opinion.users === 0;
  return sentences.length > 0 && sentences.every(declines);
}

/**
 * Joins the walk's `passage` with the model's encodings. This is cheap, so a change of gamma, words or question needs
 * no second pass. A sentence with no encoding is left to the walk.
 */
export function decide(
  text: string,
  passage: Passage,
  { head, languages }: Pick<Encoder, "head" | "languages">,
  encodingOf: (sentence: string) => Encoding | undefined,
  { isExcused }: DecideOptions = {},
): DecidedPassage {
  const sentences = passage.sentences.map((sentence, place): DecidedSentence => {
    const framing = place === 0 ? passage : NO_QUESTION;
    const isRead = !passage.nonAnswer && languages.includes(sentence.language);
    const encoding = isRead ? encodingOf(textOf(text, sentence)) : undefined;
    if (!encoding) return leaveToWalk(sentence, framing, head);
    const decided = decideSentence(text, sentence, encoding, framing, head);
    return decided.rude && isExcused?.(textOf(text, sentence)) ? { ...decided, rudeness: 0, rude: undefined } : decided;
  });
  const opinion = sumOfOpinions(sentences.map((sentence) => sentence.opinion));
  // Node 20 is slow to add a key after a spread, so the new ones go first.
  const whole = {
    confidence: 0,
    opinion,
    rudeness: sentences.reduce((most, { rudeness }) => Math.max(most, rudeness), 0),
    rude: sentences.some(({ rude }) => rude !== undefined),
    ...passage,
    sentences,
    marks: sentences.flatMap(({ marks }) => marks),
  };
  const { label, score } = passage;
  if (label === "unsupported") return whole;
  if (passage.nonAnswer) return { ...whole, confidence: 1 };
  if (isNonAnswer(passage, sentences))
    return { ...whole, label: "neutral", score: 0, mixed: false, nonAnswer: true, confidence: SURE_NON_ANSWER };
  const mixed = toneOf(opinion.walk).mixed || hasBothSides([whole]);
  return { ...whole, ...weigh(head, opinion, passage, { label, score }), mixed };
}

/** A passage as the walk has read it. */
export interface WalkedText extends DecideOptions {
  readonly text: string;
  readonly passage: Passage;
}

/** Runs the model on what it has not yet read of these passages, and decides each. */
export async function judgePassages(
  texts: readonly WalkedText[],
  encoder: Encoder,
  options?: EncodeOptions,
): Promise<DecidedPassage[]> {
  const wanted = texts.flatMap(({ text, passage }) => sentencesToEncode(text, passage, encoder));
  const encodings = await encoder.encode(wanted, options);
  const found = new Map(wanted.map((sentence, place) => [sentence, encodings[place]]));
  return texts.map((one) => decide(one.text, one.passage, encoder, (sentence) => found.get(sentence), one));
}

import type { Mark, Sentence, Span } from "../text/passage";
import { toneOf } from "../text/tone";
import type { Encoding } from "./encoder";
import { weigh, type Framing, type Head, type SureTone } from "./head";
import { opinionOfWalk, type Opinion } from "./opinion";
import { rudenessOf, type Rudeness } from "./rudeness";
import { overlaps } from "./spans";

/** A sentence as the two judges see it together. Its marks are the walk's, less those in `withdrawn`. */
export interface DecidedSentence extends Sentence, SureTone {
  /** The walk's marks on words that carry no tone here. */
  readonly withdrawn: readonly Mark[];
  /** Its label is not the one that its marks add up to. Its reasons then say so. */
  readonly isOverruled: boolean;
  /** The chance that it is rude, and how it is if that is one half or more. */
  readonly rudeness: number;
  readonly rude?: Rudeness;
  /** Absent in a language that the model does not read. */
  readonly encoding?: Encoding;
  readonly opinion: Opinion;
}

const DECIDED_AS_A_WHOLE = "the sentence as a whole decided, not its single words";
/** How far a rude sentence's negative logit is kept above the others: an insult is never praise. */
const RUDE_MARGIN = 2;
/** The model underrates a word that goes against its sentence ("despite the awful weather"), so the bar is lowered. */
const BESIDE_A_TONED_WORD = 0.25;

function weightOf(marks: readonly Mark[], effect?: Mark["effect"]): number {
  return marks.reduce((sum, mark) => sum + (mark.effect === (effect ?? mark.effect) ? mark.weight : 0), 0);
}

/** Of a sentence in a language that the model does not read. */
export function leaveToWalk(sentence: Sentence, framing: Framing, head: Head): DecidedSentence {
  const opinion = opinionOfWalk(sentence);
  const tone = weigh(head, opinion, framing, sentence);
  return { withdrawn: [], isOverruled: false, rudeness: 0, opinion, ...sentence, ...tone };
}

/** `text` is the passage's, and `encoding` that of the sentence's own stretch of it. */
export function decideSentence(
  text: string,
  sentence: Sentence,
  encoding: Encoding,
  framing: Framing,
  head: Head,
): DecidedSentence {
  const tonedOf = ({ start, end }: Span) => {
    const span = { start: start - sentence.start, end: end - sentence.start };
    return encoding.words.reduce((most, word) => (overlaps(word, span) ? Math.max(most, word.toned) : most), 0);
  };
  const toned = sentence.marks.map(tonedOf);
  const hasTone = toned.some((chance) => chance >= head.leastToned);
  const leastToned = head.leastToned * (hasTone ? BESIDE_A_TONED_WORD : 1);
  const withdrawn = sentence.marks.filter((mark, place) => !mark.isUsers && toned[place] < leastToned);
  const marks = sentence.marks.filter((mark) => !withdrawn.includes(mark));
  const walk = {
    positive: Math.max(0, sentence.positive - weightOf(withdrawn, "positive")),
    negative: Math.max(0, sentence.negative - weightOf(withdrawn, "negative")),
    words: sentence.words,
  };

  const { rudeness, rude } = rudenessOf(text, sentence, encoding, head);
  const { weight, acts } = encoding;
  const [negative, neutral, positive] = encoding.tone;
  const floor = rude && rude.kind !== "swearing" ? Math.max(neutral, positive) + RUDE_MARGIN : -Infinity;
  const silenced = sentence.usersNeutral.reduce((sum, span) => sum + tonedOf(span), 0);
  const opinion = {
    weight,
    negative: weight * Math.max(negative, floor),
    neutral: weight * neutral,
    positive: weight * positive,
    request: weight * acts.request,
    walk,
    users: weightOf(marks.filter(({ isUsers }) => isUsers)) + silenced,
    unreadWords: 0,
  };

  const tone = weigh(head, opinion, framing, sentence);
  const ofMarks = toneOf({ ...walk, positive: weightOf(marks, "positive"), negative: weightOf(marks, "negative") });
  const isOverruled = tone.label !== ofMarks.label;
  const reasons = [
    ...(tone.label === sentence.label ? sentence.reasons : []),
    ...(isOverruled ? [DECIDED_AS_A_WHOLE] : []),
  ];
  const { mixed } = ofMarks;
  // Named one by one, since Node 20 takes longer over spreads here than over all the rest.
  const { start, end, language, words, usersNeutral } = sentence;
  const { label, score, confidence } = tone;
  // prettier-ignore
  return {
    start, end, language, words, usersNeutral, positive: walk.positive, negative: walk.negative,
    label, score, confidence, mixed, marks, reasons, withdrawn, isOverruled, rudeness, rude, encoding, opinion,
  };
}

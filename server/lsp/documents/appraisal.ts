import type { PassageDigest } from "../../sentence/document";
import type { Rudeness } from "../../sentence/rudeness";
import type { DecidedSentence } from "../../sentence/sentence";
import type { DecidedPassage } from "../../sentence/verdict";
import type { Mark, Passage, Sentence } from "../../text/passage";
import type { Settings } from "../workspace/settings";

/** The model's part is absent where the walk alone has judged. */
export type JudgedSentence = Sentence & Partial<DecidedSentence>;

export interface JudgedPassage extends Passage, Partial<Pick<DecidedPassage, "opinion" | "rude" | "rudeness">> {
  readonly sentences: readonly JudgedSentence[];
}

export interface AppraisedSentence extends Pick<JudgedSentence, "start" | "end" | "label" | "score" | "confidence"> {
  readonly rude: (Rudeness & { readonly chance: number }) | undefined;
  /** The model has yet to read it, so the rest may still change. */
  readonly isUnread: boolean;
}

/** The little that is kept of each paragraph's passage. */
export interface Appraisal extends PassageDigest {
  readonly sentences: readonly AppraisedSentence[];
  /** Those that the settings show. */
  readonly marks: readonly Mark[];
}

/** What lets a pass over the whole document skip a section. */
export interface SectionTotals {
  /** The lowest ratio among the marks. */
  surest: number;
  sentences: number;
  rude: number;
  unread: number;
}

const NONE: readonly never[] = [];

export function shownMarks(marks: readonly Mark[], { show }: Settings): readonly Mark[] {
  const shown = show === "all" ? marks : marks.filter(({ effect }) => effect === show);
  return shown.length > 0 ? shown : NONE;
}

export function appraisalOf(
  passage: JudgedPassage,
  settings: Settings,
  isUnread: (sentence: Sentence) => boolean,
): Appraisal {
  const sentences = passage.sentences.map((sentence) => {
    const { start, end, label, score, confidence, rude, rudeness: chance = 0 } = sentence;
    return { start, end, label, score, confidence, rude: rude && { chance, ...rude }, isUnread: isUnread(sentence) };
  });
  // Named one by one, so that all appraisals have one shape, which makes a pass over them several times quicker.
  const { label, score, mixed, language, nonAnswer, positive, negative, words, unsupportedWords } = passage;
  const { asked, saysNothing, opinion, rude, rudeness } = passage;
  const marks = shownMarks(passage.marks, settings);
  // prettier-ignore
  return {
    label, score, mixed, language, nonAnswer, positive, negative, words, unsupportedWords,
    asked, saysNothing, opinion, rude, rudeness, sentences, marks,
  };
}

export function totalsOf(appraisals: readonly Appraisal[]): SectionTotals {
  const totals = { surest: Infinity, sentences: 0, rude: 0, unread: 0 };
  for (const { marks, sentences } of appraisals) {
    for (const { ratio } of marks) totals.surest = Math.min(totals.surest, ratio);
    for (const { rude, isUnread } of sentences) {
      totals.sentences++;
      if (rude) totals.rude++;
      if (isUnread) totals.unread++;
    }
  }
  return totals;
}

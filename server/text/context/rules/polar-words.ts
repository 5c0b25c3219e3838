import { EDGE, type Token } from "../../scan/token";
import type { Sense } from "../../terms/sense";
import { sumOf, type Evidence } from "../evidence";
import { senseAt } from "../part-of-speech";
import { whyToneless } from "../toneless";

export const WEIGHTS = {
  /** A word counts (1 − ratio)(1 + curve × ratio). */
  curve: 0.5,
  negativeWord: 1.15,
  noun: 0.85,
  predicate: 1.8,
  idiom: 1.43,
  emoji: 1.3,
  topic: 0.57,
  technical: 0.31,
  emphatic: 1.31,

  /** With less evidence than `undecided`, words whose ratio is this part of the way from gamma to 1 count too. */
  undecided: 0.26,
  leaningReach: 0.46,
  leaningAdjective: 1,
  leaningOther: 0.42,
};

/** Among programmers, a word with a higher ratio than this is as often a description as an opinion. */
const MILD_RATIO = 0.6;

/** Gives each word that the walk finds polar a clue, which the other rules then change. */
export function readPolarWords(evidence: Evidence): void {
  for (let token = evidence.sentence.first; token !== EDGE; token = token.next) {
    if (token.term.surest > 100 * evidence.gamma || !token.term.isContent) continue;
    const sense = senseAt(token);
    if (!evidence.isPolar(sense)) continue;
    const clue = evidence.mark(token, weightOf(token, sense), sense);
    const why = whyToneless(token, sense, evidence);
    if (why) {
      clue.ruleOut(why);
      continue;
    }
    if (token.traits.Topic && !sense.isUsers) clue.change(WEIGHTS.topic, "more a topic than an opinion");
    if (evidence.isTechnical && sense.ratio > MILD_RATIO)
      clue.change(WEIGHTS.technical, "in technical writing, so it counts for less");
    if (token.shape === "emphatic") clue.change(WEIGHTS.emphatic, "stressed by the way it is written");
  }
}

/** Where the marks leave a sentence undecided, the words that just miss a mark have a small say. */
export function readLeanings(evidence: Evidence): void {
  if (evidence.isTechnical || Math.abs(sumOf(evidence.clues)) >= WEIGHTS.undecided) return;
  const { gamma } = evidence;
  const most = gamma + WEIGHTS.leaningReach * (1 - gamma);
  for (let token = evidence.sentence.first; token !== EDGE; token = token.next) {
    if (
      token.term.surest > 100 * most ||
      !token.term.isContent ||
      token.isNegated ||
      token.cue !== "None" ||
      token.traits.Topic
    )
      continue;
    const sense = senseAt(token);
    if (sense.ratio <= gamma || sense.ratio > most || whyToneless(token, sense, evidence)) continue;
    const share = sense.pos === "a" ? WEIGHTS.leaningAdjective : WEIGHTS.leaningOther;
    evidence.hint(token, share * weightOf(token, sense), sense.sign > 0 ? "leans positive" : "leans negative");
  }
}

/** A word counts for most where it is what the sentence says: "it is awful", "it is a mess", "I hate". */
function weightOf({ term, previous }: Token, { sign, ratio, pos, reading }: Sense): number {
  const before = (previous.traits.Indefinite ? previous.previous : previous).wordClass;
  const ofKind = term.words === 0 ? WEIGHTS.emoji : !reading ? WEIGHTS.idiom : pos === "n" ? WEIGHTS.noun : 1;
  const ofPlace = before === "Copula" || before === "Subject" ? WEIGHTS.predicate : 1;
  return (sign > 0 ? 1 : -WEIGHTS.negativeWord) * ofKind * ofPlace * (1 - ratio) * (1 + WEIGHTS.curve * ratio);
}

/** How much each kind of evidence counts. docs/context.md says how these were chosen. */
export const WEIGHTS = {
  /** A word counts (1 − ratio)(1 + curve × ratio). */
  curve: 0.5,
  negativeWord: 1,
  noun: 0.7,
  predicate: 1.9,
  idiom: 1.55,
  technical: 0.38,
  emoji: 1.61,
  topic: 0.6,

  intensified: 1.8,
  diminished: 0.74,
  emphatic: 1.64,
  negatedPraise: 1.5,
  leastDenied: 0.61,
  negatedBlame: 0.3,
  remedied: 0.23,
  superlative: 1.5,
  overruled: 0.2,
  missed: 0.5,
  supposed: 0.69,
  unmet: 0.63,
  excess: 0.86,
  delay: 0.6,
  beforeContrast: 0.46,
  afterContrast: 1.33,
  /** The least evidence after a contrast that settles the sentence. */
  lastWord: 0.4,
  conceded: 0.25,
  asked: 0.34,
  exclaimed: 1.38,

  /** Evidence that belongs to no word. Either of the first two is too slight to give a sentence a label by itself. */
  bareNegation: 0.081,
  bareContrast: 0.006,
  bareExclamation: 0.2,
  deniedEvent: 0.19,
  /** With less evidence than `undecided`, words whose ratio is this part of the way from gamma to 1 count too. */
  undecided: 0.15,
  leaningReach: 0.5,
  leaningAdjective: 0.72,
  leaningOther: 0.5,
  request: 0.3,

  /** What a survey question adds before any word is read. */
  askedForComplaint: 0.15,
  askedForPraise: 1.1,
  /** Praise with a lower ratio than this is never read as a request. */
  plainPraise: 0.45,

  /** The score is (positive − negative) / (positive + negative + doubt + dilution × words). */
  doubt: 1,
  dilution: 0.015,
  neutralBand: 0.08,
  /** A passage is mixed when its weaker side has this much evidence, and this share of the stronger side's less 1. */
  mixedEvidence: 0.2,
  mixedShare: 0.4,
};

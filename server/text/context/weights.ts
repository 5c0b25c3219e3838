/** How much each kind of evidence counts. docs/context.md says how these were chosen. */
export const WEIGHTS = {
  /** A word counts (1 − ratio)(1 + curve × ratio). */
  curve: 0.5,
  negativeWord: 1.15,
  noun: 0.85,
  predicate: 1.8,
  idiom: 1.43,
  technical: 0.31,
  emoji: 1.3,
  topic: 0.57,

  // What each rule of context multiplies a word by or, where the word itself is neutral, gives it.
  intensified: 1.92,
  diminished: 0.8,
  emphatic: 1.31,
  negatedPraise: 0.65,
  leastDenied: 0.45,
  negatedBlame: 0.3,
  remedied: 0.14,
  superlative: 1.5,
  overruled: 0.2,
  missed: 0.55,
  supposed: 0.69,
  unmet: 0.53,
  excess: 1.2,
  delay: 0.4,
  beforeContrast: 0.37,
  afterContrast: 1.27,
  /** The least evidence after a contrast that settles the sentence. */
  lastWord: 0.5,
  conceded: 0.31,
  asked: 0.3,
  exclaimed: 1.49,

  /** Evidence that belongs to no polar word. A bare negation is too slight to give a sentence a label by itself. */
  bareNegation: 0.084,
  deniedEvent: 0.21,
  bareExclamation: 0.2,
  request: 0.55,

  /** With less evidence than `undecided`, words whose ratio is this part of the way from gamma to 1 count too. */
  undecided: 0.26,
  leaningReach: 0.46,
  leaningAdjective: 1,
  leaningOther: 0.42,

  /** What a survey question adds before any word is read. */
  askedForComplaint: 0.25,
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

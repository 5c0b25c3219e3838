/** How much each kind of evidence counts. docs/context.md says how these were chosen. */
export const WEIGHTS = {
  /** A word counts (1 − ratio)(1 + curve × ratio). */
  curve: 0.5,
  negativeWord: 1,
  noun: 0.77,
  predicate: 1.8,
  idiom: 1.31,
  technical: 0.37,
  emoji: 1.28,
  topic: 0.6,

  intensified: 1.8,
  diminished: 0.74,
  emphatic: 1.75,
  negatedPraise: 1.5,
  leastDenied: 0.53,
  negatedBlame: 0.41,
  remedied: 0.41,
  superlative: 1.5,
  missed: 0.5,
  supposed: 0.66,
  unmet: 0.63,
  excess: 0.86,
  delay: 0.4,
  beforeContrast: 0.51,
  afterContrast: 1.4,
  /** The least evidence after a contrast that settles the sentence. */
  lastWord: 0.4,
  conceded: 0.25,
  asked: 0.3,
  exclaimed: 1.62,

  /** Evidence that belongs to no word. Either of the first two is too slight to give a sentence a label by itself. */
  bareNegation: 0.059,
  bareContrast: 0.028,
  bareExclamation: 0.2,
  deniedEvent: 0.14,
  request: 0.3,

  /** What a survey question adds before any word is read. */
  askedForComplaint: 0.25,
  askedForPraise: 1.1,
  /** Praise with a lower ratio than this is never read as a request. */
  plainPraise: 0.45,

  /** The score is (positive − negative) / (positive + negative + doubt + dilution × words). */
  doubt: 1,
  dilution: 0,
  neutralBand: 0.08,
  /** A passage is mixed when its weaker side has this much evidence, and this share of the stronger side's less 1. */
  mixedEvidence: 0.2,
  mixedShare: 0.4,
};

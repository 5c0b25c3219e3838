/** How much each kind of evidence counts. docs/context.md says how these were chosen. */
export const WEIGHTS = {
  /** A word counts (1 − ratio)(1 + curve × ratio). */
  curve: 0.5,
  negativeWord: 1.2,
  noun: 0.8,
  predicate: 1.67,
  idiom: 1.45,
  technical: 0.2,
  emoji: 1.55,
  topic: 0.8,

  intensified: 1.6,
  diminished: 0.8,
  emphatic: 1.52,
  negatedPraise: 1.41,
  leastDenied: 0.65,
  negatedBlame: 0.35,
  remedied: 0.77,
  superlative: 1.5,
  missed: 0.55,
  supposed: 0.33,
  unmet: 0.67,
  excess: 0.64,
  delay: 0.4,
  beforeContrast: 0.4,
  afterContrast: 1.16,
  /** The least evidence after a contrast that settles the sentence. */
  lastWord: 0.4,
  conceded: 0.25,
  asked: 0.75,
  exclaimed: 2,

  /** Evidence that belongs to no polar word. */
  bareNegation: 0.12,
  bareContrast: 0.05,
  bareExclamation: 0.2,
  burden: 0.1,
  request: 0.3,

  /** What a survey question adds before any word is read. */
  askedForComplaint: 0.25,
  askedForPraise: 1.31,
  /** Praise with a lower ratio than this is never read as a request. */
  plainPraise: 0.65,

  /** The score is (positive − negative) / (positive + negative + doubt + dilution × words). */
  doubt: 1,
  dilution: 0.02,
  neutralBand: 0.08,
  /** A passage is mixed when its weaker side has this much evidence, and this share of the stronger side's less 1. */
  mixedEvidence: 0.2,
  mixedShare: 0.4,
};

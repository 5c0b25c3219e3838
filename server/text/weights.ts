/** How much each kind of evidence counts. docs/context.md says how these were chosen. */
export const WEIGHTS = {
  /** A word counts (1 − ratio)(1 − curve × ratio). */
  curve: 0,
  negativeWord: 1.2,
  noun: 0.8,
  verb: 0.9,
  emoji: 1.3,
  topic: 0.3,

  intensified: 1.4,
  diminished: 0.7,
  emphatic: 1.3,
  negatedPraise: 1,
  leastDenied: 0.5,
  negatedBlame: 0.4,
  remedied: 0.3,
  superlative: 1.5,
  missed: 0.8,
  supposed: 0.5,
  unmet: 0.8,
  excess: 0.9,
  delay: 0.6,
  beforeContrast: 0.45,
  afterContrast: 1.3,
  conceded: 0.4,
  asked: 0.6,
  exclaimed: 1.2,
  personal: 1,

  /** Evidence that belongs to no polar word. */
  bareNegation: 0.2,
  bareContrast: 0.05,
  bareExclamation: 0.1,
  burden: 0.1,
  request: 0.4,

  /** What a survey question adds before any word is read. */
  askedForComplaint: 0.7,
  askedForPraise: 0.7,

  /** The score is (positive − negative) / (positive + negative + doubt + dilution × words). */
  doubt: 1,
  dilution: 0.02,
  neutralBand: 0.08,
  /** A passage is mixed when its weaker side has this much evidence, and this share of the stronger side's less 1. */
  mixedEvidence: 0.2,
  mixedShare: 0.4,
};

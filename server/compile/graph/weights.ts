export const RELATIONS = [
  "synonym",
  "similar",
  "hypernym",
  "hyponym",
  "derivation",
  "derivationOfSynonym",
  "antonym",
  "antonymOfSynonym",
  "sameLemma",
  "negatingAffix",
  "suffix",
  "partOfPhrase",
  "gloss",
  "negatedGloss",
  "glossBack",
  "translation",
  "neighbour",
  "neighbourOfOtherPos",
] as const;
export type Relation = (typeof RELATIONS)[number];

/**
 * The logarithms of a link's shares, crowd and place; the cosine of its ends' adapted vectors, times its sign; and the
 * cosine of their vectors as GloVe has them.
 */
export const FEATURES = ["fromShare", "toShare", "crowd", "place", "similarity", "company"] as const;
export type Feature = (typeof FEATURES)[number];

/** The logarithm of a link's weight is its relation's number here, plus each of its features times that one's. */
export type Weights = Readonly<Record<Relation | Feature, number>>;

/** Set by judgement. The vectors are adapted on a graph with these weights, and fitting starts from them. */
export const FIRST_WEIGHTS: Weights = {
  synonym: 0,
  similar: 0,
  hypernym: -0.7,
  hyponym: -1,
  derivation: 0,
  derivationOfSynonym: -0.9,
  antonym: 1.5,
  antonymOfSynonym: 1,
  sameLemma: -1.2,
  negatingAffix: 0.3,
  suffix: -0.2,
  partOfPhrase: -1,
  gloss: -0.3,
  negatedGloss: 0.3,
  glossBack: -1.2,
  translation: -1,
  neighbour: -1,
  neighbourOfOtherPos: -1.7,
  fromShare: 0.6,
  toShare: 0.5,
  crowd: -0.6,
  place: -0.25,
  similarity: 2,
  company: 1,
};

/** What test/evaluation/words/fit.ts prints. */
export const WEIGHTS: Weights = {
  synonym: -0.14,
  similar: -0.14,
  hypernym: -0.41,
  hyponym: -0.89,
  derivation: 0.06,
  derivationOfSynonym: -0.56,
  antonym: 0.74,
  antonymOfSynonym: 0.57,
  sameLemma: -1.35,
  negatingAffix: 0.31,
  suffix: 0.01,
  partOfPhrase: -1.21,
  gloss: -0.48,
  negatedGloss: 0.36,
  glossBack: -0.73,
  translation: -0.23,
  neighbour: -1.13,
  neighbourOfOtherPos: -1.9,
  fromShare: 0.29,
  toShare: 0.31,
  crowd: -0.46,
  place: -0.15,
  similarity: 1.72,
  company: 1.66,
};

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
 * The logarithms of a link's shares, crowd and place; the cosines of its ends' adapted and contrast vectors, times its
 * sign; and the cosine of their vectors as GloVe has them.
 */
export const FEATURES = ["fromShare", "toShare", "crowd", "place", "similarity", "contrast", "company"] as const;
export type EdgeFeature = (typeof FEATURES)[number];

/** The logarithm of a link's weight is its relation's number here, plus each of its features times that one's. */
export type EdgeWeights = Readonly<Record<Relation | EdgeFeature, number>>;

export const WITHOUT_VECTORS = { similarity: 0, contrast: 0, company: 0 };

/** Set by judgement. The vectors are adapted on a graph with these weights, and fitting starts from them. */
export const FIRST_WEIGHTS: EdgeWeights = {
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
  similarity: 1.2,
  contrast: 1,
  company: 1.5,
};

/** What test/evaluation/words/fit.ts prints. */
export const WEIGHTS: EdgeWeights = {
  synonym: -0.17,
  similar: -0.19,
  hypernym: -0.3,
  hyponym: -0.81,
  derivation: 0.09,
  derivationOfSynonym: -0.65,
  antonym: 0.63,
  antonymOfSynonym: 0.42,
  sameLemma: -1.3,
  negatingAffix: 0.21,
  suffix: 0.07,
  partOfPhrase: -1.23,
  gloss: -0.32,
  negatedGloss: 0.34,
  glossBack: -0.76,
  translation: -0.38,
  neighbour: -0.91,
  neighbourOfOtherPos: -1.81,
  fromShare: 0.31,
  toShare: 0.34,
  crowd: -0.42,
  place: -0.11,
  similarity: 0.94,
  contrast: 1.08,
  company: 1.7,
};

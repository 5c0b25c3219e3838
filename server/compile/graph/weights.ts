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

/** The logarithms of a link's shares, crowd and place, and the cosine of its ends' adapted vectors, times its sign. */
export const FEATURES = ["fromShare", "toShare", "crowd", "place", "similarity"] as const;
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
};

/** What `npm run fit -- edges` prints. */
export const WEIGHTS: Weights = {
  synonym: -0.03,
  similar: -0.21,
  hypernym: -0.42,
  hyponym: -0.73,
  derivation: 0.06,
  derivationOfSynonym: -0.64,
  antonym: 0.21,
  antonymOfSynonym: 0.22,
  sameLemma: -0.61,
  negatingAffix: -0.16,
  suffix: -0.16,
  partOfPhrase: -1.59,
  gloss: -0.77,
  negatedGloss: 0.8,
  glossBack: -0.2,
  translation: -0.13,
  neighbour: -0.94,
  neighbourOfOtherPos: -1.75,
  fromShare: 0.21,
  toShare: 0.36,
  crowd: -0.89,
  place: -0.06,
  similarity: 2.41,
};

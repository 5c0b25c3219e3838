import { readTable } from "../sources/tables";
import { inflectedNodes } from "./lemmas";
import type { WordNet } from "./wordnet";

interface SeedLexicon {
  readonly folder: string;
  readonly name: string;
  /** Turns its ratings into ours, where 1 is mild and 3 is strong. */
  readonly scale: number;
  /** It says how strong each word is, and not only which way it leans. */
  readonly isGraded: boolean;
}

const VADER: SeedLexicon = { folder: "vader", name: "VADER", scale: 1, isGraded: true };
const UNGRADED_RATING = 1.5;
const LEXICONS: readonly SeedLexicon[] = [
  VADER,
  { folder: "afinn", name: "AFINN", scale: 1, isGraded: true },
  { folder: "hu-liu", name: "Hu and Liu", scale: UNGRADED_RATING, isGraded: false },
  { folder: "emoji-emotion", name: "emoji-emotion", scale: 1, isGraded: true },
  { folder: "emojibase", name: "Unicode's emoji keywords", scale: 1, isGraded: true },
];

/** Numbers, and faces that are more often list items or drives: "143", "8)", "d:". */
const NOT_A_FACE = /^[(\d][^a-z]*\d$|^\d[^a-z]*$|^[a-z][:;=]$/;

/** Negation is read from the sentence, so "not good" is no entry of its own. */
const NEGATED = /^(not|no|dont) /;

type Ratings = Map<SeedLexicon, number>;

/** What the lexicons say of one word, taken together. */
export interface RatedOpinion {
  readonly sign: 1 | -1;
  /** The mean rating, in the direction of `sign`. */
  readonly rating: number;
  /** The names of the lexicons that agree with `sign`. */
  readonly sources: readonly string[];
  readonly isDisputed: boolean;
}

export interface Opinions {
  readonly byNode: ReadonlyMap<number, RatedOpinion>;
  /** Slang, misspellings, faces and phrases that WordNet lacks. */
  readonly outside: ReadonlyMap<string, RatedOpinion>;
}

export function readOpinions(wordnet: WordNet, commonWords: readonly string[]): Opinions {
  const common = new Set(commonWords);
  const ofLemmas = new Map<number, Ratings>();
  const ofForms = new Map<number, Ratings[]>();
  const outside = new Map<string, Ratings>();
  for (const [spelling, ratings] of readRatings()) {
    const listed = wordnet.nodesOf.get(spelling) ?? [];
    const lemmas = listed.filter((node) => !wordnet.nodes[node].isName);
    const stems = lemmas.length > 0 ? [] : inflectedNodes(wordnet, spelling);
    for (const node of lemmas) ofLemmas.set(node, ratings);
    for (const node of stems) ofForms.set(node, [...(ofForms.get(node) ?? []), ratings]);
    if (lemmas.length + stems.length > 0 || NOT_A_FACE.test(spelling) || NEGATED.test(spelling)) continue;

    // VADER rates the chat meaning of initials that are names anywhere else: "kia", "xp".
    const hasOtherUse = listed.length > 0 || (spelling.length <= 3 && common.has(spelling));
    if (!(hasOtherUse && ratings.size === 1 && ratings.has(VADER))) outside.set(spelling, ratings);
  }

  // A lexicon that lists only "crashes" and "crashed" has rated "crash".
  for (const [node, forms] of ofForms) {
    const ratings = new Map(ofLemmas.get(node));
    for (const lexicon of LEXICONS) {
      const rated = forms.flatMap((form) => form.get(lexicon) ?? []);
      if (rated.length > 0 && !ratings.has(lexicon)) ratings.set(lexicon, sum(rated) / rated.length);
    }
    ofLemmas.set(node, ratings);
  }
  return { byNode: opinionsOf(ofLemmas), outside: opinionsOf(outside) };
}

function readRatings(): Map<string, Ratings> {
  const bySpelling = new Map<string, Ratings>();
  for (const lexicon of LEXICONS) {
    for (const [word, rating] of readTable(`${lexicon.folder}/ratings.tsv`)) {
      if (Number(rating) === 0) continue;
      const ratings = bySpelling.get(word.toLowerCase()) ?? new Map<SeedLexicon, number>();
      bySpelling.set(word.toLowerCase(), ratings.set(lexicon, lexicon.scale * Number(rating)));
    }
  }
  return bySpelling;
}

function opinionsOf<Key>(rated: ReadonlyMap<Key, Ratings>): Map<Key, RatedOpinion> {
  const opinions = new Map<Key, RatedOpinion>();
  for (const [key, ratings] of rated) {
    const total = sum([...ratings.values()]);
    if (total === 0) continue;
    const sign = total > 0 ? 1 : -1;
    const graded = [...ratings].flatMap(([lexicon, rating]) => (lexicon.isGraded ? sign * rating : []));
    const sources = LEXICONS.filter((lexicon) => sign * (ratings.get(lexicon) ?? 0) > 0).map(({ name }) => name);
    const rating = graded.length > 0 ? sum(graded) / graded.length : UNGRADED_RATING;
    opinions.set(key, { sign, rating, sources, isDisputed: sources.length < ratings.size });
  }
  return opinions;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

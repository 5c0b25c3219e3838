import { inOneShape, oneStepFrom } from "../blend";
import type { Reading } from "../lexicon";
import type { EnglishModel } from "../model/english";
import { byPrefix, bySuffix } from "./affixes";
import { byHashtag, byHyphens, byJoining } from "./compounds";
import { correctSpelling } from "./misspelling";
import type { GuessSource, ListedWords } from "./parts";
import { knownRespelling, soundAlikes, unstretched } from "./respelling";

const NONE: readonly Reading[] = [];
const GUESSABLE = /^[a-z][a-z0-9'*!-]{1,79}$/;
const LONGEST_WORD = 40;
const EVERYDAY_RANK = 10_000;
/** Grammar words, which are not listed, are at least this common. */
const GRAMMAR_RANK = 1000;

/** Reads an English spelling that is not listed, by way of listed words. Where in doubt it gives no reading. */
export class Guesser implements ListedWords {
  constructor(
    private readonly model: EnglishModel,
    readonly listed: (spelling: string) => readonly Reading[],
    private readonly steps: number,
  ) {}

  rankOf(spelling: string): number {
    return this.model.rankOf(spelling);
  }

  guess(spelling: string): readonly Reading[] {
    if (spelling.startsWith("#")) return this.hashtag(spelling);
    if (!GUESSABLE.test(spelling)) return NONE;
    const isCommon = this.rankOf(spelling) < Infinity;
    const respelt = this.respelt(spelling, isCommon);
    if (respelt !== undefined) return this.listed(respelt);
    if (spelling.length > LONGEST_WORD) return NONE;
    if (spelling.includes("-")) return this.hyphenated(spelling);
    if (/[^a-z]/.test(spelling)) return NONE;

    // A common spelling that no dictionary lists is a name or a grammar word, not a slip.
    const corrected = isCommon ? undefined : correctSpelling(this.model, spelling);
    const source = corrected?.isSlight ? undefined : (byPrefix(this, spelling) ?? bySuffix(this, spelling));
    if (corrected && !source && (corrected.isSlight || !this.isPrefixed(spelling)))
      return this.listed(corrected.spelling);
    return this.build(spelling, source ?? (isCommon ? undefined : byJoining(this, spelling)));
  }

  /** "Pretest" is no slip for "protest". */
  private isPrefixed(word: string): boolean {
    const rest = word.replace(/^(?:pre|re|de|co|sub)/, "");
    return rest !== word && this.rankOf(rest) < EVERYDAY_RANK;
  }

  /** The commonest word that this one may be a playful spelling of, listed or not: "sooo" is "so", and no "soo". */
  private respelt(word: string, isCommon: boolean): string | undefined {
    const known = knownRespelling(word);
    if (known !== undefined) return known;
    // Only a dropped g is common enough to be ranked: "lovin".
    if (isCommon)
      return word.length > 4 && word.endsWith("in") && 4 * this.rankOf(`${word}g`) < this.rankOf(word)
        ? `${word}g`
        : undefined;
    let best: string | undefined;
    let bestRank = Infinity;
    for (const plain of soundAlikes(word).concat(unstretched(word))) {
      const spelling = knownRespelling(plain) ?? plain;
      const rank = Math.min(this.rankOf(spelling), Number.MAX_VALUE);
      if (rank < bestRank && (rank < GRAMMAR_RANK || this.listed(spelling).length > 0))
        [best, bestRank] = [spelling, rank];
    }
    return best;
  }

  private hashtag(spelling: string): readonly Reading[] {
    const tag = spelling.slice(1);
    if (tag.length > LONGEST_WORD || !/^[a-z]\w{2,}$/.test(tag)) return NONE;
    const listed = this.listed(tag);
    if (listed.length > 0) return listed;
    const guessed = this.guess(tag);
    return guessed.length > 0 || this.rankOf(tag) < Infinity ? guessed : this.build(spelling, byHashtag(this, tag));
  }

  private hyphenated(word: string): readonly Reading[] {
    const parts = word.split("-");
    const joined = this.listed(parts.join(""));
    if (joined.length > 0) return joined;
    const spaced = this.listed(parts.join(" "));
    if (spaced.length > 0) return spaced;
    return this.build(word, byPrefix(this, word) ?? bySuffix(this, word) ?? byHyphens(this, parts));
  }

  private build(lemma: string, source: GuessSource | undefined): readonly Reading[] {
    if (!source) return NONE;
    const { reading, relation, pos } = source;
    const opposite = relation === "opposite";
    const { steps } = this;
    const { toPositive, toNegative } =
      relation === "none" ? { toPositive: steps, toNegative: steps } : oneStepFrom(reading, opposite, steps);
    const { language, node } = reading;
    const builtOn = { reading, opposite };
    return [inOneShape({ language, node, lemma, pos, inflection: "base", share: 1, toPositive, toNegative, builtOn })];
  }
}

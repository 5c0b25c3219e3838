import { definitionOf, FOREIGN_LANGUAGES, type Language } from "../../../languages/registry";
import { plainSpelling } from "../../../languages/spelling";
import { normalSpelling } from "../../../lexicon/spelling";
import { zipfOf } from "../sources";

const MOST_WORDS = 3;
/** On the Zipf scale, 2 is once in ten million words. */
const RAREST = 1.4;
const RAREST_PHRASE = 2;

const CAPITALISING = FOREIGN_LANGUAGES.map((language) => definitionOf(language).sources)
  .filter(({ capitalisesNouns }) => capitalisesNouns)
  .map(({ longCode }) => longCode);

export function lemmaOf(written: string): string {
  return plainSpelling(normalSpelling(written.replaceAll("_", " ")));
}

export function isName(written: string, longCode: string): boolean {
  return !CAPITALISING.includes(longCode) && /\p{Lu}/u.test(written);
}

/** Chooses the words of one language that are worth shipping, which halves its model. */
export class Sieve {
  readonly kept = new Set<string>();
  private readonly letters: RegExp;
  private readonly keepsRareWords: boolean;

  constructor(
    language: Language,
    private readonly zipfs: ReadonlyMap<string, number>,
  ) {
    const { script, sources } = definitionOf(language);
    this.letters = new RegExp(`^[${script.source} '-]+$`, "u");
    this.keepsRareWords = sources.isThinlyCovered ?? false;
  }

  /** Subtitles lack many words of news and of the office, so a single word that `isWellAttested` is kept too. */
  keeps(lemma: string, isWellAttested = false): boolean {
    const words = lemma.split(" ").length;
    if (lemma.length < 2 || words > MOST_WORDS || !this.letters.test(lemma)) return false;
    const zipf = zipfOf(lemma, this.zipfs);
    const isWorthIt = this.keepsRareWords || (words > 1 ? zipf >= RAREST_PHRASE : isWellAttested || zipf >= RAREST);
    if (isWorthIt) this.kept.add(lemma);
    return isWorthIt;
  }
}

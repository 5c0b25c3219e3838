import { stemmer } from "@orama/stemmers/english";
import { TELLING_WORDS, VAGUE_NOUNS } from "../../languages/en/aspects";
import { ENGLISH } from "../../languages/en/grammar";
import { FIRST_NAMES } from "../../languages/en/people";
import { entriesOf } from "../../languages/lists";
import { grammarOf } from "../../languages/registry";
import type { Lexicon, Reading } from "../../lexicon/lexicon";
import { normalSpelling } from "../../lexicon/spelling";
import type { Span } from "../../text/passage";
import { shortHashOf } from "./hash";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)?/gu;
const REMEMBERED_WORDS = 20_000;
/** A word whose ratio is below this is an opinion, and no subject. */
const CLEARLY_POLAR = 0.6;
const RARE_RANK = 1000;
/** A commoner word, such as "taking", adds nothing to a name. */
const COMMON = 0.8;
const [VAGUE, NAMES, TELLING] = [VAGUE_NOUNS, FIRST_NAMES, TELLING_WORDS].map((list) => new Set(entriesOf(list)));

export interface SpokenWord {
  /** Its stem, hashed. A function word or a number has none. */
  readonly term?: number;
  /** From 0 to 1: low for a word such as "get", which turns up whatever the subject. */
  readonly rarity?: number;
  readonly isVague?: boolean;
  /** A `subject` could name a theme. A `noun` is too vague to do so alone, and a `modifier` can only go before one. */
  readonly role: "subject" | "noun" | "modifier" | "other";
}

function roleOf(spelling: string, readings: readonly Reading[]): SpokenWord["role"] {
  if (spelling.length < 2 || NAMES.has(spelling) || spelling.includes("'")) return "other";
  if (readings.length === 0) return "subject";
  const nouns = readings.filter(({ pos }) => pos === "n" || pos === null);
  const share = nouns.reduce((sum, reading) => sum + reading.share, 0);
  const { toPositive, toNegative, lemma, inflection } = share >= 0.4 ? nouns[0] : readings[0];
  if (Math.min(toPositive, toNegative) < CLEARLY_POLAR * Math.max(toPositive, toNegative)) return "other";
  if (share >= 0.4) return VAGUE.has(lemma) || VAGUE.has(spelling) ? "noun" : "subject";
  return inflection === "gerund" || share > 0.1 ? "modifier" : "other";
}

/** The words of one language, as themes and the learner compare them. */
export class Wording {
  /** Matches where a sentence turns from one thing to another. */
  readonly turns: RegExp;
  private readonly words = new Map<string, SpokenWord>();
  private readonly describe: (written: string) => SpokenWord;

  constructor(lexicon: Lexicon, language: string) {
    const grammar = language === "en" ? ENGLISH : grammarOf(language);
    const turns = entriesOf(`${grammar.contrasts},${grammar.concessions}`).filter((entry) =>
      /^[\p{L}\p{M}]+$/u.test(entry),
    );
    this.turns = new RegExp(["; ", ...turns.map((turn) => `,? ${turn},? `)].join("|"), "giu");
    const { functionWords, negators, intensifiers, diminishers, cues } = grammar;
    const idle = new Set([
      ...turns,
      ...[functionWords, negators, intensifiers, diminishers, cues?.Subordinator].flatMap((list) => entriesOf(list)),
    ]);
    this.describe = (written) => {
      const spelling = normalSpelling(written).replace(/^\p{L}{1,2}'(?=\p{L}{3})|(?<=\p{L}{4})'s$/u, "");
      if (TELLING.has(spelling)) return { term: shortHashOf(spelling), role: "other" };
      if (idle.has(grammar.fold?.(spelling) ?? spelling) || /^\d/.test(spelling)) return { role: "other" };
      const readings = lexicon.readings(spelling, language);
      const role = roleOf(spelling, readings);
      const lemma = readings.at(0)?.lemma ?? spelling;
      const rarity = language === "en" ? Math.min(1, Math.log(lexicon.rankOf(lemma)) / Math.log(RARE_RANK)) : 1;
      return {
        term: shortHashOf(language === "en" ? stemmer(lemma) : lemma),
        rarity,
        isVague: VAGUE.has(spelling),
        role: role === "modifier" && rarity < COMMON ? "other" : role,
      };
    };
  }

  wordsIn(text: string): (Span & { readonly word: SpokenWord })[] {
    return Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
      start: index,
      end: index + written.length,
      word: this.wordOf(written),
    }));
  }

  termsIn(text: string): number[] {
    const terms = new Set<number>();
    for (const written of text.match(WORD) ?? []) {
      const { term } = this.wordOf(written);
      if (term !== undefined) terms.add(term);
    }
    return [...terms];
  }

  private wordOf(written: string): SpokenWord {
    let word = this.words.get(written);
    if (!word) {
      if (this.words.size >= REMEMBERED_WORDS) this.words.clear();
      this.words.set(written, (word = this.describe(written)));
    }
    return word;
  }
}

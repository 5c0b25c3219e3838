import { LRUCache } from "lru-cache";
import { ENGLISH } from "../../languages/en/grammar";
import { entriesOf } from "../../languages/lists";
import { grammarOf } from "../../languages/registry";
import type { Lexicon, PartOfSpeech } from "../../lexicon/lexicon";
import type { Span } from "../../text/passage";
import { normalSpelling } from "../../lexicon/spelling";
import { shortHashOf } from "./hash";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)?/gu;
const REMEMBERED_WORDS = 50_000;

export interface SpokenWord {
  readonly spelling: string;
  /** Its stem, hashed. A function word has none. */
  readonly term?: number;
  readonly pos?: PartOfSpeech | null;
}

/** The words of one language, as themes and the learner compare them. */
export class Wording {
  /** Matches where a sentence turns from one thing to another. */
  readonly turns: RegExp;
  private readonly words: LRUCache<string, SpokenWord>;

  constructor(lexicon: Lexicon, language: string) {
    const grammar = language === "en" ? ENGLISH : grammarOf(language);
    const turns = entriesOf(`${grammar.contrasts},${grammar.concessions}`).filter((entry) => /^\p{L}+$/u.test(entry));
    this.turns = new RegExp(`; |,? (?:${["\\0", ...turns].join("|")}),? `, "giu");
    const idle = new Set(entriesOf(grammar.functionWords));
    const describe = (written: string): SpokenWord => {
      const spelling = normalSpelling(written);
      if (idle.has(grammar.fold?.(spelling) ?? spelling)) return { spelling };
      const reading = lexicon.readings(spelling, language).at(0);
      return { spelling, term: shortHashOf(reading?.lemma ?? spelling), pos: reading?.pos };
    };
    this.words = new LRUCache({ max: REMEMBERED_WORDS, memoMethod: describe });
  }

  wordsIn(text: string): (Span & { readonly word: SpokenWord })[] {
    return Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
      start: index,
      end: index + written.length,
      word: this.words.memo(written),
    }));
  }

  termsIn(text: string): number[] {
    const terms = new Set<number>();
    for (const written of text.match(WORD) ?? []) {
      const { term } = this.words.memo(written);
      if (term !== undefined) terms.add(term);
    }
    return [...terms];
  }
}

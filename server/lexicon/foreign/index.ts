import { type Language, LANGUAGES } from "../../languages/registry";
import { inOneShape } from "../blend";
import type { EnglishLexicon } from "../english/english-lexicon";
import type { Reading } from "../lexicon";
import type { WordModel } from "../model/word-model";
import type { Overlay } from "../overlay/overlay";
import type { Solver } from "../overlay/solver";
import type { ForeignLanguage } from "./language";

/* eslint-disable @typescript-eslint/no-require-imports -- English text never pays for loading the other languages. */
const planning = () => require("./plan") as typeof import("./plan");
const solving = () => require("./language") as typeof import("./language");
/* eslint-enable @typescript-eslint/no-require-imports */

/** The languages that this process has read, which the next lexicon is likely to be asked for too. */
const used = new Set<Language>();

/** Every language but English, each loaded and, if need be, solved when it is first asked for. */
export class ForeignLexicon {
  /** English included. */
  readonly languages: readonly Language[];
  private readonly loaded = new Map<Language, ForeignLanguage>();

  constructor(
    private readonly model: WordModel,
    private readonly english: EnglishLexicon,
    private readonly overlay: Overlay,
  ) {
    this.languages = [...new Set([...LANGUAGES, ...(overlay.dictionaries ?? []).map(({ language }) => language)])];
  }

  /** Solves the languages that are in use, so that their next word does not hold up this thread. */
  async prepare(solver: Solver): Promise<void> {
    for (const language of this.languages.filter((code) => used.has(code))) {
      const plan = new (planning().ForeignPlan)(language, this.model, this.english, this.overlay);
      const solved = plan.isBuiltIn ? undefined : await solver(plan.job());
      this.loaded.set(language, new (solving().ForeignLanguage)(plan, this.english, solved));
    }
  }

  /** A word borrowed from English has English readings. */
  readings(spelling: string, language: Language): readonly Reading[] {
    return this.languages.includes(language) ? Array.from(this.load(language).readings(spelling), inOneShape) : [];
  }

  /** The phrases are in loose spelling. */
  phrasesFrom(word: string, language: Language): readonly string[] {
    return this.languages.includes(language) ? this.load(language).phrasesFrom(word) : [];
  }

  load(language: Language): ForeignLanguage {
    let loaded = this.loaded.get(language);
    if (!loaded) {
      const plan = new (planning().ForeignPlan)(language, this.model, this.english, this.overlay);
      this.loaded.set(language, (loaded = new (solving().ForeignLanguage)(plan, this.english)));
      used.add(language);
    }
    return loaded;
  }
}

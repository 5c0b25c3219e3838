import type { DistinctAnswer } from "../answers/collection";
import type { AnswerReader } from "../answers/reader";
import type { Theme } from "../judged";
import type { Pace } from "../judging/pace";
import type { Lesson } from "../judging/teaching";
import type { CodebookFile, SurveyCache } from "../project";
import type { Coding, Store } from "../store";
import { isSameName, parseCodebook, themesAmong } from "./codebook";
import { type Frame, historyOf } from "./frame";
import type { Scheme } from "./scheme";

export class ThemeFinder {
  constructor(
    readonly cache: SurveyCache,
    readonly method: string,
  ) {}

  frameOf(codebook: CodebookFile | undefined, _given: ReadonlyMap<number, readonly string[]>, store: Store): Frame | undefined {
    return codebook && { themes: themesAmong(parseCodebook(codebook)).map((theme) => historyOf(theme, store)), deleted: [] };
  }

  schemeFor(_answers: readonly DistinctAnswer[], frame: Frame | undefined, _lessons: readonly Lesson[], _reader: AnswerReader, _pace: Pace): Promise<Scheme> {
    const themes = frame?.themes ?? [];
    return Promise.resolve({ themes, themeNamed: (name) => themes.find((one) => isSameName(one.name, name)), matchesIn: () => [], matchWith: () => undefined });
  }

  split(_theme: string, _keyOf: (answer: DistinctAnswer) => string): Promise<{ halves: Theme[]; halfOf: (coding: Coding) => Theme | undefined }> {
    return Promise.resolve({ halves: [], halfOf: () => undefined });
  }
}

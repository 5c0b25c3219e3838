import type { AnswerReading } from "../answers/reading";
import type { Theme } from "../judged";

export interface ThemeMatch {
  readonly theme: string;
  readonly clause: number;
  readonly typicality: number;
}

export interface Scheme {
  readonly themes: readonly Theme[];
  themeNamed(name: string): Theme | undefined;
  matchesIn(reading: AnswerReading): readonly ThemeMatch[];
  matchWith(reading: AnswerReading, name: string): ThemeMatch | undefined;
}

import type { DistinctAnswer } from "../answers/collection";
import { hashOf } from "../answers/hash";
import type { AnswerReader } from "../answers/reader";
import type { Theme } from "../judged";
import type { RuledAnswer } from "../judging/rulings";
import { discoverThemes } from "./discovery";
import { type Frame, historyOf, linesOf } from "./frame";
import { profilesOf } from "./profiles";
import { remarksIn } from "./remarks";
import { Scheme } from "./scheme";

export interface FoundThemes {
  /** A hash of the remarks that they were found in. */
  readonly key: number;
  readonly themes: readonly Theme[];
}

/** Makes the scheme for a survey, and keeps it until something that it was made from changes. */
export class ThemeFinder {
  private made?: { readonly key: string; readonly scheme: Scheme };

  constructor(
    private readonly reader: AnswerReader,
    public found?: FoundThemes,
  ) {}

  /** With no frame, the themes are found in the answers. */
  async schemeFor(
    answers: readonly DistinctAnswer[],
    given: Frame | undefined,
    ruled: readonly RuledAnswer[],
    signal?: AbortSignal,
  ): Promise<Scheme> {
    const frame = given ?? (await this.discover(answers, signal));
    const coded = given ? ruled.filter(({ themes }) => themes) : [];
    const languages = [...new Set(answers.flatMap(({ reading }) => reading?.clauses.at(0)?.language ?? []))].sort();
    const key = JSON.stringify([
      frame,
      languages,
      coded.map(({ key, themes = [], isFullyCoded }) => [key, [...themes], isFullyCoded]),
    ]);
    if (this.made?.key !== key) {
      const profiles = await profilesOf(linesOf(frame), this.reader, languages, signal);
      this.made = { key, scheme: new Scheme(frame, profiles, coded) };
    }
    return this.made.scheme;
  }

  private async discover(answers: readonly DistinctAnswer[], signal?: AbortSignal): Promise<Frame> {
    const remarks = remarksIn(answers);
    const key = hashOf(remarks.map(({ text, weight }) => `${weight} ${text}`).join("\n"));
    if (this.found?.key !== key) this.found = { key, themes: await discoverThemes(remarks, this.reader, signal) };
    return { themes: this.found.themes.map((theme) => historyOf(theme, { themes: [] })), deleted: [] };
  }
}

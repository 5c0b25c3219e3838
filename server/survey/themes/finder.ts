import type { DistinctAnswer } from "../answers/collection";
import { hashOf } from "../answers/hash";
import type { AnswerReader } from "../answers/reader";
import type { RuledAnswer } from "../judging/rulings";
import { discoverThemes } from "./discovery";
import { type Frame, historyOf, linesOf } from "./frame";
import { profilesOf } from "./profiles";
import { remarksIn } from "./remarks";
import { Scheme } from "./scheme";

/** Makes the scheme for a survey, and keeps it until something that it was made from changes. */
export class ThemeFinder {
  private found?: { readonly key: number; readonly frame: Frame };
  private made?: { readonly key: string; readonly scheme: Scheme };

  constructor(private readonly reader: AnswerReader) {}

  /** With no frame, the themes are found in the answers. */
  async schemeFor(answers: readonly DistinctAnswer[], given: Frame | undefined, ruled: readonly RuledAnswer[], signal?: AbortSignal): Promise<Scheme> {
    const frame = given ?? (await this.discover(answers, signal));
    const coded = given ? ruled.filter(({ themes }) => themes) : [];
    const languages = [...new Set(answers.flatMap(({ reading }) => reading?.clauses.at(0)?.language ?? []))].sort();
    const key = JSON.stringify([frame, languages, coded.map(({ key, themes = [], isFullyCoded }) => [key, [...themes], isFullyCoded])]);
    if (this.made?.key !== key) {
      const profiles = await profilesOf(linesOf(frame), this.reader, languages, signal);
      this.made = { key, scheme: new Scheme(frame, profiles, coded) };
    }
    return this.made.scheme;
  }

  private async discover(answers: readonly DistinctAnswer[], signal?: AbortSignal): Promise<Frame> {
    const remarks = remarksIn(answers);
    const key = hashOf(remarks.map(({ text, weight }) => `${weight} ${text}`).join("\n"));
    if (this.found?.key !== key) {
      const themes = await discoverThemes(remarks, this.reader, signal);
      this.found = { key, frame: { themes: themes.map((theme) => historyOf(theme, { themes: [] })), deleted: [] } };
    }
    return this.found.frame;
  }
}

import { join } from "node:path";
import type { Lesson, LessonOptions } from "../../corpus/lesson";
import { Pace } from "../../corpus/pace";
import { DEFAULT_RELATED, DEFAULT_VARIANT } from "../../corpus/settings";
import { isFolder } from "../../host/folder";
import { InputError } from "../../common/input-error";
import type { Lexicon } from "../../lexicon/lexicon";
import { LINKS_FILE, userFolder } from "../../project/folders";
import { learnFromFiles, learnFromWeb } from "../../project/learning";
import { saveLinks, wordsLinkedIn } from "../../project/links";
import type { Preview } from "../../protocol/learning";
import type { ServerContext } from "../context";
import { pathOf, uriOfPath } from "../workspace/places";

const PROGRESS_MS = 100;

type Learning = (lexicon: Lexicon, options: LessonOptions, pace: Pace) => Promise<Lesson>;

/** Learns words, and holds the last lesson while the user looks it over. */
export class Lessons {
  private last?: { id: number; words: Lesson["words"]; file: string };
  private count = 0;

  constructor(private readonly context: ServerContext) {}

  learn(uris: readonly string[], editing: string | undefined, signal: AbortSignal): Promise<Preview> {
    const paths = uris.map(pathOf).filter((path) => path !== undefined);
    if (paths.length === 0 || paths.length < uris.length)
      throw new InputError("Words can be learned only from saved files.");
    // A folder's project is that of the files in it.
    const source = isFolder(paths[0]) ? uriOfPath(join(paths[0], "text.txt")) : uris[0];
    return this.preview([source, editing], signal, (lexicon, options, pace) =>
      learnFromFiles(lexicon, paths, options, pace),
    );
  }

  lookUp(word: string, server: string, uri: string | undefined, signal: AbortSignal): Promise<Preview> {
    return this.preview([uri], signal, (lexicon, options, pace) => learnFromWeb(lexicon, server, word, options, pace));
  }

  async save(id: number, chosen: readonly string[]): Promise<number> {
    const { last } = this;
    if (last?.id !== id) throw new InputError("These words are no longer at hand. Learn them again.");
    const wanted = new Set(chosen);
    const words = last.words.filter(({ word }) => wanted.has(word));
    const saved = wordsLinkedIn(last.file);
    const forgotten = last.words.map(({ word }) => word).filter((word) => saved.has(word) && !wanted.has(word));
    if (words.length + forgotten.length > 0) await saveLinks(last.file, words, { forgotten });
    if (this.last === last) this.last = undefined;
    await this.context.reloadWords();
    return words.length;
  }

  /** Words are for the project of the first of `uris` that is in the workspace, and never for a folder outside it. */
  private async preview(uris: readonly (string | undefined)[], signal: AbortSignal, study: Learning): Promise<Preview> {
    const uri = uris.find((one) => one !== undefined && this.context.isInWorkspace(one)) ?? "untitled:";
    const { lexicon, settings, encoder } = await this.context.judgesFor(uri);
    const file = join(this.context.projectFolderFor(uri) ?? userFolder(), LINKS_FILE);
    const options = { variant: DEFAULT_VARIANT, related: DEFAULT_RELATED, gamma: settings.gamma, encoder };
    const { words, passages, rareWords, warnings } = await study(lexicon, options, this.paceFor(signal));
    this.last = { id: ++this.count, words, file };
    const saved = wordsLinkedIn(file);
    const shown = words.map(({ word, label, ratio, passages, evidence, examples }) => ({
      word,
      label,
      ratio,
      passages,
      evidence,
      examples,
      isSaved: saved.has(word),
    }));
    return { id: this.count, words: shown, passages, rareWords, warnings, file };
  }

  private paceFor(signal: AbortSignal): Pace {
    let due = 0;
    const report = (message: string, done: number) => {
      if (Date.now() < due) return;
      due = Date.now() + PROGRESS_MS;
      this.context.notify("tonewalk/learning", { message, done });
    };
    return new Pace(report, signal);
  }
}

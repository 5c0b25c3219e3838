import { InputError } from "../common/input-error";
import { readTextFile } from "../host/read";
import { statOfTarget, updateFile } from "../host/write";
import { blend } from "../lexicon/blend";
import type { Lexicon } from "../lexicon/lexicon";
import { parseLinkFile, withLinks } from "../lexicon/overlay/link-file";
import { openLexiconInBackground } from "../host/lexicon";
import { parseWordFile } from "../lexicon/overlay/word-file";
import { type Label, labelOf, ratioOf } from "../walk/verdict";
import { Corpus } from "./corpus";
import { mine, type Mined, type MinedWord, type MiningOptions } from "./mine";
import type { Pace } from "./pace";
import { readSources } from "./sources";

export interface LearnedWord extends MinedWord {
  /** As it will be once its links are saved. */
  readonly label: Label;
  readonly ratio: number;
}

/** What some texts have to teach. Nothing is saved until the user has seen it. */
export interface Lesson extends Mined {
  /** The surest first. */
  readonly words: readonly LearnedWord[];
  readonly passages: number;
  readonly warnings: readonly string[];
}

export interface LessonOptions extends MiningOptions {
  readonly gamma: number;
  /** The links file that it is for, which is no text to learn from. */
  readonly out?: string;
}

export async function learnFromFiles(
  lexicon: Lexicon,
  paths: readonly string[],
  options: LessonOptions,
  pace: Pace,
): Promise<Lesson> {
  const corpus = new Corpus(lexicon);
  const warnings = await readSources(corpus, paths, pace.part(0, 0.6), options.out);
  return { ...(await lessonOf(corpus, options, pace.part(0.6, 1))), warnings };
}

export async function lessonOf(corpus: Corpus, options: LessonOptions, pace: Pace): Promise<Lesson> {
  const mined = await mine(corpus, options, pace.part(0, 0.9));
  const lesson = { ...mined, words: [], passages: corpus.passages, warnings: [] };
  if (mined.words.length === 0) return lesson;

  await pace.pause("Walking the graph", 0.9);
  const { overlay } = corpus.lexicon;
  const learned = new Set(mined.words.map(({ word }) => word));
  const kept = (overlay.links ?? []).filter(({ from }) => !learned.has(from.word));
  const lexicon = await openLexiconInBackground({
    ...overlay,
    links: [...kept, ...mined.words.flatMap(({ links }) => links)],
  });
  const words = mined.words.map((word) => {
    const times = blend(lexicon.readings(word.word, "en"));
    return { ...word, label: labelOf(times, options.gamma), ratio: ratioOf(times) };
  });
  await pace.pause("Walking the graph", 1);
  return { ...lesson, words: words.sort((a, b) => a.ratio - b.ratio) };
}

const EXAMINED_LENGTH = 10_000;

/** Refuses a file that links would spoil, such as one of the texts. */
export function checkLinksFile(file: string): void {
  const stats = statOfTarget(file);
  if (!stats) return;
  const head = stats.isFile() ? readTextFile(file).slice(0, EXAMINED_LENGTH) : undefined;
  const { links, problems } = parseLinkFile(head ?? "");
  if (head === undefined || problems.length + 2 * parseWordFile(head).entries.length > links.length) {
    throw new InputError("is not a links file, and would be spoilt; choose another name", { file });
  }
}

/** Adds the words' links to a links file, in place of any that it had for them. */
export async function saveLinks(file: string, words: readonly MinedWord[]): Promise<void> {
  await updateFile(file, (text) =>
    withLinks(
      text,
      words.flatMap(({ links }) => links),
    ),
  );
}

import { blend } from "../lexicon/blend";
import type { Lexicon } from "../lexicon/lexicon";
import type { Overlay } from "../lexicon/overlay/overlay";
import { type Label, labelOf, ratioOf } from "../walk/verdict";
import type { Corpus } from "./corpus";
import { mine, type Mined, type MinedWord, type MiningOptions } from "./mine";
import type { Pace } from "./pace";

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
}

/** `open` solves the graph under an overlay, which shows what the new links would do. */
export async function lessonOf(
  corpus: Corpus,
  options: LessonOptions,
  open: (overlay: Overlay) => Promise<Lexicon>,
  pace: Pace,
): Promise<Lesson> {
  const encoder = options.encoder?.languages.includes("en") ? options.encoder : undefined;
  const mined = await mine(corpus, { ...options, encoder }, pace.part(0, 0.9));
  const lesson = { ...mined, words: [], passages: corpus.passages, warnings: [] };
  if (mined.words.length === 0) return lesson;

  await pace.pause("Walking the graph", 0.9);
  const { overlay } = corpus.lexicon;
  const learned = new Set(mined.words.map(({ word }) => word));
  const kept = (overlay.links ?? []).filter(({ from }) => !learned.has(from.word));
  const lexicon = await open({
    ...overlay,
    links: [...kept, ...mined.words.flatMap(({ links }) => links)],
  });
  const words = mined.words.map((word) => {
    const times = blend(lexicon.readings(word.word, "en"));
    return { ...word, label: labelOf(times, options.gamma), ratio: ratioOf(times) };
  });
  await pace.pause("Walking the graph", 1);
  return { ...lesson, words: words.sort((a, b) => b.sureness - a.sureness || a.ratio - b.ratio) };
}

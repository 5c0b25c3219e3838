import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { Threads } from "../../host/threads";
import type { Overlay } from "../../lexicon/overlay/overlay";
import type { Analyser, AnalysisOptions } from "../../text/analyser";
import { StreamPrior } from "../../text/language/priors";
import { briefLine, briefNumberOf } from "./brief";
import { judgeBatch, type QuickBatch, UNJUDGED } from "./quick-batch";

/** What a thread needs to judge lines as this one does. */
export interface QuickWork {
  readonly overlay: Overlay;
  readonly options: AnalysisOptions;
}

/**
 * Each thread must meet the common words for itself and have V8 compile its code, which less text than this does not
 * repay. With only two cores, a second thread also takes the core on which that compiling is done.
 */
const LEAST_TO_SHARE = availableParallelism() > 2 ? 5_000_000 : 25_000_000;
const MOST_THREADS = 4;
const BATCHES_AT_ONCE = 32;

/**
 * The walk's `label<TAB>score` for each line, in order. A long input is shared with other threads. They cannot know a
 * line's prior, which comes of the lines before it, so they assume English, and a line with another is judged again.
 * They leave this thread the lines that may not be English, too, so that only one loads the other languages.
 */
export async function* quickLines(
  batches: AsyncIterable<string>,
  analyser: Analyser,
  options: AnalysisOptions,
  knownSize = 0,
): AsyncIterable<string[]> {
  const { gamma, language, question } = options;
  const stream = new StreamPrior();
  const isAssumed = () => stream.prior === "en" || language !== "auto";
  let threads: Threads<string, QuickBatch> | undefined;
  let sizeRead = 0;

  async function start(lines: string): Promise<[string, QuickBatch | undefined]> {
    if (!isAssumed()) return [lines, undefined];
    sizeRead += lines.length;
    if (Math.max(knownSize, sizeRead) > LEAST_TO_SHARE) {
      const work: QuickWork = { overlay: analyser.lexicon.overlay, options };
      threads ??= new Threads("quick-lines.js", Math.min(MOST_THREADS, availableParallelism()) - 1, work);
    }
    return [lines, await (threads?.offer(lines) ?? judgeBatch(lines, analyser, options))];
  }

  function finish(line: string, place: number, batch: QuickBatch | undefined): string {
    if (!batch || batch.briefNumbers[place] === UNJUDGED || !isAssumed()) {
      const judgement = analyser.judge(line, { gamma, language, question, prior: stream.prior });
      return briefLine(briefNumberOf(stream.note(judgement)));
    }
    stream.note({ language: "en", words: batch.words[place], unsupportedWords: 0 });
    return briefLine(batch.briefNumbers[place]);
  }

  try {
    const started = Readable.from(batches).map(start, { concurrency: BATCHES_AT_ONCE });
    for await (const [lines, batch] of started as AsyncIterable<Awaited<ReturnType<typeof start>>>)
      yield lines.split("\n").map((line, place) => finish(line, place, batch));
  } finally {
    await threads?.close();
  }
}

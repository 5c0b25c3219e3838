import { InputError } from "../common/input-error";
import { Corpus, isLearnable } from "../corpus/corpus";
import { type Lesson, lessonOf, type LessonOptions } from "../corpus/lesson";
import type { Pace } from "../corpus/pace";
import { maskCell } from "../formats/table/cells";
import { readSources, type SourceOptions } from "../host/corpus-files";
import { openLexiconInBackground } from "../host/lexicon";
import { searchWeb } from "../host/search";
import type { Lexicon } from "../lexicon/lexicon";
import { normalSpelling } from "../lexicon/spelling";

/** Mines every unknown word of some files and folders. */
export async function learnFromFiles(
  lexicon: Lexicon,
  paths: readonly string[],
  options: LessonOptions & SourceOptions,
  pace: Pace,
): Promise<Lesson> {
  const corpus = new Corpus(lexicon);
  const reading = options.encoder ? 0.3 : 0.6;
  const warnings = await readSources(corpus, paths, options, pace.part(0, reading));
  return { ...(await lessonOf(corpus, options, openLexiconInBackground, pace.part(reading, 1))), warnings };
}

/** Mines one word from the snippets that a SearXNG server finds for it. A word that cannot be learned is not sent. */
export async function learnFromWeb(
  lexicon: Lexicon,
  server: string,
  typed: string,
  options: LessonOptions,
  pace: Pace,
): Promise<Lesson> {
  const word = normalSpelling(typed);
  if (!isLearnable(word)) throw new InputError("Only one word, in the letters a to z and digits, can be looked up.");
  if (lexicon.readings(word, "en").some((reading) => !reading.isLearned)) {
    throw new InputError(`"${word}" is already known, so it was not looked up. A quick fix can change its label.`);
  }
  const { results, warnings } = await searchWeb(server, word, pace.part(0, 0.9));
  const corpus = new Corpus(lexicon, word);
  for (const [title, snippet] of results) {
    corpus.addPassage(maskCell(`${title}. ${snippet}`));
    corpus.endText();
  }
  const only = new Set([word]);
  return { ...(await lessonOf(corpus, { ...options, only }, openLexiconInBackground, pace.part(0.9, 1))), warnings };
}

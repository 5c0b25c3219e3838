import { InputError } from "../common/input-error";
import { maskCell } from "../formats/table/cells";
import type { Lexicon } from "../lexicon/lexicon";
import { normalSpelling } from "../lexicon/spelling";
import { Corpus, isLearnable } from "./corpus";
import { type Lesson, lessonOf, type LessonOptions } from "./lesson";
import type { Pace } from "./pace";
import { searchWeb } from "./search";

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
  return { ...(await lessonOf(corpus, { ...options, only: new Set([word]) }, pace.part(0.9, 1))), warnings };
}

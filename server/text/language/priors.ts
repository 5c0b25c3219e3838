import type { Language } from "../../languages/registry";
import type { Judgement } from "../passage";

/*
 * A few words may fit several languages, as "Bad" and "War super" do. They are then read in the language of their
 * surroundings: their prior. Undefined stands for a passage that does not show its language beyond doubt.
 */

/** For each passage of a document, the language of the nearest sure one at or above it, or else below it. */
export function documentPriors(languages: readonly (Language | undefined)[]): Language[] {
  let last = languages.find((language) => language !== undefined) ?? "en";
  return languages.map((language) => (last = language ?? last));
}

interface LanguageCount {
  readonly language: Language;
  count: number;
}

/** The language of most of a column's sure answers, in whatever order they come. English if none has a majority. */
export function columnPrior(languages: Iterable<Language | undefined>): Language {
  const counts: LanguageCount[] = [];
  for (const language of languages) if (language) add(counts, language, 1);
  return majorityOf(counts, 1 / 2, 0);
}

/** How much a line's say fades with each line after it, and the most words that count for one line. */
const FADING = 0.9;
const MOST_WORDS = 8;
const FORGOTTEN = 0.01;
/** A stream is in a language that has this share of its recent words, and more of them than one line can give. */
const CLEAR_SHARE = 2 / 3;

/** The prior for each line of a stream. It depends only on the lines before, and is English until they agree on another. */
export class StreamPrior {
  prior: Language = "en";
  private recent: LanguageCount[] = [];

  /** Call with each line's verdict, in order. Hands it back. */
  note<Judged extends Pick<Judgement, "language" | "words" | "unsupportedWords">>(judgement: Judged): Judged {
    const { language, words, unsupportedWords } = judgement;
    const count = Math.min(MOST_WORDS, words + unsupportedWords);
    if (count === 0) return judgement;
    if (this.recent.some(isForgotten)) this.recent = this.recent.filter((earlier) => !isForgotten(earlier));
    for (const earlier of this.recent) earlier.count *= FADING;
    add(this.recent, language, count);
    this.prior = majorityOf(this.recent, CLEAR_SHARE, MOST_WORDS);
    return judgement;
  }
}

function isForgotten({ count }: LanguageCount): boolean {
  return count < FORGOTTEN;
}

function add(counts: LanguageCount[], language: Language, count: number): void {
  const earlier = counts.find((one) => one.language === language);
  if (earlier) earlier.count += count;
  else counts.push({ language, count });
}

function majorityOf(counts: readonly LanguageCount[], share: number, least: number): Language {
  let total = 0;
  for (const { count } of counts) total += count;
  for (const { language, count } of counts) if (count > Math.max(least, share * total)) return language;
  return "en";
}

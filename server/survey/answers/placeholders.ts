import { comparable } from "../store";
import type { Collection, DistinctAnswer } from "./collection";

const LEAST_COUNT = 12;
const LEAST_SHARE = 0.1;
const LONGEST = 80;
/** Of the other answers, the share that must be said only once for the column to be free text. */
const LEAST_VARIETY = 0.5;

/**
 * What a survey tool wrote where a question was left out, in words that no list has. People who give the same answer
 * vary its capitals and stops, and use its words in longer answers. A tool does neither, and it never praises.
 */
function placeholderAmong(answers: readonly DistinctAnswer[]): DistinctAnswer | undefined {
  const given = answers.filter(({ text, reading }) => reading?.label !== "none" && text.trim() !== "");
  const total = given.reduce((sum, { count }) => sum + count, 0);
  const frequent = given.filter(({ count }) => count >= Math.max(LEAST_COUNT, LEAST_SHARE * total));
  if (frequent.length !== 1) return undefined;
  const [suspect] = frequent;
  if (suspect.text.length > LONGEST || suspect.reading?.label === "positive" || suspect.reading?.saysNothing)
    return undefined;
  const others = given.filter((answer) => answer !== suspect);
  const once = others.filter(({ count }) => count === 1).length;
  if (once < Math.max(LEAST_COUNT / 2, LEAST_VARIETY * (total - suspect.count))) return undefined;
  const words = comparable(suspect.text).replace(/[.!]+$/, "");
  const echoes = others.filter(({ text }) => comparable(text).includes(words)).length;
  return echoes <= suspect.count / 50 ? suspect : undefined;
}

/** One that fills a question is a placeholder under every question. */
export function placeholdersIn(collections: readonly Collection[]): Set<string> {
  const groups = collections.flatMap(({ columns }) => columns.flatMap(({ distinct }) => [...distinct.values()]));
  return new Set(groups.flatMap((answers) => placeholderAmong([...answers.values()])?.text ?? []));
}

import type { AnswerReader } from "../answers/reader";
import type { SpokenWord } from "../answers/wording";
import type { Remark } from "./remarks";

const LONGEST = 3;
const LONGEST_REMARK = 1000;

/** A noun, or a few words that end in one, as respondents wrote it. */
export interface Phrase {
  /** Its commonest spelling. */
  readonly text: string;
  readonly terms: readonly number[];
  readonly remarks: readonly Remark[];
}

interface Sightings {
  readonly terms: readonly number[];
  readonly remarks: Remark[];
  readonly spellings: Map<string, number>;
  /** Inside a sentence: how many more times it had a capital than it had none. */
  capitals: number;
}

/** The phrases that could name a subject. One that is written as a name is left out, since reports are shared. */
export function phrasesIn(remarks: readonly Remark[], reader: AnswerReader): Phrase[] {
  const seen = new Map<string, Sightings>();
  for (const remark of remarks) {
    const { text, clause } = remark;
    const words = reader.wordingOf(clause.language).wordsIn(text.slice(0, LONGEST_REMARK));
    for (const [last, { end, word: head }] of words.entries()) {
      if (head.role !== "subject" && head.role !== "noun") continue;
      for (let first = last; first > last - LONGEST && first >= 0; first--) {
        const { start, end: firstEnd, word } = words[first];
        if (first < last && (word.role === "other" || !/^[ -]$/.test(text.slice(firstEnd, words[first + 1].start))))
          break;
        const run = words.slice(first, last + 1).map((one): SpokenWord => one.word);
        if (!run.some(({ role }) => role === "subject")) continue;
        const terms = run.map(({ term = 0 }) => term);
        const sightings = seen.get(terms.join()) ?? {
          terms,
          remarks: [],
          spellings: new Map<string, number>(),
          capitals: 0,
        };
        seen.set(terms.join(), sightings);
        const written = text.slice(start, end);
        if (sightings.remarks.at(-1) !== remark) sightings.remarks.push(remark);
        sightings.spellings.set(written, (sightings.spellings.get(written) ?? 0) + remark.weight);
        if (first > 0 && clause.language !== "de") sightings.capitals += /\p{Lu}\p{Ll}/u.test(written) ? 1 : -1;
      }
    }
  }
  return [...seen.values()]
    .filter(({ capitals }) => capitals <= 0)
    .map(({ terms, remarks, spellings }) => ({
      terms,
      remarks,
      text: [...spellings].reduce((a, b) => (b[1] > a[1] ? b : a))[0],
    }));
}

export function capitalised(text: string): string {
  const plain = /\p{Lu}{5}/u.test(text) ? text.toLowerCase() : text;
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}

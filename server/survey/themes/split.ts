import { InputError } from "../../common/input-error";
import type { AnswerReader } from "../answers/reader";
import type { Theme } from "../judged";
import { capitalised, type Phrase, phrasesIn } from "./phrases";
import { type Remark, weightOf } from "./remarks";

const MOST_PHRASES = 40;
const MOST_EXAMPLES = 4;

/** Two themes in place of one, around the two phrases that between them part its remarks best. */
export function splitTheme(
  theme: Theme,
  remarks: readonly Remark[],
  taken: (name: string) => boolean,
  reader: AnswerReader,
): Theme[] {
  const phrases = phrasesIn(remarks, reader)
    .filter((phrase) => weightOf(phrase.remarks) >= 2 && !taken(phrase.text))
    .sort((a, b) => weightOf(b.remarks) - weightOf(a.remarks))
    .slice(0, MOST_PHRASES);
  const shared = (a: Phrase, b: Phrase) => weightOf(a.remarks.filter((remark) => b.remarks.includes(remark)));
  const alone = (a: Phrase, b: Phrase) => (weightOf(a.remarks) - shared(a, b)) * Math.sqrt(a.terms.length);
  const pairs = phrases.flatMap((a, place) =>
    phrases.slice(place + 1).map((b) => ({ pair: [a, b], worth: alone(a, b) * alone(b, a) })),
  );
  const best = pairs
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .at(0);
  if (!best) throw new InputError(`The answers in "${theme.name}" have too few different subjects to split it.`);
  return best.pair.map((phrase, side) => {
    const rest = phrases.filter(
      (other) => !best.pair.includes(other) && shared(other, phrase) > 1 + 2 * shared(other, best.pair[1 - side]),
    );
    const examples = rest.slice(0, MOST_EXAMPLES).map(({ text }) => text);
    return { name: capitalised(phrase.text), description: [theme.description || theme.name, ...examples].join("; ") };
  });
}

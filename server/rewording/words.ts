import type { Lexicon } from "../lexicon/lexicon";
import type { Analyser, AnalysisOptions } from "../text/analyser";
import type { Span, WordInContext } from "../text/passage";
import { DEFAULT_GAMMA, labelOf } from "../walk/verdict";
import { alternatives, type Direction } from "./alternatives";
import { usageOf } from "./english/usage";
import type { Proposal } from "./proposal";
import { replaceWords } from "./replacement";

/** The words of a sentence that lean one way and count that way. Under a negation a milder word makes a harsher sentence. */
export function polarWordsOf(sentence: string, analyser: Analyser, options: AnalysisOptions): WordInContext[] {
  const starts: number[] = [];
  analyser.visitWords(sentence, options, ({ readings }, start, _end, isNegated) => {
    if (!isNegated && readings.length > 0) starts.push(start);
  });
  // A word may be harsh and yet fall short of γ.
  return starts
    .flatMap((start) => analyser.wordAt(sentence, start, options) ?? [])
    .filter(
      ({ reading, label, effect }) => reading && (effect ? effect === label : labelOf(reading, 1) === "negative"),
    );
}

/** With a neighbour it makes a term that the graph knows, such as "lazy susan". */
function isInTerm(sentence: string, { start, end }: Span, lexicon: Lexicon): boolean {
  const word = sentence.slice(start, end);
  const pairs = [
    `${/\w*(?= $)/.exec(sentence.slice(0, start))?.[0]} ${word}`,
    word + /^(?: \w+)?/.exec(sentence.slice(end))?.[0],
  ];
  return pairs.some(
    (pair) => pair !== word && lexicon.readings(pair.toLowerCase(), "en").some(({ pos }) => pos === "n"),
  );
}

/** Before a noun that is bad in itself, as in "a terrible mistake", an adjective only says how bad. */
function isIntensifying(sentence: string, { end, reading }: WordInContext, lexicon: Lexicon): boolean {
  const [next] = lexicon.readings(/^\s+([\w-]+)/.exec(sentence.slice(end))?.[1].toLowerCase() ?? "", "en");
  return reading?.pos === "a" && next?.pos === "n" && labelOf(next, DEFAULT_GAMMA) === "negative";
}

/** Enough of a word to hear it twice, as in "unreasonable reasoning". */
const rootOf = (word: string) => word.replace(/^un/, "").slice(0, 6);

/** Puts another word of the same scale in a word's place, where the grammar around it allows. */
export function wordProposals(
  sentence: string,
  word: WordInContext,
  direction: Direction,
  lexicon: Lexicon,
): Proposal[] {
  const { reading } = word;
  if (!reading || isInTerm(sentence, word, lexicon) || isIntensifying(sentence, word, lexicon)) return [];
  const usage = usageOf(sentence, word, reading.lemma, (reading.pos ?? "a") === "a");
  if (!usage) return [];
  // "Very good" cannot become "very superb".
  if (
    direction === "stronger" &&
    /\b(?:very|quite|rather|fairly|pretty|bit|slightly|somewhat)\s+$/i.test(sentence.slice(0, word.start))
  )
    return [];
  const words = direction === "milder" ? usage.withDegree : { start: word.start, end: word.end };
  return alternatives(lexicon, reading, direction, usage.bearer)
    .filter(({ lemma, spelling }) => usage.fits(lemma) && !sentence.toLowerCase().includes(rootOf(spelling)))
    .map(({ spelling }) => ({
      kind: direction,
      words,
      substitute: spelling,
      edits: replaceWords(sentence, words, spelling),
    }));
}

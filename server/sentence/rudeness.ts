import type { Sentence, Span } from "../text/passage";
import type { EncodedWord, Encoding } from "./encoder";
import type { RudeKind } from "./rude-kinds";
import type { Head } from "./head";
import { overlaps } from "./spans";

export interface Rudeness {
  readonly kind: RudeKind;
  /** The words that weigh most, in order, with offsets into the passage. At least one. */
  readonly words: readonly Span[];
}

/** A straight mark just after a letter or a digit opens nothing: 5" is five inches. */
const QUOTATION =
  /(?<![\p{L}\p{N}])"(?:(?<=\s)"[^"\s][^"]*"(?=[^"]*")|[^"])*"|“[^“”]*”|«[^«»]*»|„[^„“”]*[“”]|(?<![\p{L}\p{N}])['‘](?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,400}['’](?![\p{L}\p{N}])/gu;
const PUNCTUATION = /^\p{P}$/u;
const MOST_BARBS = 3;

interface Barb extends Span {
  readonly worst: EncodedWord;
}

/** The runs of words that are at least half as likely to be barbs as the likeliest, less those that are quoted. */
function barbsOf(text: string, encoding: Encoding, base: number): Span[] {
  const isWord = ({ start, end }: Span) => !PUNCTUATION.test(text.slice(base + start, base + end));
  const words = encoding.words.some(isWord) ? encoding.words.filter(isWord) : encoding.words;
  const highest = words.reduce((most, { barb }) => Math.max(most, barb), 0);
  const runs: Barb[] = [];
  words.forEach((word, place) => {
    if (word.barb < highest / 2) return;
    const run = runs.at(-1)?.end === words[place - 1]?.end ? runs.pop() : undefined;
    const worst = run && run.worst.barb >= word.barb ? run.worst : word;
    runs.push({ start: run?.start ?? word.start, end: word.end, worst });
  });
  const quotations = quotationsIn(text, encoding.rudeKind);
  const inText = ({ start, end }: Span) => ({ start: base + start, end: base + end });
  return runs
    .sort((a, b) => b.worst.barb - a.worst.barb)
    .slice(0, MOST_BARBS)
    .filter(({ worst }) => !quotations.some((quotation) => overlaps(quotation, inText(worst))))
    .map(inText)
    .sort((a, b) => a.start - b.start);
}

/** One word in quotation marks may be the writer's own sneer, as in: your "fix". Abuse in them is only mentioned. */
function quotationsIn(text: string, kind: RudeKind): Span[] {
  return [...text.matchAll(QUOTATION)]
    .filter(([quotation]) => /\s/.test(quotation) || kind === "insult" || kind === "swearing")
    .map(({ 0: quotation, index }) => ({ start: index, end: index + quotation.length }));
}

/** A sentence is rude from one half. */
export function chanceOfRudeness({ rudeness, rudeKind }: Encoding, { rudeOdds }: Head): number {
  const odds = rudeOdds[rudeKind];
  return (odds * rudeness) / (1 + (odds - 1) * rudeness);
}

/** Barbs that are quoted, or that the user's word file calls harmless, do not count. */
export function rudenessOf(
  text: string,
  sentence: Sentence,
  encoding: Encoding,
  head: Head,
): { readonly rudeness: number; readonly rude?: Rudeness } {
  const rudeness = chanceOfRudeness(encoding, head);
  if (rudeness < 0.5) return { rudeness };
  const kind = encoding.rudeKind;
  const excused = [
    ...sentence.usersNeutral,
    ...sentence.marks.filter(({ isUsers, label }) => isUsers && label === "positive"),
  ];
  const words = barbsOf(text, encoding, sentence.start).filter((barb) => !excused.some((span) => overlaps(span, barb)));
  return words.length > 0 ? { rudeness, rude: { kind, words } } : { rudeness: 0 };
}

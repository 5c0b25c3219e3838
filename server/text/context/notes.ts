import { Note, type Clue } from "./evidence";

interface Quotes {
  readonly word: string;
  readonly cause: string;
  readonly degree: string;
}

const WORDINGS: readonly (readonly [Note, (quotes: Quotes) => string])[] = [
  [Note.Negated, ({ cause }) => `negated by ${cause}`],
  [Note.Remedied, ({ cause }) => `undone by ${cause}`],
  [Note.Superlative, ({ cause }) => `taken to the limit by ${cause}`],
  [Note.Missed, ({ cause }) => `only wished for, after ${cause}`],
  [Note.Requested, () => "asked for, in answer to the question"],
  [Note.Supposed, ({ cause }) => `only supposed, after ${cause}`],
  [Note.Unmet, ({ cause }) => `a shortfall, with ${cause}`],
  [Note.Excess, ({ cause }) => `an excess, after ${cause}`],
  [Note.Delay, ({ cause }) => `a delay, with ${cause}`],
  [Note.Intensified, ({ degree }) => `strengthened by ${degree}`],
  [Note.Diminished, ({ degree }) => `softened by ${degree}`],
  [Note.Emphatic, () => "stressed by the way it is written"],
  [Note.BeforeContrast, () => "outweighed by the contrast that follows"],
  [Note.AfterContrast, () => "counts for more after a contrast"],
  [Note.Conceded, () => "conceded, so it counts for less"],
  [Note.Asked, () => "in a question, so it counts for less"],
  [Note.Topic, () => "more a topic than an opinion"],
  [Note.Technical, () => "in technical writing, so it counts for less"],
  [Note.Name, () => "part of a name here"],
  [Note.Jargon, () => "a plain technical term here"],
  [Note.Compound, () => "it only names a kind of thing here"],
  [Note.Degree, () => "a word of degree here"],
  [Note.Overruled, ({ cause }) => `overruled by ${cause}`],
  [Note.Filler, () => "not an opinion here"],
];

const REASONS: readonly (readonly [Note, (quotes: Quotes) => string])[] = [
  [Note.BareNegation, ({ word, cause }) => `${word} denies ${cause}`],
  [Note.BareExclamation, () => "it is an exclamation"],
  [Note.Request, ({ word }) => `${word} asks for a change`],
];

export const NO_NOTES: readonly string[] = [];

function inWords(wordings: typeof WORDINGS, clue: Clue, quote: (token: number) => string): string[] {
  const quotes = { word: quote(clue.token), cause: quote(clue.cause), degree: quote(clue.degree) };
  return wordings.filter(([note]) => clue.notes & note).map(([, wording]) => wording(quotes));
}

/** What context did to a word, for people. */
export function notesOf(clue: Clue, quote: (token: number) => string): readonly string[] {
  return clue.notes === 0 ? NO_NOTES : inWords(WORDINGS, clue, quote);
}

/** Why a clue that is no mark counts toward its sentence. */
export function reasonOf(clue: Clue, quote: (token: number) => string): string {
  if (clue.notes & Note.Leaning) return `${quote(clue.token)} leans ${clue.value > 0 ? "positive" : "negative"}`;
  return inWords(REASONS, clue, quote)[0];
}

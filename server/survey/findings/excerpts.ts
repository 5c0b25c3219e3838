import type { Span } from "../../text/passage";
import type { Polarity } from "../../walk/verdict";
import type { JudgedAnswer } from "../judged";

const LENGTH = { least: 30, most: 220 };
/** Two excerpts that share more of their words than this say the same thing. */
const MOST_LIKENESS = 0.6;
/** So many are looked at in search of ones that differ. */
const MOST_TRIED = 500;
/** The share of a theme's clauses that count as typical of it, and the fewest that do. */
const TYPICAL_SHARE = 1 / 3;
const LEAST_TYPICAL = 8;
const SURE = 0.85;
const SENTENCE_END = /[.!?…]+(?=\s)|\n/g;

/** The part of an answer that is worth quoting. */
export interface Excerpt extends Span {
  readonly answer: JudgedAnswer;
}

/**
 * What people say of a theme in one tone: the most typical first, and none much like an earlier one. With no theme,
 * whole answers of that label, from the middling score outwards.
 */
export function* typicalExcerpts(answers: readonly JudgedAnswer[], tone: Polarity, theme?: string): Generator<Excerpt> {
  const candidates = theme === undefined ? middling(answers, tone) : mentions(answers, tone, theme);
  const byTypicality = candidates
    .sort((a, b) => b.typicality - a.typicality || (a.answer.text < b.answer.text ? -1 : 1))
    .slice(0, MOST_TRIED)
    .map(({ answer, start, end }) => ({ answer, ...widened(answer.text, { start, end }) }));
  // Of those near the theme's middle, the ones that read well alone come first.
  const typical = byTypicality.splice(0, Math.max(LEAST_TYPICAL, TYPICAL_SHARE * candidates.length));
  const faults = ({ answer, start, end }: Excerpt) =>
    2 * Number(end - start < LENGTH.least) +
    2 * Number(answer.label !== tone) +
    Number(answer.mixed || (answer.confidence ?? 1) < SURE) +
    Number(theme !== undefined && answer.themes[0].theme !== theme) +
    Number(end - start < answer.text.length / 2);
  const given: Set<string>[] = [];
  for (const excerpt of [...typical.sort((a, b) => faults(a) - faults(b)), ...byTypicality]) {
    const words = new Set(
      excerpt.answer.text
        .slice(excerpt.start, excerpt.end)
        .toLowerCase()
        .match(/\p{L}+/gu),
    );
    const isLike = (other: Set<string>) =>
      [...words].filter((word) => other.has(word)).length > MOST_LIKENESS * Math.min(words.size, other.size);
    if (given.some(isLike)) continue;
    given.push(words);
    yield excerpt;
  }
}

/** An ellipsis shows where the answer goes on. `text` is the excerpt's, perhaps redacted. */
export function quoted({ answer, start, end }: Excerpt, text = answer.text.slice(start, end)): string {
  const [before, after] = [answer.text.slice(0, start), answer.text.slice(end)].map((rest) => /\p{L}/u.test(rest));
  return `${before ? "… " : ""}${text.replace(/\s+/g, " ").trim()}${after ? " …" : ""}`;
}

function mentions(answers: readonly JudgedAnswer[], tone: Polarity, theme: string) {
  const found = new Map<JudgedAnswer, Excerpt & { typicality: number }>();
  for (const answer of answers) {
    for (const one of answer.themes) {
      if (one.theme === theme && one.tone === tone)
        found.set(answer, { answer, start: one.start, end: one.end, typicality: one.typicality });
    }
  }
  return [...found.values()];
}

function middling(answers: readonly JudgedAnswer[], tone: Polarity) {
  const alike = answers.filter(({ label }) => label === tone);
  const middle = Float64Array.from(alike, ({ score }) => score).sort()[alike.length >> 1];
  return [...new Set(alike)].map((answer) => {
    return { answer, start: 0, end: answer.text.length, typicality: -Math.abs(answer.score - middle) };
  });
}

/** The clause's sentence or, if that is too long, the clause, cut at a space if need be. */
function widened(text: string, clause: Span): Span {
  const from = Math.max(0, clause.start - LENGTH.most);
  const near = text.slice(from, Math.min(clause.end, clause.start + LENGTH.most) + LENGTH.most);
  const ends = [...near.matchAll(SENTENCE_END)].map(({ index, 0: mark }) => from + index + mark.length);
  const start = ends.findLast((end) => end <= clause.start) ?? 0;
  const end = ends.find((one) => one >= clause.end) ?? text.length;
  if (end - start <= LENGTH.most) return { start, end };
  if (clause.end - clause.start <= LENGTH.most) return clause;
  const cut = text.lastIndexOf(" ", clause.start + LENGTH.most);
  return { start: clause.start, end: cut > clause.start ? cut : clause.start + LENGTH.most };
}

import type { Span } from "../../text/passage";

const WORD = /\p{L}{2,}/u;

/** The parts of a sentence that lie between its turns, which `turns` matches. Each has a word at least. */
export function clausesIn(text: string, sentence: Span, turns: RegExp): Span[] {
  const clauses: Span[] = [];
  let { start } = sentence;
  for (const { 0: turn, index } of text.slice(sentence.start, sentence.end).matchAll(turns)) {
    const [end, next] = [sentence.start + index, sentence.start + index + turn.length];
    if (!WORD.test(text.slice(start, end)) || !WORD.test(text.slice(next, sentence.end))) continue;
    clauses.push({ start, end });
    start = next;
  }
  return [...clauses, { start, end: sentence.end }];
}

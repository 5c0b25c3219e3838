import type { Span } from "../text/passage";
import { blank, maskCode } from "./mask";
import type { Stretch } from "./outline";

const DIRECTIVE = /(?:<!--|#|\/[/*]|%|\.\.|--)\s*tonewalk-(disable(?:-next-line|-line|-file)?|enable)(?![\w-])(?:[^\n<>]*-->)?/g;

/** What earlier comments have left in force. */
export interface Muting {
  readonly off: boolean;
  readonly nextLine: boolean;
}

/** The effect of the comments in one block. */
export interface Silences {
  /** In order of their starts. They may overlap. */
  readonly spans: readonly Span[];
  readonly after: Muting;
  readonly wholeDocument: boolean;
}

export function maskDirectives(text: string): string {
  return text.includes("tonewalk-") ? text.replace(DIRECTIVE, blank) : text;
}

/** Obeys the comments in `stretches`, which are those of `block`, a span of `text`. */
export function findSilences(text: string, block: Span, stretches: readonly Stretch[], before: Muting): Silences {
  const spans: Span[] = [];
  let offSince = before.off ? block.start : undefined;
  let nextLine = false;
  let wholeDocument = false;
  const lineEnd = (offset: number) => {
    const end = text.indexOf("\n", offset);
    return end < 0 ? block.end : end;
  };
  // Blank lines are passed over, since formatters put one after a comment.
  const muteLineFrom = (offset: number) => {
    const skipped = text.slice(offset, block.end).search(/\S/);
    if (skipped < 0) nextLine = true;
    else spans.push({ start: offset, end: lineEnd(offset + skipped) });
  };

  if (before.nextLine) muteLineFrom(block.start);
  for (const stretch of stretches) {
    if (!stretch.text.includes("tonewalk-")) continue;
    for (const match of maskCode(stretch.text).matchAll(DIRECTIVE)) {
      const at = stretch.start + match.index;
      const directive = match[1];
      if (directive === "disable") offSince ??= at;
      else if (directive === "disable-file") wholeDocument = true;
      else if (directive === "disable-next-line") muteLineFrom(lineEnd(at));
      else if (directive === "disable-line") spans.push({ start: text.lastIndexOf("\n", at) + 1, end: lineEnd(at) });
      else if (offSince !== undefined) {
        spans.push({ start: offSince, end: at });
        offSince = undefined;
      }
    }
  }
  if (offSince !== undefined) spans.push({ start: offSince, end: block.end });
  spans.sort((a, b) => a.start - b.start);
  return { spans, after: { off: offSince !== undefined, nextLine }, wholeDocument };
}

/** Cuts `span` into the parts that are inside and outside the silences. */
export function partition(span: Span, silences: readonly Span[]): (Span & { readonly muted: boolean })[] {
  const parts = [];
  let start = span.start;
  for (const silence of silences) {
    const end = Math.min(silence.end, span.end);
    if (end <= start || silence.start >= end) continue;
    if (silence.start > start) parts.push({ start, end: silence.start, muted: false });
    parts.push({ start: Math.max(start, silence.start), end, muted: true });
    start = end;
  }
  if (start < span.end) parts.push({ start, end: span.end, muted: false });
  return parts;
}

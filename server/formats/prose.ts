import { basename } from "node:path";
import type { Block, Outline, Prose, Splitter, Stretch } from "./block";
import type * as Markdown from "./markdown";
import { maskMarkdown, maskPlain } from "./mask";
import { findSilences, maskDirectives, type Muting, partition, type Silences } from "./muting";
import { outlineCommit, outlinePlain } from "./plain";

export type { Prose } from "./block";
export type Format = "markdown" | "plain" | "commit";

/** A longer paragraph is read in pieces, so that no one step of the work is long. */
const LONGEST_PASSAGE = 10_000;

interface Syntax {
  outline(text: string, atStart: boolean): Outline;
  mask(text: string): string;
  readonly technical?: boolean;
}

const SYNTAXES: Record<Format, Syntax> = {
  markdown: {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- only Markdown pays for loading its parser
    outline: (text, atStart) => (require("./markdown") as typeof Markdown).outlineMarkdown(text, atStart),
    mask: maskMarkdown,
  },
  plain: { outline: outlinePlain, mask: maskPlain },
  commit: { outline: outlineCommit, mask: maskPlain, technical: true },
};

export function formatOfPath(path: string): Format {
  if (/\.(?:md|markdown|mdown|mkd|mdx|rmd|qmd)$/i.test(path)) return "markdown";
  return /^(?:COMMIT_EDIT|MERGE_|SQUASH_|TAG_EDIT)MSG$/.test(basename(path)) ? "commit" : "plain";
}

/** The prose of a whole document, in order. */
export function proseOf(text: string, format: Format): Prose[] {
  const blocks = splitterOf(format)(text, undefined);
  const allMuted = blocks.some((block) => block.mutesDocument);
  let offset = 0;
  return blocks.flatMap(({ length, prose }) => {
    const base = offset;
    offset += length;
    return prose.map((one) => ({ ...one, start: base + one.start, end: base + one.end, muted: allMuted || one.muted }));
  });
}

export function splitterOf(format: Format): Splitter {
  const syntax = SYNTAXES[format];
  return (source, carry) => {
    const lines = source.replace(/\r\n?/g, (lineBreak) => "\n".padStart(lineBreak.length));
    const text = carry === undefined ? lines.replace(/^\uFEFF/, " ") : lines;
    const { breaks, stretches } = syntax.outline(text, carry === undefined);
    let muting: Muting = { off: (Number(carry) & 1) > 0, nextLine: (Number(carry) & 2) > 0 };
    let next = 0;
    return [0, ...breaks].map((start, index): Block => {
      const end = breaks[index] ?? text.length;
      const first = next;
      while (next < stretches.length && stretches[next].start < end) next++;
      const own = stretches.slice(first, next);
      const silences = findSilences(text, { start, end }, own, muting);
      const block = {
        length: end - start,
        carry: index === 0 ? carry : Number(muting.off) + 2 * Number(muting.nextLine),
        prose: own.flatMap((stretch) => proseIn(stretch, syntax, silences, start)),
        mutesDocument: silences.wholeDocument,
      };
      muting = silences.after;
      return block;
    });
  };
}

function proseIn(stretch: Stretch, syntax: Syntax, silences: Silences, base: number): Prose[] {
  const prose: Prose[] = [];
  if (stretch.kind === "comment") return prose;
  for (let from = 0; from < stretch.text.length;) {
    const to = pieceEnd(stretch.text, from);
    const masked = maskDirectives(syntax.mask(stretch.text.slice(from, to)));
    const origin = stretch.start + from;
    for (const { start, end, muted } of partition({ start: origin, end: stretch.start + to }, silences.spans)) {
      const text = masked.slice(start - origin, end - origin);
      if (/\S/.test(text) && !isBinary(text)) {
        const quoted = stretch.kind === "quoted";
        prose.push({ start: start - base, end: end - base, text, quoted, muted, technical: syntax.technical });
      }
    }
    from = to;
  }
  return prose;
}

/** A null character alone may be the padding of an export. */
function isBinary(text: string): boolean {
  return text.includes("\0") && /\uFFFD|[^\P{Cc}\0\s]/u.test(text);
}

/** Ends a piece after a sentence if it can, else after a word, and never inside a surrogate pair. */
function pieceEnd(text: string, from: number): number {
  if (text.length - from <= LONGEST_PASSAGE) return text.length;
  const half = from + LONGEST_PASSAGE / 2;
  const tail = text.slice(half, from + LONGEST_PASSAGE);
  const cut = /^[^]*[.!?]\s/.exec(tail) ?? /^[^]*\s/.exec(tail);
  return half + (cut?.[0].length ?? tail.length - Number(/[\uD800-\uDBFF]$/.test(tail)));
}

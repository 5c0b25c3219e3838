import type { Block, Carry, Prose, Splitter } from "./block";
import { findSilences, maskDirectives, type Muting, partition, type Silences } from "./muting";
import type { Stretch, Syntax } from "./outline";
import { type Format, syntaxOf } from "./registry";
import { followThread, type ThreadPlace } from "./replies";

export type { Prose } from "./block";

/** A longer paragraph is read in pieces, so that no one step of the work is long. */
const LONGEST_PASSAGE = 10_000;

/** What the blocks before one leave in force. */
interface InForce {
  readonly muting: Muting;
  readonly place: ThreadPlace;
}

function carryOf({ muting, place }: InForce): Carry {
  return `${Number(muting.off)}${Number(muting.nextLine)}${place}`;
}

function inForceAt(carry: Carry = "00opening"): InForce {
  const code = String(carry);
  return { muting: { off: code[0] === "1", nextLine: code[1] === "1" }, place: code.slice(2) as ThreadPlace };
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
  return (source, carry) => {
    const syntax = syntaxOf(format);
    const lines = source.replace(/\r\n?/g, (lineBreak) => "\n".padStart(lineBreak.length));
    const text = carry === undefined ? lines.replace(/^\uFEFF/, " ") : lines;
    const { breaks, stretches } = syntax.outline(text, carry === undefined);
    let inForce = inForceAt(carry);
    let next = 0;
    return [0, ...breaks].map((start, index): Block => {
      const end = breaks[index] ?? text.length;
      const first = next;
      while (next < stretches.length && stretches[next].start < end) next++;
      const found = { stretches: stretches.slice(first, next), place: inForce.place };
      const thread = syntax.mayBeEmail ? followThread(found.stretches, found.place) : found;
      const silences = findSilences(text, { start, end }, thread.stretches, inForce.muting);
      const block = {
        length: end - start,
        carry: index === 0 ? carry : carryOf(inForce),
        prose: thread.stretches.flatMap((stretch) => proseIn(stretch, syntax, silences, start)),
        mutesDocument: silences.wholeDocument,
      };
      inForce = { muting: silences.after, place: thread.place };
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

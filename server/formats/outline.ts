/** What each file in syntaxes/ gives. */
export interface Syntax {
  /** `text` begins at the start of a block, and its lines end in "\n". */
  outline(text: string, atStart: boolean): Outline;
  /** Masks the inline markup that the outline left in a stretch, keeping its length. */
  mask(text: string): string;
  /** It is programmers' text. */
  readonly technical?: boolean;
  /** A reply may have earlier messages below it. */
  readonly mayBeEmail?: boolean;
}

/** What a format finds in a text, before comments are obeyed and inline markup is masked. */
export interface Outline {
  /** Where each block but the first starts: at lines that are read alike whatever came before them. */
  readonly breaks: readonly number[];
  readonly stretches: readonly Stretch[];
}

export interface Stretch {
  readonly start: number;
  /** The source from `start` on, with the marks of its block, such as ">" and "#", blanked. */
  readonly text: string;
  /** A comment is searched for directives, but is not prose. */
  readonly kind: "own" | "quoted" | "comment";
}

export interface SourceLine {
  readonly start: number;
  readonly text: string;
}

export function linesOf(text: string): SourceLine[] {
  let next = 0;
  return text.split("\n").map((line) => ({ start: (next += line.length + 1) - line.length - 1, text: line }));
}

/** The parts of a table's row or rows that hold more than a rule. */
export function cellsOf({ start, text, kind }: Stretch, separator: RegExp): Stretch[] {
  let next = start;
  return text.split(separator).flatMap((cell) => {
    next += cell.length + 1;
    return /[^\s:-]/.test(cell) ? { start: next - cell.length - 1, text: cell, kind } : [];
  });
}

/** Gathers pieces of prose, given in order, into paragraphs. What lies between two pieces is blanked. */
export class OutlineBuilder {
  private readonly breaks: number[] = [];
  private readonly stretches: Stretch[] = [];
  private open: { start: number; text: string; kind: Stretch["kind"] } | undefined;

  add(start: number, text: string, kind: Stretch["kind"] = "own"): void {
    if (kind === "comment") return void this.stretches.push({ start, text, kind });
    if (this.open?.kind !== kind) this.endParagraph();
    if (!this.open && !/\S/.test(text)) return;
    this.open ??= { start, text: "", kind };
    this.open.text = this.open.text.padEnd(start - this.open.start) + text;
  }

  /** Adds a paragraph of its own. */
  addAlone({ start, text, kind }: Stretch): void {
    this.endParagraph();
    this.add(start, text, kind);
    this.endParagraph();
  }

  endParagraph(): void {
    if (this.open) this.stretches.push(this.open);
    this.open = undefined;
  }

  startBlock(lineStart: number): void {
    this.endParagraph();
    if (lineStart > (this.breaks.at(-1) ?? 0)) this.breaks.push(lineStart);
  }

  finish(): Outline {
    this.endParagraph();
    return { breaks: this.breaks, stretches: this.stretches };
  }
}

import type { Position, Range, TextDocumentContentChangeEvent } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Block, Carry, Prose, Splitter } from "../formats/block";
import type { Span } from "../text/passage";

/** A block with its source and its place, which moves as the text before it is edited. */
export class Section {
  start = 0;
  line = 0;
  readonly lineBreaks: number = 0;
  readonly carry: Carry;
  readonly mutesDocument: boolean;
  readonly paragraphs: readonly Paragraph[];
  private index?: TextDocument;

  constructor(
    readonly text: string,
    block: Block,
  ) {
    this.carry = block.carry;
    this.mutesDocument = block.mutesDocument ?? false;
    this.paragraphs = block.prose.map((prose) => ({ section: this, prose, memo: undefined }));
    for (const lineBreak = /\r\n?|\n/g; lineBreak.test(text);) this.lineBreaks++;
  }

  positionAt(offset: number): Position {
    const { line, character } = this.lines().positionAt(offset);
    return { line: this.line + line, character };
  }

  offsetAt({ line, character }: Position): number {
    return this.lines().offsetAt({ line: line - this.line, character });
  }

  private lines(): TextDocument {
    return (this.index ??= TextDocument.create("", "", 0, this.text));
  }
}

/** A stretch of prose in an open document. The same object serves until an edit comes near it. */
export interface Paragraph {
  readonly section: Section;
  readonly prose: Prose;
  /** Where `Analysis` keeps its result. */
  memo: unknown;
}

/** The range in the document of a span of a paragraph's text. */
export function rangeOf({ section, prose }: Paragraph, { start, end }: Span): Range {
  return { start: section.positionAt(prose.start + start), end: section.positionAt(prose.start + end) };
}

/** The offset of a paragraph in its document. */
export function startOf({ section, prose }: Paragraph): number {
  return section.start + prose.start;
}

/** An open document, kept as sections, so that an edit copies and parses only the few around it. */
export class ProseDocument {
  /** Counts every change, those that leave the version alone included. */
  revision = 0;
  private sections: Section[] = [];
  private muted = false;

  constructor(
    readonly uri: string,
    readonly languageId: string,
    public version: number,
    text: string,
    private split: Splitter,
  ) {
    this.reset(text, split);
  }

  /** Reads `text` from scratch. */
  reset(text: string, split = this.split): void {
    this.split = split;
    this.sections = this.parse(text, undefined);
    this.place(0);
  }

  update(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    this.version = version;
    for (const change of changes) {
      if ("range" in change) this.edit(change.range, change.text);
      else this.reset(change.text);
    }
  }

  get length(): number {
    const last = this.sections[this.sections.length - 1];
    return last.start + last.text.length;
  }

  get lineCount(): number {
    const last = this.sections[this.sections.length - 1];
    return last.line + last.lineBreaks + 1;
  }

  /** Joins the sections, so its time grows with the span. */
  getText({ start, end }: Span = { start: 0, end: this.length }): string {
    const first = this.search("start", start);
    const base = this.sections[first].start;
    return this.join(first, this.search("start", end)).slice(start - base, end - base);
  }

  offsetAt(position: Position): number {
    const section = this.sections[this.search("line", position.line)];
    return section.start + section.offsetAt(position);
  }

  positionAt(offset: number): Position {
    const section = this.sections[this.search("start", offset)];
    return section.positionAt(offset - section.start);
  }

  /** The paragraphs that may be marked, in order: all of them, or those that touch a span. */
  paragraphs({ start, end }: Span = { start: 0, end: this.length }): Paragraph[] {
    const found: Paragraph[] = [];
    if (this.muted) return found;
    for (let index = this.search("start", start), last = this.search("start", end); index <= last; index++) {
      const section = this.sections[index];
      for (const paragraph of section.paragraphs) {
        const { prose } = paragraph;
        if (!prose.muted && section.start + prose.end >= start && section.start + prose.start <= end) {
          found.push(paragraph);
        }
      }
    }
    return found;
  }

  spanOf(range: Range): Span {
    const ends = [this.offsetAt(range.start), this.offsetAt(range.end)];
    return { start: Math.min(...ends), end: Math.max(...ends) };
  }

  /** Parses from the section before the edit until a section comes out as it was, which leaves the rest valid. */
  private edit(range: Range, inserted: string): void {
    const { start, end } = this.spanOf(range);
    const first = Math.max(0, this.search("start", start) - 1);
    const { start: base, carry } = this.sections[first];
    const final = this.sections.length - 1;
    for (let reach = 1; ; reach *= 4) {
      const last = Math.min(final, this.search("start", end) + reach);
      const before = this.join(first, last);
      const fresh = this.parse(before.slice(0, start - base) + inserted + before.slice(end - base), carry);
      if (last < final && !isSame(fresh[fresh.length - 1], this.sections[last])) continue;
      if (last < final) fresh[fresh.length - 1] = this.sections[last];
      if (fresh.length === last + 1 - first)
        fresh.forEach((section, index) => (this.sections[first + index] = section));
      else this.sections = this.sections.slice(0, first).concat(fresh, this.sections.slice(last + 1));
      this.place(first);
      return;
    }
  }

  private parse(text: string, carry: Carry): Section[] {
    let end = 0;
    return this.split(text, carry).map((block) => new Section(text.slice(end, (end += block.length)), block));
  }

  private join(first: number, last: number): string {
    return this.sections
      .slice(first, last + 1)
      .map((section) => section.text)
      .join("");
  }

  private place(first: number): void {
    this.revision++;
    for (let index = Math.max(1, first); index < this.sections.length; index++) {
      const previous = this.sections[index - 1];
      this.sections[index].start = previous.start + previous.text.length;
      this.sections[index].line = previous.line + previous.lineBreaks;
    }
    this.muted = this.sections.some((section) => section.mutesDocument);
  }

  /** The last section that starts at or before an offset or a line. */
  private search(key: "start" | "line", value: number): number {
    let low = 0;
    for (let high = this.sections.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.sections[middle][key] <= value) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function isSame(a: Section, b: Section): boolean {
  return a.carry === b.carry && a.text === b.text;
}

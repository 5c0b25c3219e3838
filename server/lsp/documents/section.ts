import type { Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Block, Carry, Prose } from "../../formats/block";
import type { Span } from "../../text/passage";

/** Blocks are gathered into sections of about this many characters, which makes a pass over all of them short. */
const SECTION_LENGTH = 1500;

/** Some blocks with their source and their place, which moves as the text before them is edited. */
export class Section {
  start = 0;
  line = 0;
  /** Among the document's sections. */
  place = 0;
  readonly lineBreaks: number = 0;
  readonly carry: Carry;
  readonly mutesDocument: boolean;
  /** Those that may be marked. */
  readonly paragraphs: Paragraph[] = [];
  /** Where `Analysis` keeps its result. */
  memo: unknown = undefined;
  private index?: TextDocument;

  constructor(
    readonly text: string,
    blocks: readonly Block[],
  ) {
    this.carry = blocks[0].carry;
    this.mutesDocument = blocks.some((block) => block.mutesDocument);
    let base = 0;
    for (const block of blocks) {
      for (const prose of block.prose) {
        const place = this.paragraphs.length;
        if (!prose.muted)
          this.paragraphs.push({ section: this, place, start: base + prose.start, prose, memo: undefined });
      }
      base += block.length;
    }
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
  /** Among the section's paragraphs. */
  readonly place: number;
  /** In the section's text. */
  readonly start: number;
  readonly prose: Omit<Prose, keyof Span>;
  /** Where `Analysis` keeps its result. */
  memo: unknown;
}

/** A span of a paragraph's text. */
export interface ParagraphSpan {
  readonly paragraph: Paragraph;
  readonly span: Span;
}

/** The range in the document of a span of a paragraph's text. */
export function rangeOf({ section, start }: Paragraph, span: Span): Range {
  return { start: section.positionAt(start + span.start), end: section.positionAt(start + span.end) };
}

/** A span of a paragraph as it is written, markup and all, on one line. */
export function sourceOf({ section, start }: Paragraph, span: Span): string {
  return section.text
    .slice(start + span.start, start + span.end)
    .replace(/\s+/g, " ")
    .trim();
}

/** Those that lie in a span, or that a cursor there touches. */
export function sentencesAt<Sentence extends Span>(sentences: readonly Sentence[], span: Span): Sentence[] {
  return sentences.filter(({ start, end }) => start <= span.end && end >= span.start);
}

/** The offset of a paragraph in its document. */
export function startOf({ section, start }: Paragraph): number {
  return section.start + start;
}

/** `text` may go on past the blocks. */
export function sectionsOf(text: string, blocks: readonly Block[], length = SECTION_LENGTH): Section[] {
  const sections: Section[] = [];
  for (let first = 0, start = 0; first < blocks.length;) {
    let next = first;
    let end = start;
    do end += blocks[next++].length;
    while (next < blocks.length && end + blocks[next].length - start <= length);
    sections.push(new Section(text.slice(start, end), blocks.slice(first, next)));
    [first, start] = [next, end];
  }
  return sections;
}

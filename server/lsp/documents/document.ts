import type { Position, Range, TextDocumentContentChangeEvent } from "vscode-languageserver";
import { firstWhere } from "../../common/first-where";
import type { Block, Splitter } from "../../formats/block";
import type { Span } from "../../text/passage";
import { type ParagraphSpan, type Paragraph, type Section, sectionsOf, startOf } from "./section";
import { sharedEnds } from "./shared-ends";

/** An open document, kept as sections, so that an edit copies and parses only the few around it. */
export class ProseDocument {
  /** Counts every change, those that leave the version alone included. */
  revision = 0;
  /** Where the text of the latest edit stands. */
  lastEdit: Span | undefined;
  private sections: Section[] = [];
  private muted = false;

  constructor(
    readonly uri: string,
    readonly languageId: string,
    public version: number,
    text: string,
    private split: Splitter,
    private readonly sectionLength?: number,
  ) {
    this.reset(text, split);
  }

  /** Reads `text` from scratch. */
  reset(text: string, split = this.split): void {
    this.split = split;
    this.sections = sectionsOf(text, split(text, undefined), this.sectionLength);
    this.place(0);
  }

  /** `beforeEdit` is called with each span that is about to be replaced. */
  update(changes: readonly TextDocumentContentChangeEvent[], version: number, beforeEdit?: (span: Span) => void): void {
    this.version = version;
    for (const change of changes) {
      const { span, text } =
        "range" in change ? { ...change, span: this.spanOf(change.range) } : this.editTo(change.text);
      beforeEdit?.(span);
      this.edit(span, text);
      this.lastEdit = { start: span.start, end: span.start + text.length };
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

  /** None, while a comment turns the whole document off. The list is good until the next change. */
  get markedSections(): readonly Section[] {
    return this.muted ? [] : this.sections;
  }

  /** The paragraphs that may be marked, in order: all of them, or those that touch a span. */
  paragraphs({ start, end }: Span = { start: 0, end: this.length }): Paragraph[] {
    return this.markedSections
      .slice(this.search("start", start), this.search("start", end) + 1)
      .flatMap((section) => section.paragraphs)
      .filter((paragraph) => startOf(paragraph) <= end && startOf(paragraph) + paragraph.prose.text.length >= start);
  }

  /** What a span takes in, or touches, of each paragraph. */
  excerpts(span: Span): ParagraphSpan[] {
    return this.paragraphs(span).map((paragraph) => excerptOf(paragraph, span));
  }

  /** What a span takes in of the paragraph where it starts. */
  excerptAt(span: Span): ParagraphSpan | undefined {
    const paragraph = this.paragraphs({ start: span.start, end: span.start }).at(-1);
    return paragraph && excerptOf(paragraph, span);
  }

  /** The paragraph before or after another. */
  beside({ section, place }: Paragraph, step: -1 | 1): Paragraph | undefined {
    let found: Paragraph | undefined = section.paragraphs[place + step];
    for (let index = section.place + step; !found && this.sections[index]; index += step)
      found = this.sections[index].paragraphs.at(step < 0 ? -1 : 0);
    return found;
  }

  spanOf(range: Range): Span {
    const ends = [this.offsetAt(range.start), this.offsetAt(range.end)];
    return { start: Math.min(...ends), end: Math.max(...ends) };
  }

  /** Some clients send the whole text at every key. */
  private editTo(text: string): { span: Span; text: string } {
    const { head, tail } = sharedEnds(this.getText(), text);
    return { span: { start: head, end: this.length - tail }, text: text.slice(head, text.length - tail) };
  }

  /** Parses from the section before the edit until a later one starts as it did, which leaves the rest valid. */
  private edit({ start, end }: Span, inserted: string): void {
    const first = Math.max(0, this.search("start", start) - 1);
    const { start: base, carry } = this.sections[first];
    const final = this.sections.length - 1;
    for (let reach = 1; ; reach *= 4) {
      const last = Math.min(final, this.search("start", end) + reach);
      const before = this.join(first, last);
      const text = before.slice(0, start - base) + inserted + before.slice(end - base);
      const blocks = this.split(text, carry);
      const changed = last === final ? blocks : blocksBefore(this.sections[last], blocks);
      if (!changed) continue;
      const kept = last === final ? [] : this.sections.slice(last);
      this.sections = this.sections.slice(0, first).concat(sectionsOf(text, changed, this.sectionLength), kept);
      this.place(first);
      return;
    }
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
      this.sections[index].place = index;
      this.sections[index].start = previous.start + previous.text.length;
      this.sections[index].line = previous.line + previous.lineBreaks;
    }
    this.muted = this.sections.some((section) => section.mutesDocument);
  }

  /** The last section that starts at or before an offset or a line. */
  private search(key: "start" | "line", value: number): number {
    return Math.max(0, firstWhere(this.sections.length, (index) => this.sections[index][key] > value) - 1);
  }
}

function excerptOf(paragraph: Paragraph, { start, end }: Span): ParagraphSpan {
  const base = startOf(paragraph);
  return {
    paragraph,
    span: { start: Math.max(0, start - base), end: Math.min(paragraph.prose.text.length, end - base) },
  };
}

/** The blocks, which end with the text of `section`, that come before it. Nothing, if it no longer starts as it did. */
function blocksBefore(section: Section, blocks: readonly Block[]): Block[] | undefined {
  let index = blocks.length;
  let length = 0;
  while (index > 0 && length < section.text.length) length += blocks[--index].length;
  return length === section.text.length && blocks[index].carry === section.carry ? blocks.slice(0, index) : undefined;
}

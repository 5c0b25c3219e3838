import type { Span } from "../../text/passage";
import { type Paragraph, startOf } from "./section";

/** Keeps the few spans of a document with the lowest values. Ties go to the one offered first. */
export class Lowest<Kept extends Span> {
  /** Nothing with this value or more will be kept. */
  bar = Infinity;
  private readonly kept: { paragraph: Paragraph; span: Kept; value: number }[] = [];

  constructor(private readonly most: number) {}

  offer(paragraph: Paragraph, span: Kept, value: number): void {
    if (value < this.bar && this.kept.push({ paragraph, span, value }) >= 2 * this.most) this.trim();
  }

  inOrder(): readonly { paragraph: Paragraph; span: Kept }[] {
    this.trim();
    return this.kept.toSorted((a, b) => startOf(a.paragraph) + a.span.start - startOf(b.paragraph) - b.span.start);
  }

  private trim(): void {
    if (this.kept.length <= this.most) return;
    this.kept.sort((a, b) => a.value - b.value).length = this.most;
    this.bar = this.kept[this.most - 1].value;
  }
}

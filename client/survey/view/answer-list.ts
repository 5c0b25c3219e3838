import type { ListedAnswer, Page } from "../../../server/protocol/survey";
import { html } from "../../../server/protocol/survey-page";
import { answerRow } from "./answer";
import { byId, draw } from "./dom";

const PAGE_SIZE = 100;
const MOST_PAGES = 30;
/** Browsers cut off anything much taller, so a longer list scrolls in proportion. */
const TALLEST = 10_000_000;
const ROW_HEIGHT_EM = 3.7;

export interface ListSource {
  page(from: number, count: number): Promise<Page | undefined>;
  /** The answer as it is to be shown, which may be ahead of the server. */
  shown(answer: ListedAnswer): ListedAnswer;
  /** The total, the selection or the selected answer may have changed. */
  changed(): void;
}

/** The answers, of which only those in sight are fetched and drawn. */
export class AnswerList {
  total = 0;
  index = 0;
  private readonly element = byId("list");
  private readonly requests = new Map<number, Promise<Page | undefined>>();
  /** What is drawn. It outlives a reload until the new pages come, so that nothing flickers. */
  private readonly pages = new Map<number, readonly ListedAnswer[]>();
  private isLoading = false;

  constructor(private readonly source: ListSource) {
    this.element.addEventListener("scroll", () => this.draw(), { passive: true });
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  get selected(): ListedAnswer | undefined {
    return this.index < this.total ? this.drawnAt(this.index) : undefined;
  }

  get rowsInSight(): number {
    return Math.max(1, Math.floor(this.element.clientHeight / this.rowHeight));
  }

  /** The answer at a place in the current list, once it has come. */
  async answerAt(index: number): Promise<ListedAnswer | undefined> {
    return (await this.fetch(Math.floor(index / PAGE_SIZE)))?.answers[index % PAGE_SIZE];
  }

  async reload(fromTheTop: boolean): Promise<void> {
    this.requests.clear();
    if (fromTheTop) this.index = this.element.scrollTop = 0;
    await this.fetch(Math.floor(this.index / PAGE_SIZE));
  }

  select(index: number): void {
    this.index = Math.max(0, Math.min(this.total - 1, index));
    const { rowHeight, top, element } = this;
    const wanted = Math.min(this.index * rowHeight, Math.max(top, (this.index + 1) * rowHeight - element.clientHeight));
    if (wanted !== top) element.scrollTop = wanted / this.scale;
    this.draw();
    this.source.changed();
  }

  private get rowHeight(): number {
    return Math.round(ROW_HEIGHT_EM * parseFloat(getComputedStyle(this.element).fontSize));
  }

  private get scale(): number {
    const [height, window] = [this.total * this.rowHeight, this.element.clientHeight];
    return height > TALLEST ? (height - window) / (TALLEST - window) : 1;
  }

  private get top(): number {
    return this.element.scrollTop * this.scale;
  }

  private drawnAt(index: number): ListedAnswer | undefined {
    const answer = this.pages.get(Math.floor(index / PAGE_SIZE))?.[index % PAGE_SIZE];
    return answer && this.source.shown(answer);
  }

  private fetch(page: number): Promise<Page | undefined> {
    const known = this.requests.get(page);
    if (known) return known;
    this.isLoading = true;
    const request = this.source.page(page * PAGE_SIZE, PAGE_SIZE).then((result) => {
      this.isLoading = false;
      if (result && this.requests.get(page) === request) this.keep(page, result);
      this.draw();
      this.source.changed();
      return result;
    });
    this.requests.set(page, request);
    return request;
  }

  private keep(page: number, { total, answers }: Page): void {
    this.total = total;
    this.index = Math.max(0, Math.min(this.index, total - 1));
    this.pages.set(page, answers);
    for (const other of this.pages.keys()) {
      const isWanted = Math.abs(other - page) <= 1 || other === Math.floor(this.index / PAGE_SIZE);
      if (isWanted || (this.requests.has(other) && this.pages.size <= MOST_PAGES)) continue;
      this.pages.delete(other);
      this.requests.delete(other);
    }
  }

  draw(): void {
    const { rowHeight, total, element } = this;
    byId("extent").style.height = `${Math.min(TALLEST, total * rowHeight)}px`;
    const { top } = this;
    const first = Math.max(0, Math.floor(top / rowHeight) - 5);
    const end = Math.min(total, first + this.rowsInSight + 12);
    const rows = [];
    for (let index = first; index < end; index++) {
      const page = Math.floor(index / PAGE_SIZE);
      // One page at a time, so that dragging the scroll bar does not queue up every page that it passes.
      if (!this.isLoading) void this.fetch(page);
      const answer = this.drawnAt(index);
      rows.push(
        html`<div
          class="answer"
          id="answer-${index}"
          role="option"
          data-index="${index}"
          style="height:${rowHeight}px"
          aria-posinset="${index + 1}"
          aria-setsize="${total}"
          aria-selected="${String(index === this.index)}"
        >
          ${answer && answerRow(answer)}
        </div>`,
      );
    }
    draw(byId("rows"), html`${rows}`);
    byId("rows").style.transform = `translateY(${element.scrollTop - top + first * rowHeight}px)`;
    element.setAttribute("aria-activedescendant", `answer-${this.index}`);
  }
}

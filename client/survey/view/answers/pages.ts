import type { AnswerPage, ListedAnswer } from "../../../../server/protocol/survey";

const PAGE_SIZE = 100;
const MOST_PAGES = 30;

/** The list of answers, of which only the pages in use are fetched. */
export class AnswerPages {
  /** Goes up with each new list. */
  listing = 0;
  counts?: Omit<AnswerPage, "answers">;
  /** Goes up each time that the list should take the focus. */
  focuses = 0;
  private readonly requests = new Map<number, Promise<AnswerPage | undefined>>();
  /** What is drawn. It outlives a reload until the new pages come, so that nothing flickers. */
  private readonly pages = new Map<number, readonly ListedAnswer[]>();
  private isLoading = false;

  constructor(
    private readonly ask: (from: number, count: number, listing: number) => Promise<AnswerPage | undefined>,
    private readonly changed: () => void,
  ) {}

  get length(): number {
    return this.counts?.listed ?? 0;
  }

  focus(): void {
    this.focuses++;
    this.changed();
  }

  async restart(): Promise<void> {
    this.listing++;
    await this.reload(0);
  }

  async reload(index: number): Promise<void> {
    this.requests.clear();
    await this.answerAt(index);
  }

  /** The answer at a place in the current list, once it has come. */
  async answerAt(index: number): Promise<ListedAnswer | undefined> {
    return (await this.fetch(Math.floor(index / PAGE_SIZE)))?.answers[index % PAGE_SIZE];
  }

  /** What to draw there now. One page is fetched at a time, so that a long scroll does not queue all that it passes. */
  drawnAt(index: number): ListedAnswer | undefined {
    if (index >= this.length) return undefined;
    const page = Math.floor(index / PAGE_SIZE);
    if (!this.isLoading) void this.fetch(page);
    return this.pages.get(page)?.[index % PAGE_SIZE];
  }

  private fetch(page: number): Promise<AnswerPage | undefined> {
    const known = this.requests.get(page);
    if (known) return known;
    this.isLoading = true;
    const request = this.ask(page * PAGE_SIZE, PAGE_SIZE, this.listing).then((result) => {
      this.isLoading = false;
      if (result && this.requests.get(page) === request) this.keep(page, result);
      this.changed();
      return result;
    });
    this.requests.set(page, request);
    return request;
  }

  private keep(page: number, { answers, ...counts }: AnswerPage): void {
    this.counts = counts;
    this.pages.set(page, answers);
    for (const other of this.pages.keys()) {
      if (Math.abs(other - page) <= 1 || (this.requests.has(other) && this.pages.size <= MOST_PAGES)) continue;
      this.pages.delete(other);
      this.requests.delete(other);
    }
  }
}

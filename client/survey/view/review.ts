import type { GivenLabel, ListedAnswer, Order, Overview, QuestionSummary } from "../../../server/protocol/survey";
import { countOf, type Filter, html } from "../../../server/protocol/survey-page";
import { drawDetail } from "./answer";
import { AnswerList } from "./answer-list";
import { byId, draw } from "./dom";
import { Host } from "./host";
import { type Chart, drawNotices, drawOverview, drawTitle, isActive } from "./overview";

/** What the view shows, and all that the analyst can do to it. */
export class ReviewView {
  readonly host = new Host({ changed: () => void this.refresh(), progress: showProgress });
  readonly list = new AnswerList({
    page: (from, count) => this.page(from, count),
    shown: (answer) => this.shown(answer),
    changed: () => this.drawSelection(),
  });
  private overview?: Overview;
  /** Why the survey cannot be read, and why the last label was not saved. */
  private readonly errors: { reading?: string; saving?: string } = {};
  private column?: number;
  private filter: Filter = {};
  private chart: Chart = "drivers";
  private by?: string;
  private listing = 0;
  private refreshing: "no" | "yes" | "again" = "no";
  private labelling = Promise.resolve();
  /** Labels that are shown at once, since learning from one takes a moment in a large survey. */
  private readonly pending = new Set<{ column: number; fingerprint: string; label: GivenLabel; isSent: boolean }>();
  /** Where each label was given, so that undoing it can go back there. */
  private readonly labelled: { listing: number; index: number }[] = [];

  private get question(): QuestionSummary | undefined {
    const questions = this.overview?.summary.questions;
    return questions?.find(({ column }) => column === this.column) ?? questions?.[0];
  }

  /** Shows the survey, from where the analyst left it if the window has been opened again. */
  async open(): Promise<void> {
    const { bookmark } = this.host;
    if (!bookmark) return this.refresh();
    ({ column: this.column, filter: this.filter, chart: this.chart, by: this.by, index: this.list.index } = bookmark);
    byId<HTMLInputElement>("search").value = bookmark.search;
    byId<HTMLSelectElement>("order").value = bookmark.order;
    await this.refresh();
    if (this.list.total > 0) this.list.select(bookmark.index);
  }

  /** Calls that come while it is under way make one more. */
  async refresh(): Promise<void> {
    if (this.refreshing !== "no") return void (this.refreshing = "again");
    do {
      this.refreshing = "yes";
      const sent = [...this.pending].filter(({ isSent }) => isSent);
      await this.attempt("reading", async () => {
        this.overview = await this.host.ask("overview", { by: this.by });
        this.draw();
        await this.list.reload(false);
      });
      for (const label of sent) this.pending.delete(label);
      this.list.draw();
      this.drawSelection();
    } while ((this.refreshing as string) === "again");
    this.refreshing = "no";
    showProgress(undefined);
    if (!this.overview) draw(byId("title"), html`This survey cannot be read`);
  }

  showQuestion(column: number): void {
    this.column = column;
    this.setFilter({ ...this.filter, term: undefined });
  }

  showChart(chart: Chart): void {
    this.chart = chart;
    this.draw();
  }

  async splitBy(name: string | undefined): Promise<void> {
    this.by = name;
    this.clearFilter("group");
    await this.refresh();
  }

  /** A topic is counted in every tone, so it lifts the label that a driver set. */
  toggleFilter(part: Filter): void {
    const lifted = Object.fromEntries(Object.keys(part).map((key) => [key, undefined]));
    const others = part.term || this.filter.term?.kind === "word" ? { group: this.filter.group } : this.filter;
    this.setFilter(
      isActive(part, this.filter) ? { ...this.filter, ...lifted } : { ...(part.group ? this.filter : others), ...part },
    );
  }

  clearFilter(key: string): void {
    this.setFilter({ ...this.filter, [key]: undefined });
  }

  /** Starts a new list, from the filter, the search box and the order. */
  setFilter(filter = this.filter): void {
    this.filter = filter;
    this.listing++;
    this.draw();
    void this.list.reload(true);
  }

  async reveal(takeFocus: boolean): Promise<void> {
    const range = (await this.list.answerAt(this.list.index))?.range;
    if (range) this.host.act({ action: "reveal", range, takeFocus });
  }

  /** Labels the selected answer, and moves on. "agree" keeps the label that it shows, and "clear" takes one back. */
  label(choice: GivenLabel | "agree" | "clear"): void {
    const { list, listing } = this;
    const [{ index, selected }, column] = [list, this.question?.column];
    const answer = Promise.resolve(selected ?? list.answerAt(index));
    const labelOf = (target: ListedAnswer) =>
      choice === "clear" ? undefined : choice === "agree" ? shownLabel(target) : choice;
    const label = selected && labelOf(selected);
    const early =
      label && column !== undefined ? { column, fingerprint: selected.fingerprint, label, isSent: false } : undefined;
    if (early) this.pending.add(early);
    if (choice !== "clear") list.select(index + 1);
    this.save(async () => {
      const target = await answer;
      if (early) early.isSent = true;
      if (!target || column === undefined) return;
      await this.host.ask("label", { column, fingerprint: target.fingerprint, label: labelOf(target) });
      this.labelled.push({ listing, index });
    });
  }

  undo(): void {
    this.save(async () => {
      await this.host.ask("undo", {});
      const place = this.labelled.pop();
      if (place?.listing === this.listing) this.list.select(place.index);
    });
  }

  /** Changes are saved in the order in which they were made, however fast the keys come. */
  private save(change: () => Promise<void>): void {
    this.labelling = this.labelling.then(() => this.attempt("saving", change)).then(() => void this.refresh());
  }

  private async attempt(kind: keyof typeof this.errors, work: () => Promise<void>): Promise<void> {
    this.errors[kind] = await work().then(
      () => undefined,
      (error: Error) => (kind === "saving" ? `That label was not saved. ${error.message}` : error.message),
    );
    drawNotices(this.overview, this.errors.reading ?? this.errors.saving);
    byId("main").classList.toggle("stale", this.errors.reading !== undefined);
  }

  private shown(answer: ListedAnswer): ListedAnswer {
    const early = [...this.pending].findLast(
      ({ column, fingerprint }) => column === this.question?.column && fingerprint === answer.fingerprint,
    );
    return early ? { ...answer, label: early.label, by: "analyst" } : answer;
  }

  private async page(from: number, count: number) {
    const column = this.question?.column;
    if (column === undefined) return undefined;
    const order = byId<HTMLSelectElement>("order").value as Order;
    const query = { ...this.filter, column, order, search: byId<HTMLInputElement>("search").value };
    // The same fault reaches the user from the overview.
    return this.host.ask("answers", { query, listing: this.listing, from, count }).catch(() => undefined);
  }

  private draw(): void {
    const { overview, question } = this;
    const wasHidden = byId("main").hidden;
    byId("main").hidden = !question;
    if (overview) drawTitle(overview);
    if (overview && question) drawOverview(overview, question, this.filter, this.chart);
    if (wasHidden && document.hasFocus()) byId("list").focus();
    this.keepBookmark();
  }

  private drawSelection(): void {
    const { total, selected } = this.list;
    draw(byId("total"), html`${total === 0 ? "No answers match" : countOf(total, "answer")}`);
    drawDetail(selected, this.overview?.canUndo ?? false);
    this.keepBookmark();
  }

  private keepBookmark(): void {
    const { column, filter, chart, by, list } = this;
    const [search, order] = ["search", "order"].map((id) => byId<HTMLInputElement>(id).value);
    this.host.keep({ column, filter, chart, by, search, order, index: list.index });
  }
}

function shownLabel({ label }: ListedAnswer): GivenLabel | undefined {
  return label === "unsupported" ? undefined : label;
}

function showProgress(done: number | undefined): void {
  const bar = byId("progress");
  bar.hidden = done === undefined;
  bar.style.width = `${100 * (done ?? 0)}%`;
  bar.ariaValueNow = String(Math.round(100 * (done ?? 0)));
}

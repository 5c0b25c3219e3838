import type {
  AnswerFilter,
  Overview,
  QuestionFindings,
  ReviewChoices,
  SurveyEdit,
  SurveyNews,
} from "../../../server/protocol/survey";
import type { Failure } from "../messages";
import { AnswerPages } from "./answers/pages";
import { type Bookmark, livingFilter, queryAt, questionAt, START } from "./bookmark";
import { Refusal, ViewHost } from "./host";

/** A burst of typing, or of moves in the γ picker, makes one update. */
const PAUSE_MS = 250;

/** What the view shows, and how it is kept up to date. */
export class ReviewView {
  readonly host = new ViewHost((news) => this.hear(news));
  readonly list = new AnswerPages(
    (from, count, listing) => this.page(from, count, listing),
    () => this.redraw(),
  );
  place: Bookmark = this.host.bookmark ?? START;
  overview?: Overview;
  /** Only while it is `settled` are the figures those of the survey as it now is. */
  work: "settled" | "updating" | "stopped" = "updating";
  progress?: Extract<SurveyNews, { kind: "progress" }>;
  /** Why the survey cannot be read, and why the last thing that the analyst did has failed. */
  unreadable?: Failure;
  failed?: string;
  private refreshes = 0;
  private pause?: number;
  /** Called once the figures next stand still. */
  private readonly waiting: (() => void)[] = [];
  /** Where each edit was made, so that undoing it can go back there. */
  private readonly trail: { listing: number; index: number }[] = [];
  private saving = Promise.resolve();

  constructor(readonly redraw: () => void) {}

  get question(): QuestionFindings | undefined {
    return questionAt(this.place, this.overview);
  }

  move(change: Partial<Bookmark>): void {
    this.place = { ...this.place, ...change };
    this.host.keep(this.place);
    this.redraw();
  }

  /** Starts a new list, from its top. */
  relist(change: Partial<Bookmark> = {}): void {
    this.move({ ...change, index: 0 });
    if (this.question) this.move({ filter: livingFilter(this.place.filter, this.question) });
    void this.list.restart();
  }

  /** Lists just the answers that a figure counts, ready for the keys. */
  pick(filter: AnswerFilter, question = this.question?.name): void {
    this.relist({ filter, question, search: "", showsAnswers: true });
    this.list.focus();
  }

  choose(change: ReviewChoices): void {
    this.move({ choices: { ...this.place.choices, ...change } });
    void this.refresh();
  }

  /** After Cancel the sentence model stays out of it, until `resume`. */
  async refresh(): Promise<void> {
    const turn = ++this.refreshes;
    const isWalkOnly =
      this.work === "stopped" && this.overview !== undefined && this.overview.findings.stage !== "final";
    if (!isWalkOnly) this.work = "updating";
    this.redraw();
    try {
      const overview = await this.host.ask("overview", { ...this.place.choices, isWalkOnly });
      if (!overview || turn !== this.refreshes) return;
      await this.show(overview);
    } catch (error) {
      if (turn === this.refreshes)
        this.unreadable = error instanceof Refusal ? error.failure : { error: String(error) };
    }
    if (turn !== this.refreshes) return;
    if (!isWalkOnly) this.work = "settled";
    this.progress = undefined;
    for (const resolve of this.waiting.splice(0)) resolve();
    this.redraw();
  }

  stop(): void {
    this.refreshes++;
    clearTimeout(this.pause);
    [this.work, this.progress] = ["stopped", undefined];
    void this.attempt(() => this.host.ask("cancel", {}));
  }

  resume(): void {
    this.work = "updating";
    void this.refresh();
  }

  /** Changes are saved in the order in which they were made, however fast the keys come. It ends once they show. */
  async save(change: () => Promise<unknown>): Promise<void> {
    this.saving = this.saving.then(() => this.attempt(change, "That was not saved. "));
    await this.saving;
    void this.refresh();
    await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  /** `filter` is where to go once it is saved. */
  edit(edit: SurveyEdit, filter?: AnswerFilter): Promise<void> {
    const here = { listing: this.list.listing, index: this.place.index };
    return this.save(async () => {
      await this.host.ask("edit", { edit });
      this.trail.push(here);
      if (filter) this.move({ filter, index: 0 });
    });
  }

  undo(): void {
    void this.save(async () => {
      await this.host.ask("undo", {});
      const there = this.trail.pop();
      if (there?.listing === this.list.listing) this.move({ index: there.index });
    });
  }

  /** Shows why it failed, if it does. */
  async attempt(work: () => Promise<unknown>, prefix = ""): Promise<void> {
    this.failed = await work().then(
      () => undefined,
      ({ message }: Error) => prefix + message,
    );
    this.redraw();
  }

  /** For a report or an export, which has the sentence model finish its reading even after Cancel. */
  async inFull(work: () => Promise<unknown>): Promise<void> {
    if (this.work === "stopped") this.resume();
    await this.attempt(work);
    if (this.work === "settled") this.progress = undefined;
  }

  private hear(news: SurveyNews): void {
    if (news.kind === "provisional") void this.show(news.overview);
    if (news.kind === "progress" && this.work !== "stopped") this.progress = news;
    if (news.kind === "changed" && this.work !== "stopped") {
      // Whatever is on its way is already out of date.
      this.refreshes++;
      this.work = "updating";
      clearTimeout(this.pause);
      this.pause = window.setTimeout(() => void this.refresh(), PAUSE_MS);
    }
    this.redraw();
  }

  private async show(overview: Overview): Promise<void> {
    const isResplit = this.overview !== undefined && overview.inUse.by !== this.overview.inUse.by;
    [this.overview, this.unreadable] = [overview, undefined];
    const { question, place } = this;
    if (!question) return;
    const filter = livingFilter(isResplit ? { ...place.filter, group: undefined } : place.filter, question);
    const isSame = JSON.stringify(filter) === JSON.stringify(place.filter);
    this.move({ question: question.name, filter, index: isSame ? place.index : 0 });
    await this.list.reload(this.place.index);
  }

  private async page(from: number, count: number, listing: number) {
    const query = this.question && queryAt(this.place, this.question);
    // The same fault reaches the user from the overview.
    return query && this.host.ask("answers", { query, listing, from, count }).catch(() => undefined);
  }
}

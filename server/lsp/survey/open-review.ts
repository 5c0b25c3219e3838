import { setImmediate } from "node:timers/promises";
import { InputError } from "../../common/input-error";
import { saveOutput } from "../../host/outputs";
import { type GivenLabel, type Overview, type Page, type ParamsOf, surveyMethod } from "../../protocol/survey";
import { AnswerReader } from "../../survey/answers/answer-reader";
import { answerColumns, withColumns } from "../../survey/columns";
import { checkOutputName } from "../../survey/export";
import { reportOf } from "../../survey/report/report";
import { Review } from "../../survey/review";
import {
  correctionsOf,
  EMPTY_STORE,
  isGivenLabel,
  type Store,
  withCorrection,
} from "../../survey/store";
import { readStore, storePath, updateStore } from "../../project/surveys";
import { exportCsv, SurveyRun } from "../../survey/survey";
import type { Judges, ServerContext } from "../context";
import { Listing } from "./listing";
import { fileOf, openSource, type Source, stampOf } from "./source";

const PROGRESS_MS = 150;

/** One survey under review. Each of its public methods answers the request of the same name. */
export class OpenReview {
  private source?: Source & { readonly stamp: string };
  private review?: Review;
  private reader?: Judges;
  private store = EMPTY_STORE;
  private unsaved = EMPTY_STORE;
  private storeStamp?: string;
  private by?: string;
  private listing?: Listing;
  private readonly undoable: { question: string; fingerprint: string; label: GivenLabel | undefined }[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private progressDue = 0;

  constructor(
    private readonly context: ServerContext,
    private readonly uri: string,
    /** Told when the survey turns out to be a table, and not a list of lines. */
    private readonly onTable: (uri: string) => void,
  ) {}

  overview({ by }: ParamsOf<"overview">): Promise<Overview> {
    return this.inTurn(async () => {
      this.by = by;
      const review = await this.update();
      if (review.table.dialect.delimiter !== undefined) this.onTable(this.uri);
      const columns = review.table.header.headings.map(({ name, question }) => ({ name, question }));
      const isSaved = this.context.projectFolderFor(this.uri) !== undefined;
      const canUndo = this.undoable.length > 0;
      return { summary: review.summary(), columns, canUndo, isSaved, encoding: this.source?.encoding };
    });
  }

  /** It does not wait its turn, so that the list still scrolls while an update is under way. */
  async answers(params: ParamsOf<"answers">): Promise<Page> {
    const review = this.review ?? (await this.inTurn(() => this.update()));
    if (!this.listing?.serves(review, params)) this.listing = new Listing(review, params);
    return this.listing.page(params);
  }

  label({ column, fingerprint, label }: ParamsOf<"label">): Promise<null> {
    return this.inTurn(async () => {
      const question = (this.review ?? (await this.update())).questions.find((one) => one.column === column)?.question;
      if (question === undefined) throw new InputError("That column is no longer under review.");
      if (label !== undefined && !isGivenLabel(label))
        throw new InputError("A label is positive, neutral, negative or none.");
      const earlier = await this.relabel(question, fingerprint, label);
      this.undoable.push({ question, fingerprint, label: earlier });
      return null;
    });
  }

  undo(): Promise<null> {
    return this.inTurn(async () => {
      const last = this.undoable.at(-1);
      if (last) await this.relabel(last.question, last.fingerprint, last.label);
      this.undoable.pop();
      return null;
    });
  }

  chooseColumns({ columns }: ParamsOf<"chooseColumns">): Promise<null> {
    return this.inTurn(async () => {
      const { table } = await this.currentSource();
      const known = columns.filter((column) => column in table.header.headings);
      await this.changeStore((store) => withColumns(store, table, known));
      this.context.reformat(this.uri);
      return null;
    });
  }

  export({ kind, target }: ParamsOf<"export">): Promise<null> {
    return this.inTurn(async () => {
      const path = fileOf(target);
      if (path === undefined) throw new InputError("Choose a folder on the disk that the survey's workspace is on.");
      checkOutputName(path, kind === "csv" ? "export" : kind);
      const output = { source: fileOf(this.uri) ?? [], force: true };
      const review = await this.update();
      const { table, columns, reader } = review;
      if (kind === "report") await saveOutput(path, reportOf(review.summary(), reader), output);
      else await saveOutput(path, await exportCsv(new SurveyRun({ table, columns, reader, store: this.store }, this.progress), path), output);
      return null;
    });
  }

  close(): null {
    this.isClosed = true;
    return null;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(() => {
      this.progressDue = Date.now() + PROGRESS_MS;
      return work();
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Does again whatever depends on something that has changed: the text, the reader, the corrections or the split. */
  private async update(): Promise<Review> {
    const { table } = await this.currentSource();
    const reader = await this.context.judgesFor(this.uri);
    const folder = this.context.projectFolderFor(this.uri);
    const storeStamp = stampOf(folder && storePath(folder));
    const store = storeStamp === this.storeStamp ? this.store : folder === undefined ? this.unsaved : readStore(folder);
    const columns = answerColumns(table, store);

    let { review } = this;
    if (review?.table !== table || reader !== this.reader || String(columns) !== String(review.columns)) {
      const answerReader =
        review && reader === this.reader ? review.reader : new AnswerReader(reader.analyser, reader.options);
      review = await Review.load(table, columns, answerReader, this.progress, review);
    }
    const by = table.header.headings.findIndex(({ name }) => name === this.by);
    await review.splitBy(by < 0 ? undefined : by, this.progress);
    if (review !== this.review || store !== this.store) await review.correct(store, this.progress);
    Object.assign(this, { review, reader, store, storeStamp });
    return review;
  }

  private async currentSource(): Promise<Source> {
    const stamp = `${this.context.document(this.uri)?.version} ${stampOf(fileOf(this.uri))}`;
    if (this.source?.stamp !== stamp) this.source = { ...(await openSource(this.context, this.uri)), stamp };
    return this.source;
  }

  /** Returns the label that the answer had been given before. */
  private async relabel(question: string, fingerprint: string, label: GivenLabel | undefined) {
    let earlier: GivenLabel | undefined;
    await this.changeStore((store) => {
      earlier = correctionsOf(store, question).get(fingerprint);
      return withCorrection(store, question, fingerprint, label);
    });
    return earlier;
  }

  private async changeStore(change: (store: Store) => Store): Promise<void> {
    const folder = this.context.projectFolderFor(this.uri);
    if (folder === undefined) this.unsaved = change(this.unsaved);
    else await updateStore(folder, change);
    this.storeStamp = undefined;
  }

  /** Lets other requests, such as those for marks, run between batches. */
  private readonly progress = async (done: number): Promise<void> => {
    if (this.isClosed) throw new InputError("The review was closed before it had finished.");
    if (Date.now() >= this.progressDue) {
      this.progressDue = Date.now() + PROGRESS_MS;
      await this.context.connection.sendNotification(surveyMethod("progress"), { uri: this.uri, done });
    }
    await setImmediate();
  };
}

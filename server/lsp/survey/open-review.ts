import { InputError } from "../../common/input-error";
import type { TableChoices, TableReading } from "../../formats/table/reading";
import { ENCODINGS } from "../../host/encoding";
import { checkOutput, saveOutput } from "../../host/outputs";
import { readTextFile } from "../../host/read";
import { openSurveyReview } from "../../project/survey-review";
import { readStore } from "../../project/surveys";
import type { Overview, ReviewParams, ReviewResult, ReviewChoices, SurveyNews } from "../../protocol/survey";
import { isRemembered, readingOf } from "../../survey/columns";
import { checkOutputName, exportOf } from "../../survey/export";
import { findingsOf } from "../../survey/findings/findings";
import { type Study, studyOf } from "../../survey/findings/study";
import type { JudgedSurvey } from "../../survey/judged";
import { summaryTables } from "../../survey/report/tables";
import type { SurveyReview } from "../../survey/reviewing";
import type { ServerContext } from "../context";
import { rangeOfCell } from "./cell-range";
import { type ReviewJob, Jobs } from "./jobs";
import { Listing } from "./listing";
import { overviewOf } from "./overview";
import { columnCalled, fileOf, pathOnDisk, TableSource } from "./source";

/** The survey as the view last had it. */
interface Shown {
  readonly study: Study;
  readonly choices: string;
  readonly reading: TableReading;
}

/** One survey under review. Each of its public methods answers the request of the same name. */
export class OpenReview {
  private readonly jobs: Jobs;
  private readonly review: SurveyReview;
  private readonly folder: string | undefined;
  private readonly sources: Record<"survey" | "earlier", TableSource>;
  private readonly undoable: (() => Promise<void>)[] = [];
  private choices: ReviewChoices = {};
  private shown?: Shown;
  private listing?: Listing;
  /** The next change to the survey is the analyst's own, made in this view. */
  private isEdited = false;

  constructor(
    private readonly context: ServerContext,
    private readonly uri: string,
    private readonly tell: (news: SurveyNews) => void,
    private readonly onTable: (choices: TableChoices) => void,
  ) {
    this.folder = context.projectFolderFor(uri);
    this.jobs = new Jobs(tell);
    this.review = openSurveyReview(this.folder);
    this.sources = { survey: new TableSource(context), earlier: new TableSource(context) };
  }

  /** Of the survey, and of any export that it is compared with. */
  get uris(): string[] {
    return [this.uri, this.choices.earlier].filter((uri) => uri !== undefined);
  }

  overview(choices: ReviewChoices): Promise<ReviewResult<"overview">> {
    this.jobs.stop("update");
    this.choices = choices;
    return this.jobs.run("update", async (job) => this.overviewOf(await this.update(choices, job)));
  }

  /** It does not wait its turn, so that the list still scrolls while an update is under way. */
  answers(params: ReviewParams<"answers">): ReviewResult<"answers"> {
    if (!this.listing?.serves(this.study, params)) this.listing = new Listing(this.study, params, this.listing);
    return this.listing.page(params, this.review);
  }

  locate({ question, response }: ReviewParams<"locate">): Promise<ReviewResult<"locate">> {
    const { table } = this.study.survey;
    return rangeOfCell(table, response, columnCalled(table, question) ?? 0);
  }

  edit({ edit }: ReviewParams<"edit">): Promise<null> {
    return this.change(async () => void this.undoable.push(await this.review.edit(edit)));
  }

  useCodebook({ file }: ReviewParams<"useCodebook">): Promise<null> {
    const name = pathOnDisk(file);
    return this.edit({ edit: { kind: "useCodebook", file: { name, text: readTextFile(name) } } });
  }

  undo(): Promise<null> {
    return this.change(async () => {
      await this.undoable.at(-1)?.();
      this.undoable.pop();
    });
  }

  shared(): Promise<ReviewResult<"shared">> {
    return this.jobs.run("export", (job) => this.sharedFindings(job));
  }

  export({ kind, target, quotes }: ReviewParams<"export">): Promise<ReviewResult<"export">> {
    return this.jobs.run("export", async (job) => {
      const path = pathOnDisk(target);
      const source = this.uris.flatMap((uri) => fileOf(uri) ?? []);
      // The editor's dialog has asked before a file is replaced.
      const options = { source, force: true };
      checkOutputName(path, kind);
      await checkOutput(path, options);
      if (kind === "report") {
        const shared = await this.sharedFindings(job);
        const { reportOf } = await import("../../survey/report/document");
        await saveOutput(path, reportOf({ ...shared, quotes: quotes ?? shared.quotes }), options);
      } else {
        const { study } = await this.update({ ...this.choices, isWalkOnly: false }, job);
        const tables = summaryTables(findingsOf(study));
        await saveOutput(
          path,
          await exportOf(path, study.survey, tables, (answer) => this.review.marksOf(answer)),
          options,
        );
      }
      return true as const;
    });
  }

  cancel(): null {
    this.jobs.stop();
    return null;
  }

  close(): null {
    return this.cancel();
  }

  private get study(): Study {
    if (!this.shown) throw new InputError("The survey has not been read yet.");
    return this.shown.study;
  }

  private async change(work: () => Promise<void>): Promise<null> {
    this.jobs.stop("update");
    await this.jobs.inTurn(work);
    this.isEdited = true;
    return null;
  }

  private async sharedFindings(job: ReviewJob) {
    const { study } = await this.update({ ...this.choices, isWalkOnly: false }, job);
    const { sharedFindingsOf } = await import("../../survey/sharing/shared");
    return sharedFindingsOf(study, (await this.context.judgesFor(this.uri)).lexicon);
  }

  private async update(choices: ReviewChoices, job: ReviewJob): Promise<Shown> {
    const table = await this.sources.survey.open(this.uri, choices.table);
    const earlier = choices.earlier === undefined ? undefined : await this.sources.earlier.open(choices.earlier);
    const { analyser, options, encoder } = await this.context.judgesFor(this.uri);
    const questionColumn = columnCalled(table, choices.questionColumn);
    const survey = await this.review.update(
      { table, earlier, questionColumn, analyser, options, encoder: choices.isWalkOnly ? undefined : encoder },
      {
        ...job,
        provisional: async (first) => {
          this.tell({ kind: "provisional", overview: this.overviewOf(await this.show(first, choices, job)) });
        },
      },
    );
    const shown = await this.show(survey, choices, job);
    this.isEdited = false;
    return shown;
  }

  private async show(survey: JudgedSurvey, named: ReviewChoices, { pause }: ReviewJob): Promise<Shown> {
    const { shown } = this;
    const { table, questionColumn } = survey;
    const [by, date, rating] = [named.by, named.date, named.rating].map((name) => columnCalled(table, name));
    const choices = String([by, date, rating].map(String));
    if (shown?.study.survey === survey && shown.choices === choices) return shown;
    const study = await studyOf(survey, { by, date, rating }, { previous: shown?.study, pause });
    const columns = survey.columns.map(({ column }) => column);
    const isSameReading = study.others === shown?.study.others && questionColumn === shown.study.survey.questionColumn;
    const inUse = { columns, questionColumn, isRemembered: isRemembered(table, readStore(this.folder), columns) };
    const reading = isSameReading
      ? { ...shown.reading, isRemembered: inUse.isRemembered }
      : await readingOf(table, inUse);
    const layoutOf = (one?: TableReading) => JSON.stringify([one?.inForce, one?.judged]);
    if (table.dialect.delimiter !== undefined && layoutOf(reading) !== layoutOf(shown?.reading))
      this.onTable(named.table ?? {});
    if (!isSameReading || !this.isEdited || survey.earlier?.table !== shown.study.survey.earlier?.table)
      this.listing = undefined;
    return (this.shown = { study, choices, reading });
  }

  private overviewOf({ study, reading }: Shown): Overview {
    const { isFromDisk, encoding } = study.survey.table;
    const misreadEncoding = isFromDisk && this.context.document(this.uri) ? encoding : undefined;
    return {
      ...overviewOf(study, reading),
      encodings: fileOf(this.uri) !== undefined && reading.sheets.length === 0 ? ENCODINGS : [],
      canUndo: this.undoable.length > 0,
      isSaved: this.folder !== undefined,
      misreadEncoding,
    };
  }
}

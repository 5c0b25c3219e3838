import { setFlagsFromString } from "node:v8";
import { InputError } from "../common/input-error";
import { checkOutput, isSameFile, saveOutput } from "../host/outputs";
import { DISK_CACHE } from "../host/cache";
import { findProjectFolder } from "../project/folders";
import { projectIn, projectInMemory } from "../project/surveys";
import { isRemembered, readingOf } from "../survey/columns";
import { checkOutputName, exportOf } from "../survey/export";
import { findingsOf } from "../survey/findings/findings";
import { studyOf } from "../survey/findings/study";
import type { JudgedSurvey } from "../survey/judged";
import { Review } from "../survey/judging/review";
import { summaryTables } from "../survey/report/tables";
import type { SurveyInputs, SurveyReview } from "../survey/reviewing";
import { encoderFor } from "./encoder";
import { findingsText } from "./findings-text";
import { printable, Progress, write } from "./output";
import { surveyInputsOf, type SurveyOptions } from "./survey-inputs";
import { doubtsText, readingText } from "./table-options";

const RESPONSES_A_WRITE = 1000;
/** The walk goes before the model, and is far quicker, so the time left cannot be told at once. */
const ENOUGH_TO_ESTIMATE = 0.04;

export async function runSurvey(file: string | undefined, options: SurveyOptions): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const { out, report, json } = options;
  const output = {
    source: [file, ...[options.compare, options.codebook].filter((path) => path !== undefined)],
    force: options.force,
  };
  for (const [kind, target] of [
    ["export", out],
    ["report", report],
  ] as const) {
    if (target === undefined) continue;
    checkOutputName(target, kind);
    await checkOutput(target, output);
  }
  if (out !== undefined && report !== undefined && isSameFile(out, report))
    throw new InputError("--out and --report name the same file; choose two");

  const encoder = await encoderFor(options);
  // With --seeds, no label from the project may leak into the experiment.
  const folder = options.seeds === undefined ? findProjectFolder(file ?? process.cwd()) : undefined;
  const project = folder === undefined ? projectInMemory() : projectIn(folder);
  const { inputs, facets } = await surveyInputsOf(file, options, project.readStore());
  const review = new Review(project, DISK_CACHE);
  const survey = await judge(review, { ...inputs, encoder }).finally(() => encoder?.close());

  const isStudied = !json || [out, report, options.by, options.date].some((option) => option !== undefined);
  const study = isStudied ? await studyOf(survey, facets) : undefined;
  // Files come first, so that a reader who closes the pipe early cannot cut them short.
  if (study && out !== undefined)
    await saveOutput(
      out,
      await exportOf(out, survey, summaryTables(findingsOf(study)), (answer) => review.marksOf(answer)),
      output,
    );
  if (study && report !== undefined) {
    const [{ reportOf }, { sharedFindingsOf }] = await Promise.all([
      import("../survey/report/document"),
      import("../survey/sharing/shared"),
    ]);
    await saveOutput(report, reportOf(sharedFindingsOf(study, inputs.analyser.lexicon)), output);
  }

  const { table, questionColumn } = survey;
  if (study && !json) {
    const columns = survey.columns.map(({ column }) => column);
    const reading = await readingOf(table, {
      columns,
      questionColumn,
      isRemembered: !options.column && isRemembered(table, project.readStore(), columns),
    });
    const written = [out, report].map((path) => (path === undefined ? "" : `Wrote ${printable(path)}\n`)).join("");
    return write(findingsText(study).replace("\n", () => `\n${readingText(reading)}`) + (written && `\n${written}`));
  }
  const remarks = (options.by ?? options.date) === undefined ? [] : (study?.remarks ?? []);
  process.stderr.write(
    doubtsText(table.file, table.doubts) + remarks.map((remark) => `tonewalk: ${printable(remark)}\n`).join(""),
  );
  await writeJson(survey, facets.by);
}

async function judge(review: SurveyReview, inputs: SurveyInputs): Promise<JudgedSurvey> {
  const [progress, started] = [new Progress(), Date.now()];
  const describe = (done: number) => {
    const seconds = Math.ceil(((Date.now() - started) * (1 - done)) / done / 1000);
    const left =
      done < ENOUGH_TO_ESTIMATE
        ? ""
        : `, about ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
    return `Reading ${printable(inputs.table.file)}: ${Math.floor(100 * done)}%${left}${inputs.encoder ? " (--quick is faster)" : ""}`;
  };
  try {
    return await review.update(inputs, { progress: (done) => progress.update(() => describe(done)) });
  } finally {
    progress.end();
  }
}

async function writeJson({ table, columns, responses }: JudgedSurvey, by: number | undefined): Promise<void> {
  const groups: string[] = [];
  if (by !== undefined)
    for await (const { rows } of table.responses()) for (const { cells } of rows) groups.push(cells[by] ?? "");
  let lines = "";
  for (let response = 0; response < responses; response++) {
    for (const { column, answers } of columns) {
      const { question, text, label, score, confidence, mixed, themes, by } = answers[response];
      const answer = { question, text, label, score, confidence, mixed, themes: themes.map(({ theme }) => theme) };
      const extras = { labelledBy: by === "walk" ? undefined : by, group: groups.at(response) };
      lines += `${JSON.stringify({ row: response + 1, column: table.header.headings[column].name, ...answer, ...extras })}\n`;
    }
    if (response % RESPONSES_A_WRITE === RESPONSES_A_WRITE - 1 || response === responses - 1) {
      await write(lines);
      lines = "";
    }
  }
}

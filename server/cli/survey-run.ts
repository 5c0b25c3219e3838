import { setFlagsFromString } from "node:v8";
import { InputError } from "../common/input-error";
import type { Table } from "../formats/table/table";
import { checkOutput, isSameFile, saveOutput } from "../host/outputs";
import { openTable } from "../host/tables";
import { findProjectFolder } from "../project/folders";
import { AnswerReader } from "../survey/answers/answer-reader";
import { answerColumns, columnNamed, isRemembered, listColumns, readingOf } from "../survey/columns";
import { checkOutputName } from "../survey/export";
import { reportOf } from "../survey/report/report";
import { readStore, type Store } from "../survey/store";
import { exportCsv, type Response, type Survey, SurveyRun } from "../survey/survey";
import { Analyser } from "../text/analyser";
import { lexiconFor } from "./lexicon";
import { printable, Progress, write } from "./output";
import { doubtsText, readingText } from "./table-options";
import type { SurveyOptions } from "./survey";
import { describeSummary } from "./survey-summary";

export async function runSurvey(file: string | undefined, options: SurveyOptions): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=40");
  // The rows that are kept to find the header would teach V8 to put every later row straight into the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const { out, report, json } = options;
  const output = { source: file, force: options.force };
  for (const [kind, target] of [["export", out], ["report", report]] as const) {
    if (target === undefined) continue;
    checkOutputName(target, kind);
    await checkOutput(target, output);
  }
  if (out !== undefined && report !== undefined && isSameFile(out, report)) {
    throw new InputError("--out and --report name the same file; choose two");
  }
  const survey = await surveyOf(file, options);
  const progress = new Progress();
  const show = (done: number) =>
    progress.update(() => `Reading ${printable(survey.table.file)}: ${Math.floor(100 * done)}%`);
  try {
    // Files come first, so that a reader who closes the pipe early cannot cut them short.
    if (!json || out !== undefined || report !== undefined) {
      const run = new SurveyRun(survey, show);
      await (out === undefined ? run.finish() : saveOutput(out, await exportCsv(run, out), output));
      const summary = run.summary();
      if (report !== undefined) await saveOutput(report, reportOf(summary, survey.reader), output);
      progress.end();
      const { table, columns, store } = survey;
      const reading = await readingOf(table, { columns, isRemembered: isRemembered(table, store, columns) });
      if (!json)
        await write(
          describeSummary(
            summary,
            [out, report].filter((path) => path !== undefined),
          ).replace("\n", () => `\n${readingText(reading)}`),
        );
    }
    if (json) {
      process.stderr.write(doubtsText(survey.table.file, survey.table.doubts));
      const run = new SurveyRun(survey, process.stdout.isTTY ? undefined : show, true);
      for await (const batch of run.batches()) await write(batch.map((response) => jsonOf(response, survey)).join(""));
    }
  } finally {
    progress.end();
  }
}

async function surveyOf(file: string | undefined, options: SurveyOptions): Promise<Survey> {
  const { gamma, language, question } = options;
  const near = file ?? process.cwd();
  const table = await openTable(file, options);
  // With --seeds, no label from the project may leak into the experiment.
  const store = readStore(options.seeds === undefined ? findProjectFolder(near) : undefined);
  const [by, labels] = [options.by, options.labels].map((name) =>
    name === undefined ? name : columnNamed(table, name),
  );
  const columns = await chosenColumns(table, store, options, labels);
  const headings = table.header.headings.map((heading, column) =>
    question !== undefined && column === columns[0] ? { ...heading, question } : heading,
  );
  const reader = new AnswerReader(new Analyser(lexiconFor(near, options)), { gamma, language });
  return { table: { ...table, header: { ...table.header, headings } }, columns, reader, store, by, labels };
}

async function chosenColumns(
  table: Table,
  store: Store,
  options: SurveyOptions,
  labels: number | undefined,
): Promise<number[]> {
  const named = options.column?.map((name) => columnNamed(table, name));
  if (labels !== undefined && named?.includes(labels))
    throw new InputError("--labels and --column name the same column");
  const columns = [...new Set(named ?? answerColumns(table, store))].filter((column) => column !== labels);
  if (columns.length === 0) {
    // A broken row, or having no rows, is the likelier cause.
    let responses = 0;
    for await (const { rows } of table.responses()) if ((responses += rows.length) > 100) break;
    if (responses === 0) throw new InputError("has a header but no responses", table);
    throw new InputError(
      `has no column that seems to hold free text; name one with --column (${listColumns(table)})`,
      table,
    );
  }
  if (columns.length > 1 && (options.labels ?? options.question) !== undefined) {
    const option = options.labels === undefined ? "--question" : "--labels";
    const names = columns.map((column) => `"${table.header.headings[column].name}"`).join(", ");
    throw new InputError(`${option} needs one column of answers; choose one of ${names} with --column`, table);
  }
  return columns;
}

function jsonOf({ number, row, answers }: Response, { table, columns, by }: Survey): string {
  let lines = "";
  for (const [index, { text, verdict }] of answers.entries()) {
    const { name, question } = table.header.headings[columns[index]];
    const { label, score, mixed } = verdict;
    const labelledBy = verdict.by === "walk" ? undefined : verdict.by;
    const group = by === undefined ? undefined : (row.cells[by] ?? "");
    lines += `${JSON.stringify({ row: number, column: name, question, text, label, score, mixed, labelledBy, group })}\n`;
  }
  return lines;
}

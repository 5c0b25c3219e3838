import { statSync } from "node:fs";
import { resolve } from "node:path";
import Papa from "papaparse";
import { InputError } from "../common/input-error";
import { writeAtomically } from "../host/write";
import { verdictNames } from "../formats/table/free-text";
import { isWorkbookName } from "../formats/table/name";
import { isTone } from "./answers/answer";
import type { Response, SurveyRun } from "./survey";
import { isWord, termIdOf, toneOfMention } from "./themes/mention";
import type { Terms } from "./themes/terms";

/** What a spreadsheet would run. A signed number, or a sign alone, is left as it is. */
const FORMULA = /^(?![-+]?\d[\d.,]*(?:e[-+]?\d+)?%?$|-$)(?:[\t\r]|\s*[-=+@＝＋－＠])/i;

/** Writes every column of the survey, and its verdicts after them, as a CSV file that Excel opens rightly. */
export async function exportCsv(run: SurveyRun, path: string): Promise<void> {
  await writeAtomically(path, csvOf(run, /\.tsv$/i.test(path)));
}

/** Refuses a target that is the source under any name, or that its ending says is another kind of file. */
export function checkTarget(target: string, source: string | undefined): void {
  if (source !== undefined && isSameFile(target, source)) {
    throw new InputError("is the survey itself, which is never overwritten; choose another name", { file: target });
  }
  if (isWorkbookName(target)) {
    throw new InputError("cannot be a workbook; name the export .csv and the report .html", { file: target });
  }
}

export function isSameFile(first: string, second: string): boolean {
  try {
    const [a, b] = [first, second].map((path) => statSync(path, { bigint: true }));
    return a.ino === b.ino && a.dev === b.dev;
  } catch {
    return resolve(first) === resolve(second);
  }
}

async function* csvOf(run: SurveyRun, withTabs: boolean): AsyncIterable<string> {
  const { table, columns, reader } = run.survey;
  const { headings, rows } = table.header;
  // An Excel that writes semicolons expects them, and decimal commas with them.
  const delimiter = withTabs ? "\t" : table.dialect.delimiter === ";" ? ";" : ",";
  const format = (cells: string[][]) => `${Papa.unparse(cells, { delimiter, escapeFormulae: FORMULA })}\r\n`;
  const padded = (cells: readonly string[]) => headings.map((_, column) => cells[column] ?? "");

  const added = columns.flatMap((column) => verdictNames(headings[column].name));
  const top = rows.length > 0 ? rows.map(({ cells }) => padded(cells)) : [headings.map(({ name }) => name)];
  // Without a byte order mark, Excel reads UTF-8 as Windows-1252.
  yield `\ufeff${format(top.map((cells, index) => [...cells, ...added.map((name) => (index === 0 ? name : ""))]))}`;
  for await (const batch of run.batches()) {
    if (batch.length === 0) continue;
    const verdictsOf = ({ answers }: Response) =>
      answers.flatMap((one) => verdictCells(one, reader.terms, delimiter === ";"));
    yield format(batch.map((response) => padded(response.row.cells).concat(verdictsOf(response))));
  }
}

function verdictCells({ answer, verdict }: Response["answers"][number], terms: Terms, decimalComma: boolean): string[] {
  const { label, score, mixed, by } = verdict;
  if (!isTone(label)) return [label, "", "", "", by];
  const words = answer.mentions
    .filter((mention) => toneOfMention(mention) && isWord(mention))
    .map((mention) => `${terms.textOf(termIdOf(mention))} (${toneOfMention(mention) === "positive" ? "+" : "-"})`);
  // "More parking" has no polar word.
  const phrases = () => answer.mentions.map(termIdOf).filter((id) => terms.kindOf(id) === "phrase");
  if (words.length === 0 && label !== "neutral") words.push(...phrases().map((id) => terms.textOf(id)));
  const rounded = String(Math.round(score * 1000) / 1000);
  return [label, decimalComma ? rounded.replace(".", ",") : rounded, mixed ? "yes" : "no", words.join(", "), by];
}

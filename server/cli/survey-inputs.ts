import { InputError } from "../common/input-error";
import type { Table } from "../formats/table/table";
import { readTextFile } from "../host/read";
import { openTable } from "../host/tables";
import { answerColumns, columnNamed, listColumns } from "../survey/columns";
import type { CodebookFile } from "../survey/storage";
import type { SurveyInputs } from "../survey/reviewing";
import type { Store } from "../survey/store";
import { parseCodebook, themesAmong } from "../survey/themes/codebook";
import { Analyser } from "../text/analyser";
import type { ModelOptions } from "./encoder";
import { lexiconFor } from "./lexicon";
import type { CommonOptions } from "./options";
import type { TableOptions } from "./table-options";

export interface SurveyOptions extends CommonOptions, TableOptions, ModelOptions {
  readonly column?: readonly string[];
  readonly by?: string;
  readonly date?: string;
  readonly rating?: string;
  readonly compare?: string;
  readonly labels?: string;
  readonly codebook?: string;
  readonly themeLabels?: string;
  readonly question?: string;
  readonly out?: string;
  readonly report?: string;
}

/** The options that speak of one column of answers. */
const OF_ONE_COLUMN = { labels: "--labels", themeLabels: "--theme-labels", question: "--question" } as const;

/** Opens the files that the options name, and finds their columns. */
export async function surveyInputsOf(file: string | undefined, options: SurveyOptions, store: Store) {
  const { gamma, language, question, compare, encoding } = options;
  const table = await openTable(file, options);
  const named = (name: string | undefined) => (name === undefined ? undefined : columnNamed(table, name));
  const namedOrNone = (name: string | undefined) => (name === "none" ? null : named(name));
  const [labels, themeLabels] = [named(options.labels), named(options.themeLabels)];
  const questionColumn =
    question !== undefined && options.questionColumn === undefined ? null : namedOrNone(options.questionColumn);
  const facets = {
    by: namedOrNone(options.by) ?? undefined,
    date: namedOrNone(options.date),
    rating: namedOrNone(options.rating),
  };
  const taken = new Map([
    [labels, "--labels"],
    [themeLabels, "--theme-labels"],
    [questionColumn, "--question-column"],
  ]);
  const columns = await chosenColumns(table, store, options, taken);

  const asked = (one: Table): Table => {
    if (question === undefined) return one;
    const { name } = table.header.headings[columns[0]];
    const headings = one.header.headings.map((heading) => (heading.name === name ? { ...heading, question } : heading));
    return { ...one, header: { ...one.header, headings } };
  };
  const inputs: SurveyInputs = {
    table: asked(table),
    earlier: compare === undefined ? undefined : asked(await openTable(compare, { encoding })),
    columns,
    questionColumn,
    labels,
    themeLabels,
    codebook: options.codebook === undefined ? undefined : codebookIn(options.codebook),
    analyser: new Analyser(lexiconFor(file ?? process.cwd(), options)),
    options: { gamma, language },
  };
  return { inputs, facets };
}

function codebookIn(name: string): CodebookFile {
  const codebook = { name, text: readTextFile(name) };
  if (themesAmong(parseCodebook(codebook)).length === 0)
    throw new InputError("has no themes; give each a line", { file: name });
  return codebook;
}

/** `taken` has the columns that other options name. */
async function chosenColumns(
  table: Table,
  store: Store,
  options: SurveyOptions,
  taken: ReadonlyMap<unknown, string>,
): Promise<number[]> {
  const named = options.column?.map((name) => columnNamed(table, name));
  const clash = named?.find((column) => taken.has(column));
  if (clash !== undefined) throw new InputError(`${taken.get(clash)} and --column name the same column`);
  const columns = [...new Set(named ?? answerColumns(table, store))].filter((column) => !taken.has(column));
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
  const [, option] =
    Object.entries(OF_ONE_COLUMN).find(([key]) => options[key as keyof SurveyOptions] !== undefined) ?? [];
  if (option !== undefined && columns.length > 1) {
    const names = columns.map((column) => `"${table.header.headings[column].name}"`).join(", ");
    throw new InputError(`${option} needs one column of answers; choose one of ${names} with --column`, table);
  }
  return columns;
}

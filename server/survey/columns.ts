import { InputError } from "../common/input-error";
import { shortened } from "../common/wording";
import { WORDED_KINDS } from "../formats/table/describe";
import type { Layout } from "../formats/table/layout";
import { withUniqueNames } from "../formats/table/layout/headings";
import { IDENTIFIES, isQuestion, tidy } from "../formats/table/layout/wording";
import type { ListedColumn, PassedRow, TableReading } from "../formats/table/reading";
import { isEmptyRow, type Row } from "../formats/table/rows";
import type { Table } from "../formats/table/table";
import { type ColumnChoice, comparable, type Store } from "./store";

/** A new export of a survey may gain or lose a few columns. */
const LEAST_LIKENESS = 0.75;
/** The same, among those that are the survey's own and not its tool's. */
const LEAST_OWN_LIKENESS = 0.6;
/** What Qualtrics and the like put in every export, besides names and dates. */
const BOOKKEEPING =
  /^(?:\w*(?:date|name|email|id|address|l(?:at|ong)itude)|status|response type|progress|duration.*|finished|external.*reference|location l\w+|distribution ?channel|user ?language|total points|quiz feedback|custom data \d)$/;
const MOST_NAMES_LISTED = 12;
const MOST_ROWS_LISTED = 30;

/** The columns that the user chose for this survey or, failing that, those that seem to hold free text. */
export function answerColumns(layout: Layout, store: Store): readonly number[] {
  return rememberedColumns(layout, store) ?? layout.freeText;
}

/** Whether these are the columns that the project remembers for this survey. */
export function isRemembered(layout: Layout, store: Store, columns: readonly number[]): boolean {
  return rememberedColumns(layout, store)?.join() === columns.join();
}

/** With no columns, the choice is forgotten. */
export function withColumns(store: Store, layout: Layout, columns: readonly number[]): Store {
  const own = ownColumns(layout);
  const [names, questions] = [namesOf(layout), questionsOf(layout)];
  const isReplaced = (choice: ColumnChoice) => likeness(choice, layout) >= (columns.length > 0 ? 1 : LEAST_LIKENESS);
  const others = store.columns.filter((choice) => !isReplaced(choice));
  const listed = [...new Set([...own, ...columns])];
  const choice = {
    all: listed.map((column) => names[column]),
    chosen: columns.map((column) => names[column]),
    questions: listed.map((column) => questions[column]),
  };
  return { ...store, columns: columns.length > 0 ? [...others, choice] : others };
}

/** Finds a column by its name or its question, in any letter case. */
export function columnNamed(table: Table, wanted: string): number {
  const { headings } = table.header;
  const column = [
    headings.findIndex(({ name }) => name === wanted),
    namesOf(table).indexOf(comparable(wanted)),
    headings.findIndex(({ question }) => comparable(question) === comparable(wanted)),
  ].find((index) => index >= 0);
  if (column === undefined) throw new InputError(`has no column "${wanted}"; ${listColumns(table)}`, table);
  return column;
}

export function listColumns({ header: { headings } }: Layout): string {
  const names = headings.slice(0, MOST_NAMES_LISTED).map(({ name }) => `"${name.slice(0, 80)}"`);
  const rest = headings.length - names.length;
  return `its columns are ${names.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
}

/** In an export with a row for each answer, the column that holds the question. */
export function questionColumnOf({ kinds, header }: Layout, columns: readonly number[]): number | undefined {
  if (columns.every((column) => isQuestion(header.headings[column].question))) return undefined;
  const found = [...kinds.keys()].filter((column) => kinds[column] === "question" && !columns.includes(column));
  return found.find((column) => /text|wording/i.test(header.headings[column].name)) ?? found[0];
}

/** What a cell answers. Where several columns hold answers, one whose heading is a question keeps that. */
export function questionIn({ header, freeText }: Layout, row: Row, column: number, questionColumn?: number): string {
  const { question } = header.headings[column];
  if (questionColumn === undefined || (freeText.length > 1 && isQuestion(question))) return question;
  return tidy(row.cells[questionColumn] ?? "") || question;
}

export interface ColumnsInUse {
  readonly columns: readonly number[];
  readonly questionColumn?: number;
  readonly isRemembered?: boolean;
}

/** Says how a table was read. The first call for a table goes through its rows. */
export async function readingOf(
  table: Table,
  { columns, questionColumn, isRemembered = false }: ColumnsInUse,
): Promise<TableReading> {
  const { header, kinds, dialect, isText, sheets = [] } = table;
  const listed = (column: number): ListedColumn => {
    const { name, question } = header.headings[column];
    return { column, name, question, kind: kinds[column] };
  };
  const used = new Set([...columns, questionColumn]);
  const titles = header.titles.filter((row) => !isEmptyRow(row)).map((row) => passedRow(row, "title"));
  const below = await table.passedRows();
  return {
    inForce: {
      encoding: table.encoding,
      sheet: table.sheet,
      delimiter: isText ? (dialect.delimiter ?? "") : undefined,
      titleRows: titles.length,
      headerRows: header.rows.length,
      footerRows: below.filter(({ kind }) => kind === "footer").length,
      dateOrder: table.choices.dateOrder,
    },
    sheets,
    headerLines: header.rows.map(({ line }) => line),
    judged: columns.map(listed),
    isRemembered,
    questionColumn: questionColumn === undefined ? undefined : listed(questionColumn),
    passedColumns: [...kinds.keys()]
      .filter((column) => !used.has(column) && WORDED_KINDS.has(kinds[column]))
      .map(listed),
    passedRows: [...titles, ...below.slice(0, MOST_ROWS_LISTED).map(({ row, kind }) => passedRow(row, kind))],
    passedRowCount: titles.length + below.length,
    doubts: table.doubts.filter(
      ({ choice }) => choice !== "columns" || (!isRemembered && columns.join() === table.freeText.join()),
    ),
  };
}

function passedRow({ line, cells }: Row, kind: PassedRow["kind"]): PassedRow {
  return { line, kind, text: shortened(cells.map(tidy).filter(Boolean).join(", "), 50) };
}

/** A choice follows the questions' text. Free text that the survey has gained since was never declined, so it joins. */
function rememberedColumns(layout: Layout, store: Store): number[] | undefined {
  const scored = store.columns.map((choice) => ({ choice, score: likeness(choice, layout) }));
  const best = scored.sort((a, b) => a.score - b.score).at(-1);
  if (!best || best.score < LEAST_LIKENESS) return undefined;
  const { all, chosen, questions = all } = best.choice;
  const keys = keysFor(best.choice, layout);
  const columns = chosen
    .map((name) => keys.indexOf(questions[all.indexOf(name)] ?? name))
    .filter((column) => column >= 0);
  if (columns.length === 0) return undefined;
  const known = new Set(questions);
  return [...columns, ...layout.freeText.filter((column) => !known.has(keys[column]))];
}

/** From 0 to 1: how much of the survey for which a choice was made is this one. */
function likeness(choice: ColumnChoice, layout: Layout): number {
  const keys = keysFor(choice, layout);
  const [known, present] = [choice.questions ?? choice.all, ownColumns(layout).map((column) => keys[column])];
  const isOwn = (key: string) => !BOOKKEEPING.test(key) && !IDENTIFIES.test(key);
  const overall = overlap(known, present);
  if (overall === 1) return 1;
  // Tonewalk 0.1.0 kept only names, and "Q1" in one survey says nothing of "Q1" in another.
  const hasOnlyCodes =
    !choice.questions && layout.header.headings.some(({ name, question }) => question && !name.startsWith(question));
  return hasOnlyCodes || overlap(known.filter(isOwn), present.filter(isOwn)) < LEAST_OWN_LIKENESS ? 0 : overall;
}

function overlap(first: readonly string[], second: readonly string[]): number {
  const known = new Set(first);
  return second.filter((key) => known.has(key)).length / Math.max(first.length, second.length, 1);
}

function keysFor({ questions }: ColumnChoice, layout: Layout): string[] {
  return questions ? questionsOf(layout) : namesOf(layout);
}

function ownColumns({ kinds }: Layout): number[] {
  return [...kinds.keys()].filter((column) => kinds[column] !== "export");
}

function namesOf({ header }: Layout): string[] {
  return header.headings.map(({ name }) => comparable(name));
}

/** Each is made unique, as names are: a survey may ask "Why?" twice. */
function questionsOf({ header }: Layout): string[] {
  const asked = header.headings.map((heading) => ({ ...heading, name: comparable(heading.question || heading.name) }));
  return withUniqueNames(asked).map(({ name }) => name);
}

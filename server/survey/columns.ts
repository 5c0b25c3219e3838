import { InputError } from "../common/input-error";
import type { Layout } from "../formats/table/layout";
import type { Table } from "../formats/table/table";
import { type ColumnChoice, comparable, type Store } from "./store";

/** A new export of a survey may gain or lose a few columns. */
const LEAST_LIKENESS = 0.75;
const MOST_NAMES_LISTED = 12;

/** The columns that the user chose for this survey or, failing that, those that seem to hold free text. */
export function answerColumns(layout: Layout, store: Store): readonly number[] {
  const names = namesOf(layout);
  const chosen = choiceFor(names, store)?.chosen.map((name) => names.indexOf(comparable(name)));
  if (chosen?.some((column) => column >= 0)) return chosen.filter((column) => column >= 0);
  return layout.freeText;
}

export function withColumns(store: Store, layout: Layout, columns: readonly number[]): Store {
  const all = namesOf(layout);
  const others = store.columns.filter((choice) => likeness(choice, all) < 1);
  return { ...store, columns: [...others, { all, chosen: columns.map((column) => all[column]) }] };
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

function namesOf({ header }: Layout): string[] {
  return header.headings.map(({ name }) => comparable(name));
}

function choiceFor(names: readonly string[], { columns }: Store): ColumnChoice | undefined {
  const alike = columns.filter((choice) => likeness(choice, names) >= LEAST_LIKENESS);
  return alike.sort((a, b) => likeness(a, names) - likeness(b, names)).at(-1);
}

function likeness({ all }: ColumnChoice, names: readonly string[]): number {
  const known = new Set(all);
  return names.filter((name) => known.has(name)).length / Math.max(all.length, names.length);
}

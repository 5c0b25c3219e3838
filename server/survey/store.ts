import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../common/input-error";
import { readTextFile } from "../host/read";
import { updateFile } from "../host/write";
import { type GivenLabel, TONES } from "./answers/answer";

const STORE_FILE = "surveys.json";
const VERSION = 1;
const GIVEN_LABELS: readonly unknown[] = [...TONES, "none"];

/** It names its answer by content, so it holds wherever that answer turns up under that question. */
export interface Correction {
  /** As `comparable` leaves it. */
  readonly question: string;
  /** From `fingerprintOf`. The folder is often shared, so no respondent's words are kept in it. */
  readonly answer: string;
  readonly label: GivenLabel;
}

/** The columns that the user chose in a survey, which is known by the names of all its columns. */
export interface ColumnChoice {
  readonly all: readonly string[];
  readonly chosen: readonly string[];
  /** What each of `all` asks. Tonewalk 0.1.0 did not keep these. */
  readonly questions?: readonly string[];
}

/** What a project remembers of its surveys. Fields that a later release adds are kept when it is written back. */
export interface Store {
  readonly version: number;
  readonly corrections: readonly Correction[];
  readonly columns: readonly ColumnChoice[];
}

export const EMPTY_STORE: Store = { version: VERSION, corrections: [], columns: [] };

/** Evens out what differs between exports of one text. Stored corrections depend on this: it must never change. */
export function comparable(text: string): string {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s\s+|[^\S ]/g, " ")
    .trim();
}

export function fingerprintOf(answer: string): string {
  return createHash("sha256").update(comparable(answer)).digest("hex").slice(0, 20);
}

export function isGivenLabel(value: unknown): value is GivenLabel {
  return GIVEN_LABELS.includes(value);
}

export function storePath(projectFolder: string): string {
  return join(projectFolder, STORE_FILE);
}

export function readStore(projectFolder: string | undefined): Store {
  const file = projectFolder && storePath(projectFolder);
  return file && existsSync(file) ? parseStore(readTextFile(file), file) : EMPTY_STORE;
}

/** Applies `change` to the file as it now is, so that two windows lose none of each other's work. */
export async function updateStore(projectFolder: string, change: (store: Store) => Store): Promise<void> {
  const file = storePath(projectFolder);
  await updateFile(file, (text) => `${JSON.stringify(change(parseStore(text, file)), undefined, 2)}\n`);
}

/** The labels given under one question, by fingerprint. */
export function correctionsOf({ corrections }: Store, question: string): Map<string, GivenLabel> {
  const wanted = comparable(question);
  return new Map(corrections.filter((one) => one.question === wanted).map(({ answer, label }) => [answer, label]));
}

/** With no label, the correction is removed. */
export function withCorrection(store: Store, asked: string, answer: string, label: GivenLabel | undefined): Store {
  const question = comparable(asked);
  const others = store.corrections.filter((one) => one.answer !== answer || one.question !== question);
  return { ...store, corrections: label ? [...others, { question, answer, label }] : others };
}

function parseStore(text: string, file: string): Store {
  if (text.trim() === "") return EMPTY_STORE;
  const refuse = (reason: string) => new InputError(`${reason}; mend the file or move it away`, { file });
  let parsed: Partial<Store> | null;
  try {
    parsed = JSON.parse(text) as Partial<Store> | null;
  } catch (error) {
    throw refuse(`is not valid JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
  if (typeof parsed?.version !== "number") throw refuse('has no "version"');
  if (parsed.version > VERSION) {
    throw new InputError(`was written by a newer Tonewalk (format ${parsed.version}); update Tonewalk to use it`, {
      file,
    });
  }
  const store = { ...EMPTY_STORE, ...parsed };
  if (!isListOf(store.corrections, isCorrection))
    throw refuse('each of its "corrections" needs a question, an answer and a label');
  if (!isListOf(store.columns, isChoice)) throw refuse('each of its "columns" needs the lists "all" and "chosen"');
  return store;
}

function isListOf<T>(value: unknown, test: (item: T) => boolean): boolean {
  return Array.isArray(value) && value.every(test);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isCorrection(value: Partial<Correction> | null): boolean {
  return isText(value?.question) && isText(value?.answer) && isGivenLabel(value?.label);
}

function isChoice(value: Partial<ColumnChoice> | null): boolean {
  return isListOf(value?.all, isText) && isListOf(value?.chosen, isText) && isListOf(value?.questions ?? [], isText);
}

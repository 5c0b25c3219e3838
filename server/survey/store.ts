import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { InputError } from "../common/input-error";
import type { Asked } from "../text/passage";
import type { GivenLabel, Theme } from "./judged";

const VERSION = 1;
const GIVEN_LABELS: readonly unknown[] = ["positive", "neutral", "negative", "none"];
const ASKED: readonly unknown[] = ["praise", "complaint", "anything"];

/** An answer, named by content, so that what is said of it holds wherever it turns up under that question. */
export interface StoredAnswer {
  /** As `comparable` leaves it. */
  readonly question: string;
  /** From `fingerprintOf`. The folder is often shared, so no respondent's words are kept in it. */
  readonly answer: string;
}

export interface Correction extends StoredAnswer {
  readonly label: GivenLabel;
}

/** The analyst put an answer in a theme, or took it out. */
export interface Coding extends StoredAnswer {
  readonly theme: string;
  readonly isIn: boolean;
}

export interface QuestionChoice {
  readonly question: string;
  readonly asks: Asked;
}

/** A theme that was renamed or merged is still matched as it was, so that neither edit moves an answer. */
export interface ThemeHistory extends Theme {
  readonly matchedAs: readonly Theme[];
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
  readonly codings: readonly Coding[];
  readonly questions: readonly QuestionChoice[];
  readonly themes: readonly ThemeHistory[];
  /** They go on drawing their answers, which would otherwise be forced into the nearest theme that is left. */
  readonly deletedThemes: readonly Theme[];
  /** The files in which answers were labelled or coded, from the folder that holds `.tonewalk/`. */
  readonly exports: readonly string[];
}

export const EMPTY_STORE: Store = {
  version: VERSION,
  corrections: [],
  columns: [],
  codings: [],
  questions: [],
  themes: [],
  deletedThemes: [],
  exports: [],
};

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
  return bytesToHex(sha256(new TextEncoder().encode(comparable(answer)))).slice(0, 20);
}

function isGivenLabel(value: unknown): value is GivenLabel {
  return GIVEN_LABELS.includes(value);
}

export function storedAnswerOf({ question, text }: { question: string; text: string }): StoredAnswer {
  return { question: comparable(question), answer: fingerprintOf(text) };
}

export function keyOf({ question, answer }: StoredAnswer): string {
  return `${answer} ${question}`;
}

export function parseStore(text: string, file: string): Store {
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
  for (const [field, [test, needs]] of Object.entries(FIELDS)) {
    if (!isListOf(store[field as keyof Store], test)) throw refuse(`each of its "${field}" needs ${needs}`);
  }
  return store;
}

export function formatStore(store: Store): string {
  return `${JSON.stringify(store, undefined, 2)}\n`;
}

type StoreEntry = Readonly<Record<string, unknown>> | null;

const isAnswer = (entry: StoreEntry) => isText(entry?.question) && isText(entry?.answer);
const isTheme = (entry: StoreEntry) => isText(entry?.name) && isText(entry?.description);

/** For each list, the test of an entry and what it asks for. */
const FIELDS: Readonly<Record<Exclude<keyof Store, "version">, [(entry: StoreEntry) => boolean, string]>> = {
  corrections: [(entry) => isAnswer(entry) && isGivenLabel(entry?.label), "a question, an answer and a label"],
  columns: [
    (entry) =>
      isListOf(entry?.all, isText) && isListOf(entry?.chosen, isText) && isListOf(entry?.questions ?? [], isText),
    'the lists "all" and "chosen"',
  ],
  codings: [
    (entry) => isAnswer(entry) && isText(entry?.theme) && typeof entry?.isIn === "boolean",
    'a question, an answer, a theme and "isIn"',
  ],
  questions: [(entry) => isText(entry?.question) && ASKED.includes(entry?.asks), 'a question and what it "asks"'],
  themes: [(entry) => isTheme(entry) && isListOf(entry?.matchedAs, isTheme), 'a name, a description and "matchedAs"'],
  deletedThemes: [isTheme, "a name and a description"],
  exports: [isText, "to be a path"],
};

function isListOf<T>(value: unknown, test: (item: T) => boolean): boolean {
  return Array.isArray(value) && value.every(test);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

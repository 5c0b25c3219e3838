import { InputError } from "../../common/input-error";

/** How to read a file, where that is not left to be found. Each is also an option: `headerRows` is `--header-rows`. */
export interface TableChoices {
  /** A WHATWG label, such as `windows-1251`. */
  readonly encoding?: string;
  readonly sheet?: string;
  /** One character, or "" where each row is one cell. */
  readonly delimiter?: string;
  /** Titles and notes above the header. None of the three counts includes empty rows. */
  readonly titleRows?: number;
  /** From 0 to 3. */
  readonly headerRows?: number;
  /** Totals and notes at the end. Once this is given, every row above them is a response. */
  readonly footerRows?: number;
  /** For dates such as 01/02/2026. */
  readonly dateOrder?: DateOrder;
}

export type DateOrder = "dmy" | "mdy";

/** What a column holds. `export` is one that our own export added, and `question` holds each row's question. */
export type ColumnKind =
  "answers" | "question" | "choice" | "date" | "identifier" | "words" | "values" | "empty" | "export";

/** Something that the file leaves open. The likelier reading was taken. */
export interface Doubt {
  /** A sentence that says what was done and why it may be wrong. */
  readonly message: string;
  /** What settles it. */
  readonly choice: keyof TableChoices | "columns" | "questionColumn";
}

export interface PassedRow {
  /** Its line in a text file, or its row in a sheet. */
  readonly line: number;
  readonly kind: "title" | "repeated header" | "total" | "footer";
  /** Cut short. */
  readonly text: string;
}

export interface ListedColumn {
  readonly column: number;
  readonly name: string;
  readonly question: string;
  readonly kind: ColumnKind;
}

/** How a file was read, as plain data for the summary and the view. */
export interface TableReading {
  /** The value in force of each choice that this kind of file has, whether it was chosen or found. */
  readonly inForce: TableChoices;
  /** Every sheet of a workbook that has cells. */
  readonly sheets: readonly { readonly name: string; readonly isHidden: boolean }[];
  /** The line on which each header row starts. */
  readonly headerLines: readonly number[];
  readonly judged: readonly ListedColumn[];
  /** The judged columns are those that the project remembers for these questions. */
  readonly isRemembered: boolean;
  readonly questionColumn?: ListedColumn;
  /** The columns that hold words and are not judged. */
  readonly passedColumns: readonly ListedColumn[];
  /** The first few of `passedRowCount`. Empty rows are not counted. */
  readonly passedRows: readonly PassedRow[];
  readonly passedRowCount: number;
  readonly doubts: readonly Doubt[];
}

/** A file that cannot be read until a choice is made. The editor offers a picker where the message names an option. */
export class ChoiceNeeded extends InputError {
  constructor(
    reason: string,
    place: { readonly file: string; readonly line?: number },
    readonly choice: keyof TableChoices,
    /** The likeliest values, best first. */
    readonly candidates: readonly string[] = [],
    /** For an encoding: one word of the file, as each of the likeliest reads it. */
    readonly spellings?: Readonly<Record<string, string>>,
  ) {
    super(reason, place);
  }
}

import { type Command, InvalidArgumentError, Option } from "commander";
import { describeReading } from "../formats/table/describe";
import type { Doubt, TableChoices, TableReading } from "../formats/table/reading";
import { wholeNumber } from "./options";
import { printable } from "./output";

export interface TableOptions extends TableChoices {
  /** "none" turns off the one that would be found. */
  readonly questionColumn?: string;
  readonly force?: boolean;
}

const MOST_ROWS_SKIPPED = 10_000;
const DELIMITERS = new Map([
  ["comma", ","],
  ["semicolon", ";"],
  ["tab", "\t"],
  ["\\t", "\t"],
  ["none", ""],
]);

function delimiter(value: string): string {
  const character = DELIMITERS.get(value.toLowerCase()) ?? value;
  if (/^[^"\r\n]?$/.test(character)) return character;
  throw new InvalidArgumentError("It must be one character, or comma, semicolon, tab or none.");
}

/** The options that change how a table is read. `--encoding` is among the common ones. */
export function withTableOptions(command: Command): Command {
  const count = wholeNumber(0, MOST_ROWS_SKIPPED);
  return command
    .option("--sheet <NAME>", "the sheet of a workbook (default: the first visible one with responses)")
    .option("--delimiter <CHARACTER>", "what parts the cells: a character, tab, or none (default: found)", delimiter)
    .option("--title-rows <N>", "how many rows are above the header (default: found)", count)
    .option("--header-rows <N>", "how many rows the header has, from 0 to 3 (default: found)", wholeNumber(0, 3))
    .option("--footer-rows <N>", "how many rows at the end are not responses (default: found)", count)
    .addOption(new Option("--date-order <ORDER>", "for dates such as 01/02/2026").choices(["dmy", "mdy"]))
    .option("--question-column <NAME>", "the column that holds each row's question, or none (default: found)")
    .option("--force", "let --out or --report replace a file that Tonewalk did not write");
}

/** How the file was read, each line with the option that changes it. */
export function readingText(reading: TableReading): string {
  return describeReading(reading)
    .map(({ text, choice }) => `  ${printable(text)}  [${optionFor(choice)}]\n`)
    .join("");
}

/** For standard error, where there is no summary to say what was in doubt. */
export function doubtsText(file: string, doubts: readonly Doubt[]): string {
  return doubts
    .map(({ message, choice }) => `tonewalk: ${printable(`${file}: ${message}`)} ${optionFor(choice)} changes that.\n`)
    .join("");
}

function optionFor(choice: Doubt["choice"]): string {
  return choice === "columns" ? "--column" : `--${choice.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

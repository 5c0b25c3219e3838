import { InvalidArgumentError, type Command } from "commander";
import { LANGUAGES } from "../languages/registry";
import { type Decoding, encodingNamed, ENCODINGS } from "../host/encoding";
import { DEFAULT_GAMMA, DEFAULT_STEPS, isGamma } from "../walk/verdict";
import { printable } from "./output";

/** The options that every command which judges words takes. */
export interface CommonOptions {
  readonly gamma: number;
  readonly steps?: number;
  readonly language: string;
  readonly words?: string;
  readonly seeds?: string;
  readonly links?: string;
  readonly encoding?: string;
  readonly json?: boolean;
}

const MOST_STEPS = 1000;

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function gamma(value: string): number {
  const number = Number(value.replace(",", "."));
  if (isGamma(number)) return number;
  throw new InvalidArgumentError("It must be above 0 and at most 1.");
}

function encoding(value: string): string {
  const name = encodingNamed(value);
  if (name) return name;
  throw new InvalidArgumentError(`It must be a label of the Encoding Standard, such as ${ENCODINGS.join(", ")}.`);
}

/** How to decode an input. */
export function decodingOf({ encoding }: CommonOptions): Decoding {
  return {
    encoding,
    onDoubt: (message, file) =>
      process.stderr.write(`tonewalk: ${printable(file)}: ${message} --encoding changes that.\n`),
  };
}

export function withCommonOptions(command: Command, defaultLanguage = "auto"): Command {
  return command
    .option("--gamma <G>", "mark a word whose ratio is at most G; 1 gives two classes", gamma, DEFAULT_GAMMA)
    .option("--steps <M>", `where a walk is cut off (default: ${DEFAULT_STEPS})`, wholeNumber(1, MOST_STEPS))
    .option("--language <CODE>", `${LANGUAGES.join(", ")} or auto`, (code) => code.toLowerCase(), defaultLanguage)
    .option("--words <FILE>", "a word file, laid over the built-in seeds")
    .option("--seeds <FILE>", "a word file that replaces every built-in label")
    .option("--links <FILE>", "more edges, as `learn` writes them")
    .option("--encoding <NAME>", "of the input, such as windows-1252 (default: UTF-8)", encoding)
    .option("--json", "write JSON Lines");
}

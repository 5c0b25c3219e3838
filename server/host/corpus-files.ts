import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { isFolder } from "./folder";
import { InputError } from "../common/input-error";
import { decodeText, type Decoding } from "./encoding";
import { MAX_FILE_BYTES, readBytes, readTextFile } from "./read";
import { maskPlain } from "../formats/mask";
import { proseOf } from "../formats/prose";
import { formatOfPath } from "../formats/registry";
import { maskCell } from "../formats/table/cells";
import { isTableName, isWorkbookName } from "../formats/table/name";
import { openTable } from "./tables";
import type { Corpus } from "../corpus/corpus";
import type { Pace } from "../corpus/pace";

/** What is read of a folder. A file that is named is read whatever its ending. */
const TEXT_NAME = /\.(?:txt|text|txt\.gz|md|markdown|mdx|csv|tsv|xlsx?|ods)$/i;
const SKIPPED_NAME = /^\.|^~\$|^node_modules$/;

export interface SourceOptions {
  /** The links file that the caller is about to write, which is no text to learn from. */
  readonly out?: string;
  readonly decoding?: Decoding;
}

/** Reads files and folders into a corpus, and returns why any file of a folder was left out. */
export async function readSources(
  corpus: Corpus,
  paths: readonly string[],
  { out: except, decoding }: SourceOptions,
  pace: Pace,
): Promise<string[]> {
  const warnings: string[] = [];
  const named = new Set(paths.map((path) => resolve(path)));
  if (except && named.has(resolve(except)))
    throw new InputError("is a text to learn from; choose another name for the links", { file: except });
  const found = paths.flatMap((path) => (isFolder(path) ? filesIn(path, warnings) : path));
  const files = [...new Map(found.map((file) => [resolve(file), file]))].filter(
    ([whole]) => whole !== (except && resolve(except)),
  );
  if (files.length === 0) throw new InputError("has no text, Markdown, CSV or Excel files", { file: paths.join(", ") });

  for (const [index, [whole, file]] of files.entries()) {
    const message = files.length > 1 ? `Reading file ${index + 1} of ${files.length}` : "Reading";
    const pause = (done: number) => pace.pause(message, (index + done) / files.length);
    try {
      if (isTableName(file) || isWorkbookName(file)) await readTable(corpus, file, pace, pause, decoding);
      else await readText(corpus, file, pace, pause, decoding);
    } catch (error) {
      if (!(error instanceof InputError) || named.has(whole) || corpus.isFull) throw error;
      warnings.push(error.message);
    }
  }
  return warnings;
}

type Pause = (done: number) => Promise<void>;

/** A file with markup is one text. In a plain one, each line is. */
async function readText(corpus: Corpus, file: string, pace: Pace, pause: Pause, decoding?: Decoding): Promise<void> {
  const text = /\.gz$/i.test(file) ? decodeText(unzipped(file), file, decoding) : readTextFile(file, decoding);
  const format = formatOfPath(file);
  const isDocument = format !== "plain";
  const passages = isDocument ? proseOf(text, format).map((prose) => prose.text) : text.split(/[\r\n]+/);
  for (const [index, passage] of passages.entries()) {
    corpus.addPassage(isDocument ? passage : maskPlain(passage));
    if (!isDocument) corpus.endText();
    if (pace.isDue) await pause(index / passages.length);
  }
  corpus.endText();
}

/** Each free-text answer is a text. */
async function readTable(corpus: Corpus, file: string, pace: Pace, pause: Pause, decoding?: Decoding): Promise<void> {
  const table = await openTable(file, { encoding: decoding?.encoding });
  if (table.freeText.length === 0) throw new InputError("has no column of free text", { file });
  for await (const { rows, done } of table.responses()) {
    for (const { cells } of rows) {
      for (const column of table.freeText) {
        corpus.addPassage(maskCell(cells[column] ?? ""));
        corpus.endText();
      }
      if (pace.isDue) await pause(done);
    }
  }
}

function unzipped(file: string): Buffer {
  const bytes = readBytes(file);
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch {
    throw new InputError(`is not a gzip file that holds under ${MAX_FILE_BYTES / 2 ** 20} MB`, { file });
  }
}

/** A link to a folder is not followed, so no search goes round in a circle. */
function filesIn(folder: string, warnings: string[]): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !SKIPPED_NAME.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesIn(path, warnings);
        return TEXT_NAME.test(entry.name) && (entry.isFile() || entry.isSymbolicLink()) ? path : [];
      });
  } catch {
    warnings.push(`${folder}: this folder cannot be read`);
    return [];
  }
}

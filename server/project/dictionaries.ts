import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../common/input-error";
import { readTextFile } from "../host/read";
import { type Dictionary, parseDictionary } from "../lexicon/overlay/dictionary-file";
import { type Problem, problemOf } from "../lexicon/overlay/fields";

export const DICTIONARIES_FOLDER = "languages";
const LIST_NAME = /^[^.~].*\.(?:tsv|csv|txt)$/i;

interface DictionaryFiles {
  readonly dictionaries: Dictionary[];
  readonly problems: Problem[];
  /** The folder of lists, there or not, and the lists in it. */
  readonly files: string[];
}

/** Reads the lists in a `.tonewalk/` or user folder: `languages/hi.tsv`, `languages/sv-medical.csv` and the like. */
export function readDictionaries(folder: string): DictionaryFiles {
  const listFolder = join(folder, DICTIONARIES_FOLDER);
  const found: DictionaryFiles = { dictionaries: [], problems: [], files: [listFolder] };
  for (const name of namesIn(listFolder).filter((name) => LIST_NAME.test(name))) {
    const file = join(listFolder, name);
    const language = /^([a-z]{2,3})[-_. ]/i.exec(name)?.[1].toLowerCase();
    found.files.push(file);
    if (language === undefined || language === "en") {
      found.problems.push({
        file,
        line: 1,
        message: "start this file's name with the other language's code, as in sv.tsv",
      });
      continue;
    }
    try {
      const { pairs, problems } = parseDictionary(readTextFile(file));
      if (language === "ar" && pairs.length > 0 && !/\p{sc=Arabic}/u.test(pairs.flat().join(""))) {
        throw new InputError("has no Arabic letters; save it as UTF-8", { file });
      }
      if (pairs.length > 0) found.dictionaries.push({ language, pairs });
      found.problems.push(...problems.map((problem) => ({ ...problem, file })));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.problems.push(problemOf(error, file));
    }
  }
  return found;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
